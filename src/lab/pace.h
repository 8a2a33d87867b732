// Turns real time into steps: pause, single step, slow motion and a simulated frame rate. A Pace is
// a plain value. Times are in seconds.
#pragma once

#include <stdbool.h>

// No live step is longer, so that a stall does not fling the camera.
#define LONGEST_STEP 0.1

// How simulated time is cut into frames.
typedef struct Cadence {
    double rate; // In Hz; 0 leaves it to the display, or to a take.
    bool uneven; // Frames vary around the rate, in the same way on every run.
} Cadence;

typedef struct Pace {
    Cadence cadence;
    double speed; // Simulated seconds a real second.
    bool paused;
    int single_steps; // Asked for, and not yet taken.
    double owed;      // Simulated time that has passed and has not been stepped.
} Pace;

// The length of frame number `index`, or 0 if the cadence does not decide it.
double cadence_frame(Cadence cadence, long index);

void pace_add_time(Pace *pace, double elapsed);

// Whether it is time for a step of length `dt`; if so, it counts as taken.
bool pace_take_step(Pace *pace, double dt);

// Forgets time that the scene has been too slow to step, but none that its next step waits for.
void pace_drop_backlog(Pace *pace, double next_dt);

// The length of a live scene's step number `index`, if it were taken now.
double pace_live_step(const Pace *pace, long index);
