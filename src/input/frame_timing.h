// How simulated time is cut into frames. A FrameTiming is a plain value; times are in seconds.
#pragma once

#include <stdbool.h>

enum { DEFAULT_RATE = 60 };

// No live or uneven frame is longer, so that a stall does not fling the camera.
#define LONGEST_STEP 0.1

typedef struct FrameTiming {
    double rate; // In Hz; 0 leaves it to the display, or to a take.
    bool uneven; // Frames vary from 0.25 to 1.75 times the period, the same on every run.
} FrameTiming;

// The length of frame number `index`, or 0 if the timing leaves it open.
double frame_timing_dt(FrameTiming timing, long index);
