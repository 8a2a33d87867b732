// A take played at any frame timing. A Replay borrows its take and owns its Input; {0} may be
// freed.
#pragma once

#include "input/playback.h"
#include "session/sim_clock.h"

typedef struct Replay {
    Playback playback;
    Input input;
    FrameTiming frame_timing;
    double last_step; // In seconds.
} Replay;

// `viewport` serves a take that has none of its own.
Replay replay_start(const Take *take, FrameTiming frame_timing, Viewport viewport);
void replay_free(Replay *replay);

// The length of the next step in seconds, or 0 at the end.
double replay_peek(const Replay *replay);

// Whether another step would bring it nearer to that time.
bool replay_is_before(const Replay *replay, double time);

// Makes `input` that of the next step, and returns what replay_peek would have.
double replay_next(Replay *replay);

// Reads a file, a pipe, or "-" for standard input.
bool take_read(Take *take, const char *path, Error *error);
