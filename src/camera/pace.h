// Steps a camera at a frame rate of its own, whatever the real one is, as a faster or slower
// computer would. Each real step's command goes in, and the camera's own frames come out. Mouse
// movement waits for the next of those, so none is lost. A zeroed Pace with a rate is ready.
#pragma once

#include "input/command.h"

typedef struct Pace {
    double rate;     // Frames a second.
    double seconds;  // That have passed, and that no frame has used yet.
    Command waiting; // What was asked for in those seconds.
} Pace;

void pace_add(Pace *pace, const Command *command, double dt);

// Takes out the command for one frame of 1 / rate seconds; false when none is due.
bool pace_next(Pace *pace, Command *command);
