// What orbit and follow share: an eye that is held at a distance from a target, and that zooms by
// changing it. An Arm is the first field of such a controller's struct.
#pragma once

#include "camera/controller.h"

typedef struct Arm {
    Vec3 target;
    double distance, min_distance, max_distance, zoom_factor;
    double pending_zoom; // Distance that smoothing has yet to add.
    double framed;       // The distance that last framed the scene, or 0. Zooming may return to it.
} Arm;

// The arm's options and saved state, which extend steered_options and pose_state.
extern const OptionTable arm_options, arm_state;

// The distance once smoothing has finished.
static inline double arm_goal(const Arm *arm) {
    return arm->distance + arm->pending_zoom;
}

// Sets the goal to a distance that frames the scene. Limits that the user did not set give way.
void arm_frame(Camera *camera, double distance);

// The goal after zooming in by so many notches, within its limits.
double arm_zoomed(const Arm *arm, double notches);

// Applies the wheel's notches to the goal, and returns the factor by which they changed it.
double arm_take_wheel(Arm *arm, const Command *command);

// Moves the distance towards its goal, which a steady zoom moves meanwhile.
void arm_zoom(Camera *camera, const Step *step);

// Turns and stretches the arm so that it runs from the target to `eye`. It starts from `offset`,
// in the axes of pose_from_heading.
void arm_reach(Camera *camera, Vec3 eye, Vec3 offset);

// Sizes an orthographic lens to show what a perspective one would at the target, so both zoom
// alike.
void arm_fit_lens(Camera *camera);

// The parts of the Controller functions of these names that concern the arm.
bool arm_begin(Camera *camera, unsigned declared, Vec3 offset, Error *error);
bool arm_changed(Camera *camera, const Option *option, Vec3 offset, Error *error);
void arm_take_over(Camera *camera, const Camera *from, const Collider *collider, double radius);
bool arm_target(const Camera *camera, Vec3 *target);
