// What orbit and follow share: an eye that is held at a distance from a target, and that zooms by
// changing it. An Arm is the first field of such a controller's struct.
#pragma once

#include "camera/controller.h"

typedef struct Arm {
    Vec3 target;
    double distance, min_distance, max_distance, zoom_factor;
    double unzoomed; // Distance that smoothing has yet to add.
    double
        framed; // The distance at which the scene was last framed, or 0. Zooming may return to it.
} Arm;

// Their parents are steered_options and pose_state.
extern const OptionTable arm_options, arm_state;

// Where the distance is heading.
static inline double arm_goal(const Arm *arm) {
    return arm->distance + arm->unzoomed;
}

// Asks for a distance, within the limits. An arm that was put beyond one just goes no farther.
void arm_ask(Arm *arm, double distance);

// Asks for the distance that frames the scene. Limits that the user did not set give way.
void arm_frame(Camera *camera, double distance);

// Asks for the wheel's notches at once, and returns the factor by which they changed the goal.
double arm_take_wheel(Arm *arm, const Command *command);

// Moves the distance towards its goal, which the zoom keys move meanwhile.
void arm_zoom(Camera *camera, const Step *step);

// Turns and stretches the arm so that it runs from the target to `eye`. It starts from `offset`,
// in the axes of pose_from_heading.
void arm_reach(Camera *camera, Vec3 eye, Vec3 offset);

// An orthographic lens shows what a perspective one would at the target, so zooming works alike.
void arm_fit_lens(Camera *camera);

// The parts of the Controller functions of these names that concern the arm.
bool arm_begin(Camera *camera, unsigned declared, Vec3 offset, Error *error);
bool arm_changed(Camera *camera, const Option *option, Vec3 offset, Error *error);
void arm_take_over(Camera *camera, const Camera *from, const Collider *collider, double radius);
bool arm_target(const Camera *camera, Vec3 *target);
