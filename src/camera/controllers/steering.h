// Turning and acceleration, for every controller that takes input.
//
// The mouse is a distance, and counts from the start of its step; keys and sticks are rates, and
// act all through it. Smoothing is integrated in closed form. A step that turns far while moving
// is taken in parts, so that the path is the same curve at any frame rate.
#pragma once

#include "camera/controller.h"

// The velocity that a command asks for, with the camera as it is in the middle of `dt` seconds.
typedef Vec3 (*WantedVelocity)(Camera *camera, const Command *command, double dt);

// Turns the camera through one step, and returns how far its velocity carries it meanwhile.
Vec3 steering_step(Camera *camera, const Step *step, WantedVelocity wanted_velocity);

// How far a level camera will have turned to the left, `dt` seconds into a step with this command.
// `dt` is 0 or the whole step.
double steering_predict_yaw(const Camera *camera, const Command *command, double dt);

// Applies the camera's smoothing to a command itself, for a controller that is written in Lua.
Command steering_ease_command(Camera *camera, const Command *command, double dt);

// A speed, times the run factor while the command runs.
static inline double steering_speed(const Command *command, double speed, double run_factor) {
    return command->run ? speed * run_factor : speed;
}
