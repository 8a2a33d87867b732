// Holds a follow camera's near plane clear of solids. The neck rises from the target. From there a
// ball around the eye and the near plane is swept out to the shoulder, and then back to the eye, so
// that the neck is always in sight. Each stretch shortens at once and lengthens gently.
#pragma once

#include "camera/controller.h"

// How much of each stretch is extended, from 0 to 1.
typedef struct Boom {
    double neck, shoulder, back;
} Boom;

#define BOOM_EXTENDED ((Boom){1, 1, 1})

// Where things would be with nothing in the way.
typedef struct BoomPlan {
    Vec3 target;
    double rise;   // From the target to the neck, along the up axis.
    Vec3 shoulder; // From the neck to the point in the middle of the picture.
    double distance;
    double recovery; // A half-life.
} BoomPlan;

// Sets the camera's eye, and its near_share. Returns whether the boom has stopped lengthening.
bool boom_step(Boom *boom, Camera *camera, const BoomPlan *plan, const Step *step);

// After the distance has been multiplied by `factor`. Zooming in takes up the length that a wall
// had cut off, before it moves the eye.
void boom_zoom(Boom *boom, double factor);

// The eye, with each stretch as long as it was left.
Vec3 boom_eye(const Boom *boom, const Camera *camera, const BoomPlan *plan);
