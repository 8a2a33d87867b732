// The timing of a body's jumps, for body.c. Seconds.
#pragma once

#include "camera/motion/body.h"

// Starts a jump or cuts one short, as the command asks. Call it before each step.
void jump_take_command(Body *body, const Command *command, double dt);

// Ends any jump or fall. Call it after each step that leaves the body held up.
void jump_land(Body *body);
