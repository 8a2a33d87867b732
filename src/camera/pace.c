#include "camera/pace.h"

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

static double frames_by(const Pace *pace, double time) {
    return floor((time + ROUNDING) * pace->rate);
}

void pace_add(Pace *pace, const Command *command, double time, double dt) {
    Command earlier = pace->waiting;
    pace->waiting = *command;
    pace->waiting.frame |= earlier.frame;
    mix_amounts(&pace->waiting, 1, &earlier, 1);
    pace->due = frames_by(pace, time) - frames_by(pace, time - dt);
}

bool pace_next(Pace *pace, Command *command) {
    if (pace->due < 1) return false;
    *command = pace->waiting;
    mix_amounts(command, 1 / pace->due, &pace->waiting, 0);
    mix_amounts(&pace->waiting, 1, command, -1);
    pace->waiting.frame = false;
    pace->due--;
    return true;
}
