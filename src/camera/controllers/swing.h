// The turns that a follow camera makes by itself: in behind a target that moves, and towards a
// second target that it is locked on to. Degrees and seconds.
#pragma once

#include "camera/controller.h"
#include "camera/target.h"

typedef struct Swing {
    bool recenter;
    double recenter_delay, recenter_lag, lock_lag;
    Target lock_on;

    double unsteered; // For how long the target has moved with no look input.
    bool locked;      // In the last step it was locked on, and turned towards `goal_yaw`.
    double goal_yaw;
} Swing;

// Turns the camera about `pivot`, after a step in which the target went by `move`.
void swing_step(Swing *swing, Camera *camera, Vec3 pivot, Vec3 move, const Step *step);

// Ends any lag: a camera that is locked on faces its second target at once.
void swing_snap(Swing *swing, Camera *camera, Vec3 pivot);

// The second target of a follow camera, to read or to assign.
Target *follow_lock_on(Camera *camera);
