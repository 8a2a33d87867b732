// A boom keeps a follow camera's near plane clear of solids. It has three segments: `neck` rises
// from the target, `shoulder` goes sideways, and `back` goes to the eye. A ball around the eye and
// the near plane is swept along the last two, so the top of the neck is always in sight. Each
// segment shortens at once and lengthens gently.
#pragma once

#include "camera/controller.h"

// How much of each segment is extended, from 0 to 1.
typedef struct Boom {
    double neck, shoulder, back;
} Boom;

#define BOOM_EXTENDED ((Boom){1, 1, 1})

// The boom's shape with nothing in the way.
typedef struct BoomPlan {
    Vec3 target;
    double rise;   // From the target to the neck, along the up axis.
    Vec3 shoulder; // From the neck to the point in the middle of the picture.
    double distance;
    double recovery; // The half-life with which a segment lengthens.
} BoomPlan;

// Sets the camera's eye, and its near_scale. Returns whether the boom has stopped lengthening.
bool boom_step(Boom *boom, Camera *camera, const BoomPlan *plan, const Step *step);

// Call it after multiplying the distance by `factor`. Zooming in first uses up the length that a
// wall had cut off, and only then moves the eye.
void boom_zoom(Boom *boom, double factor);

// The eye, with each segment as long as it was left.
Vec3 boom_eye(const Boom *boom, const Camera *camera, const BoomPlan *plan);
