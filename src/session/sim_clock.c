#include "session/sim_clock.h"

#include "math/scalar.h"

// Enough that sums of equal frames are not held back by rounding.
static const double TIME_SLACK = 1e-9;

void sim_clock_add_time(SimClock *sim_clock, double elapsed) {
    if (!sim_clock->paused) sim_clock->owed += clamp(elapsed, 0, LONGEST_STEP) * sim_clock->speed;
}

bool sim_clock_take_step(SimClock *sim_clock, double dt) {
    if (sim_clock->paused) {
        if (sim_clock->single_steps == 0) return false;
        sim_clock->single_steps--;
        return true;
    }
    if (dt <= 0 || dt > sim_clock->owed + TIME_SLACK) return false;
    sim_clock->owed -= dt;
    return true;
}

void sim_clock_drop_backlog(SimClock *sim_clock, double next_dt) {
    sim_clock->owed = fmin(sim_clock->owed, fmax(2 * LONGEST_STEP, next_dt));
}

double sim_clock_live_step(const SimClock *sim_clock, long index) {
    double simulated = frame_timing_dt(sim_clock->frame_timing, index);
    if (simulated > 0) return simulated;
    return sim_clock->paused ? 1.0 / DEFAULT_RATE : fmin(sim_clock->owed, LONGEST_STEP);
}
