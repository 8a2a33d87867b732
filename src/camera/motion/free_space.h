// Finds room for a sphere at or near a point. The answer changes smoothly as the point moves,
// so a camera that is placed by it does not shake.
#pragma once

#include "world/collide/collider.h"

typedef struct FreeSpace {
    Vec3 nudge;    // From the point to the sphere's centre, with no solid between them.
    double radius; // Less than was asked for, where a passage is too narrow.
} FreeSpace;

// The point must be outside every solid. The sphere may overlap one by a thousandth of its radius.
FreeSpace free_space_find(const Collider *collider, Vec3 point, double radius);
