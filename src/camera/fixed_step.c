#include "camera/fixed_step.h"

#include <math.h>

#define ROUNDING 1e-9 // Seconds, so that 60 steps of 1/60 hold all 30 frames of 1/30.

// Sets each field that accumulates (turns, zoom and drags) to a * its own + b * the other's.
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

static double frames_by(const FixedStep *stepper, double time) {
    return floor((time + ROUNDING) * stepper->rate);
}

void fixed_step_add(FixedStep *stepper, const Command *command, double time, double dt) {
    Command earlier = stepper->waiting;
    stepper->waiting = *command;
    stepper->waiting.frame |= earlier.frame;
    stepper->waiting.jump_pressed |= earlier.jump_pressed;
    stepper->waiting.clicks += earlier.clicks;
    mix_amounts(&stepper->waiting, 1, &earlier, 1);
    stepper->due = frames_by(stepper, time) - frames_by(stepper, time - dt);
}

bool fixed_step_next(FixedStep *stepper, Command *command) {
    if (stepper->due < 1) return false;
    *command = stepper->waiting;
    mix_amounts(command, 1 / stepper->due, &stepper->waiting, 0);
    mix_amounts(&stepper->waiting, 1, command, -1);
    stepper->waiting.frame = stepper->waiting.jump_pressed = false;
    stepper->waiting.clicks = 0;
    stepper->due--;
    return true;
}
