#include "camera/pace.h"

#include <math.h>

#define ROUNDING 1e-9 // Seconds, so that 60 steps of 1/60 hold all 30 frames of 1/30.

// Sets the amounts of a command, as against what is held, to a * its own + b * those of another.
static void mix_amounts(Command *into, double a, const Command *other, double b) {
#define MIX(field) into->field = a * into->field + b * other->field
    MIX(yaw), MIX(pitch), MIX(roll);
    MIX(steady.yaw), MIX(steady.pitch), MIX(steady.roll);
    MIX(zoom);
    MIX(right_drag.x), MIX(right_drag.y);
    MIX(middle_drag.x), MIX(middle_drag.y);
    MIX(ctrl_drag.x), MIX(ctrl_drag.y);
#undef MIX
}

void pace_add(Pace *pace, const Command *command, double dt) {
    Command earlier = pace->waiting;
    pace->waiting = *command;
    pace->waiting.frame |= earlier.frame;
    mix_amounts(&pace->waiting, 1, &earlier, 1);
    pace->seconds += dt;
}

bool pace_next(Pace *pace, Command *command) {
    double due = floor((pace->seconds + ROUNDING) * pace->rate);
    if (due < 1) return false;
    *command = pace->waiting;
    mix_amounts(command, 1 / due, &pace->waiting, 0);
    mix_amounts(&pace->waiting, 1, command, -1);
    pace->waiting.frame = false;
    pace->seconds -= 1 / pace->rate;
    return true;
}
