#include "camera/ticker.h"

#include <math.h>

#define ROUNDING 1e-9 // Seconds, so that 60 steps of 1/60 hold all 30 frames of 1/30.

// Sets the amounts of a command, as against what is held, to a * its own + b * those of another.
static void mix_amounts(Command *into, double a, const Command *other, double b) {
#define MIX(field) (into->field = a * into->field + b * other->field)
    MIX(yaw), MIX(pitch), MIX(roll);
    MIX(steady.yaw), MIX(steady.pitch), MIX(steady.roll);
    MIX(zoom), MIX(steady_zoom);
    MIX(right_drag.x), MIX(right_drag.y);
    MIX(middle_drag.x), MIX(middle_drag.y);
    MIX(ctrl_drag.x), MIX(ctrl_drag.y);
#undef MIX
}

static double frames_by(const Ticker *ticker, double time) {
    return floor((time + ROUNDING) * ticker->rate);
}

void ticker_add(Ticker *ticker, const Command *command, double time, double dt) {
    Command earlier = ticker->waiting;
    ticker->waiting = *command;
    ticker->waiting.frame |= earlier.frame;
    mix_amounts(&ticker->waiting, 1, &earlier, 1);
    ticker->due = frames_by(ticker, time) - frames_by(ticker, time - dt);
}

bool ticker_next(Ticker *ticker, Command *command) {
    if (ticker->due < 1) return false;
    *command = ticker->waiting;
    mix_amounts(command, 1 / ticker->due, &ticker->waiting, 0);
    mix_amounts(&ticker->waiting, 1, command, -1);
    ticker->waiting.frame = false;
    ticker->due--;
    return true;
}
