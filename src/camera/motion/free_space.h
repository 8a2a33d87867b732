// Room for a ball at a point, or as near to it as will do. The answer changes smoothly as the point
// moves, so a camera that is placed by it does not shake.
#pragma once

#include "world/collide/collider.h"

typedef struct FreeSpace {
    Vec3 nudge;    // From the point to the ball's centre, which is in sight of it.
    double radius; // Less than was asked for, where a passage is too narrow.
} FreeSpace;

// The point is outside every solid. The ball may still overlap one by a thousandth of its radius.
FreeSpace free_space_find(const Collider *collider, Vec3 point, double radius);
