// Steps a camera at a frame rate of its own, whatever the real one is, as a faster or slower
// computer would. Each real step's command goes in, and the camera's own frames come out. Mouse
// movement waits for the next of those, so none is lost. A zeroed FixedStep with a rate is ready.
#pragma once

#include "input/command.h"

typedef struct FixedStep {
    double rate;     // Frames a second.
    double due;      // Frames that fixed_step_next has yet to give.
    Command waiting; // The input that has built up since the last frame.
} FixedStep;

// Takes a real step that ends at `time`. Frames fall at fixed times, the same in a replay.
void fixed_step_add(FixedStep *stepper, const Command *command, double time, double dt);

// Takes out the command for one frame of 1 / rate seconds; false when none is due.
bool fixed_step_next(FixedStep *stepper, Command *command);
