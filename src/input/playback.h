// Turns a take into steps. An event belongs to the first step that starts at or after its time.
//
//     Playback playback = playback_start(&take, 0, PLAYBACK_WHOLE, &input);
//     scene_step(scene, &input, 0, ...);
//     for (double dt; playback_next(&playback, &input, &dt);) scene_step(scene, &input, dt, ...);
//
// A Playback is a plain value that borrows its take.
#pragma once

#include "input/take.h"

#define PLAYBACK_WHOLE (-1.0)

enum { DEFAULT_RATE = 60 };

typedef struct Playback {
    const Take *take;
    double rate;   // Steps a second, wherever recorded frames do not decide.
    int frames;    // How many recorded frames are played.
    double end;    // The last step is cut short to stop here.
    double time;   // Where the next step starts.
    long step;     // How many steps have been made.
    double origin; // Where the steps at `rate` began.
    int next_event;
} Playback;

// Puts `input` in the take's starting state. A rate of 0 means the take's own frame times, or 60 Hz
// where it has none. `seconds` may lie past the take's end, or be PLAYBACK_WHOLE.
Playback playback_start(const Take *take, double rate, double seconds, Input *input);

// Begins the next step of `input`, feeds it its events and gives its dt. False at the end.
bool playback_next(Playback *playback, Input *input, double *dt);

// The same for a caller that chooses every dt itself, such as uneven ones. It never ends.
void playback_advance(Playback *playback, Input *input, double dt);

// The dt that playback_next would give, or 0 at the end.
double playback_peek(const Playback *playback);
