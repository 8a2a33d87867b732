// Axis-aligned bounding boxes, in floats that are rounded outwards so that nothing sticks out.
#pragma once

#include "math/vec3.h"

#include <float.h>

typedef struct Box {
    float min[3], max[3];
} Box;

#define BOX_EMPTY ((Box){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

static inline bool box_is_empty(Box box) {
    return box.min[0] > box.max[0];
}

static inline Box box_at(vec3s point) {
    return (Box){{point.x, point.y, point.z}, {point.x, point.y, point.z}};
}

static inline Box box_around(Vec3 center, Vec3 half) {
    const double middle[3] = {center.x, center.y, center.z}, reach[3] = {half.x, half.y, half.z};
    Box box;
    for (int axis = 0; axis < 3; axis++) {
        double padded = reach[axis] + (fabs(middle[axis]) + reach[axis]) * FLT_EPSILON;
        box.min[axis] = (float)(middle[axis] - padded);
        box.max[axis] = (float)(middle[axis] + padded);
    }
    return box;
}

static inline Box box_union(Box a, Box b) {
    for (int axis = 0; axis < 3; axis++) {
        a.min[axis] = b.min[axis] < a.min[axis] ? b.min[axis] : a.min[axis];
        a.max[axis] = b.max[axis] > a.max[axis] ? b.max[axis] : a.max[axis];
    }
    return a;
}

static inline Vec3 box_min(Box box) {
    return (Vec3){box.min[0], box.min[1], box.min[2]};
}

static inline Vec3 box_max(Box box) {
    return (Vec3){box.max[0], box.max[1], box.max[2]};
}

static inline Vec3 box_center(Box box) {
    return vec3_lerp(box_min(box), box_max(box), 0.5);
}

static inline Vec3 box_size(Box box) {
    return vec3_sub(box_max(box), box_min(box));
}
