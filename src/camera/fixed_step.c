#include "camera/fixed_step.h"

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

static double frames_by(const FixedStep *fixed_step, double time) {
    return floor((time + ROUNDING) * fixed_step->rate);
}

void fixed_step_add(FixedStep *fixed_step, const Command *command, double time, double dt) {
    Command earlier = fixed_step->waiting;
    fixed_step->waiting = *command;
    fixed_step->waiting.frame |= earlier.frame;
    mix_amounts(&fixed_step->waiting, 1, &earlier, 1);
    fixed_step->due = frames_by(fixed_step, time) - frames_by(fixed_step, time - dt);
}

bool fixed_step_next(FixedStep *fixed_step, Command *command) {
    if (fixed_step->due < 1) return false;
    *command = fixed_step->waiting;
    mix_amounts(command, 1 / fixed_step->due, &fixed_step->waiting, 0);
    mix_amounts(&fixed_step->waiting, 1, command, -1);
    fixed_step->waiting.frame = false;
    fixed_step->due--;
    return true;
}
