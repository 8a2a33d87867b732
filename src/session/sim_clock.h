// Turns real time into steps: pause, single step, slow motion and a simulated frame rate. A
// SimClock is a plain value. Times are in seconds.
#pragma once

#include "input/frame_timing.h"

typedef struct SimClock {
    FrameTiming timing;
    double speed; // Simulated seconds a real second.
    bool paused;
    int single_steps; // Asked for, and not yet taken.
    double owed;      // Simulated time that has passed and has not been stepped.
} SimClock;

void sim_clock_add_time(SimClock *clock, double elapsed);

// Whether it is time for a step of length `dt`; if so, it counts as taken.
bool sim_clock_take_step(SimClock *clock, double dt);

// Forgets time that the scene has been too slow to step, but none that its next step waits for.
void sim_clock_drop_backlog(SimClock *clock, double next_dt);

// The length of a live scene's step number `index`, if it were taken now.
double sim_clock_live_step(const SimClock *clock, long index);
