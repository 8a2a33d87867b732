#include "session/sim_clock.h"

#include "math/scalar.h"

// Enough that sums of equal frames are not held back by rounding.
static const double TIME_SLACK = 1e-9;

void sim_clock_add_time(SimClock *clock, double elapsed) {
    if (!clock->paused) clock->owed += clamp(elapsed, 0, LONGEST_STEP) * clock->speed;
}

bool sim_clock_take_step(SimClock *clock, double dt) {
    if (clock->paused) {
        if (clock->single_steps == 0) return false;
        clock->single_steps--;
        return true;
    }
    if (dt <= 0 || dt > clock->owed + TIME_SLACK) return false;
    clock->owed -= dt;
    return true;
}

void sim_clock_drop_backlog(SimClock *clock, double next_dt) {
    clock->owed = fmin(clock->owed, fmax(2 * LONGEST_STEP, next_dt));
}

double sim_clock_live_step(const SimClock *clock, long index) {
    double simulated = frame_timing_dt(clock->timing, index);
    if (simulated > 0) return simulated;
    return clock->paused ? 1.0 / DEFAULT_RATE : fmin(clock->owed, LONGEST_STEP);
}
