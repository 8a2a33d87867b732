#include "input/frame_timing.h"

#include "math/scalar.h"

double frame_timing_dt(FrameTiming timing, long index) {
    if (!timing.uneven) return timing.rate > 0 ? 1 / timing.rate : 0;

    // Multiples of the golden ratio fill the range evenly, and no two in a row are alike.
    double scatter = fmod((double)index * 0.6180339887498949, 1);
    double period = 1 / (timing.rate > 0 ? timing.rate : DEFAULT_RATE);
    return fmin(period * lerp(0.25, 1.75, scatter), LONGEST_STEP);
}
