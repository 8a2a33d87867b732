// Turns a take into the input and dt of each step. An event belongs to the first step that starts
// at or after its time. A TakePlayer borrows its take and owns its Input. Times are in seconds.
//
//     TakePlayer player = take_player_start(&take, (FrameTiming){0}, WHOLE_TAKE, viewport);
//     while (take_player_next(&player)) scene_step(scene, &player.input, player.dt, &error);
//     take_player_free(&player);
#pragma once

#include "input/frame_timing.h"
#include "input/take.h"

#define WHOLE_TAKE (-1.0)

typedef struct TakePlayer {
    const Take *take; // May be pointed at an equal copy between steps.
    FrameTiming timing;
    Input input;        // Of the latest step; before the first, the take's starting state.
    double dt;          // Of the latest step; 0 before the first.
    double time;        // Where the next step starts.
    double end;         // The last step is cut short to stop here.
    long step;          // How many steps have been made.
    double summed_time; // Where the latest recorded or uneven step ended.
    int next_event;
} TakePlayer;

// A timing of {0} plays the take's recorded frames, and DEFAULT_RATE where it has none. `seconds`
// may lie past the take's end, or be WHOLE_TAKE. `viewport` serves a take that has none of its own.
TakePlayer take_player_start(const Take *take, FrameTiming timing, double seconds,
                             Viewport viewport);

// {0} may be freed too.
void take_player_free(TakePlayer *player);

// Makes `input` and `dt` those of the next step. At the end it changes nothing, and returns false.
bool take_player_next(TakePlayer *player);

// The dt of the next step, or 0 at the end.
double take_player_peek(const TakePlayer *player);

// Whether another step would bring the player nearer to that time.
bool take_player_is_before(const TakePlayer *player, double time);
