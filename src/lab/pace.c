#include "lab/pace.h"

#include "base/scalar.h"
#include "input/playback.h"

// Enough that sums of equal frames are not held back by rounding.
static const double TIME_SLACK = 1e-9;

double cadence_frame(Cadence cadence, long index) {
    if (!cadence.uneven) return cadence.rate > 0 ? 1 / cadence.rate : 0;

    // Multiples of the golden ratio fill the range evenly, and never twice alike in a row.
    double scatter = fmod((double)index * 0.6180339887498949, 1);
    double period = 1 / (cadence.rate > 0 ? cadence.rate : DEFAULT_RATE);
    return fmin(period * lerp(0.25, 1.75, scatter), LONGEST_STEP);
}

void pace_add_time(Pace *pace, double elapsed) {
    if (!pace->paused) pace->owed += clamp(elapsed, 0, LONGEST_STEP) * pace->speed;
}

bool pace_take_step(Pace *pace, double dt) {
    if (pace->paused) {
        if (pace->single_steps == 0) return false;
        pace->single_steps--;
        return true;
    }
    if (dt <= 0 || dt > pace->owed + TIME_SLACK) return false;
    pace->owed -= dt;
    return true;
}

void pace_drop_backlog(Pace *pace, double next_dt) {
    pace->owed = fmin(pace->owed, fmax(2 * LONGEST_STEP, next_dt));
}

double pace_live_step(const Pace *pace, long index) {
    double simulated = cadence_frame(pace->cadence, index);
    if (simulated > 0) return simulated;
    return pace->paused ? 1.0 / DEFAULT_RATE : fmin(pace->owed, LONGEST_STEP);
}
