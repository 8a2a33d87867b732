// The last stretch of a moving point's path, for the outside view. A zeroed Trail is empty, and it
// owns no memory.
#pragma once

#include "math/vec3.h"

enum { TRAIL_LENGTH = 400 };

typedef struct Trail {
    Vec3 points[2 * TRAIL_LENGTH]; // Twice the length, so that old points seldom have to be moved.
    int count;
    double last_time;
} Trail;

// Notes where the point is, if it has moved and some time has passed. Going back in time starts
// the trail again.
void trail_extend(Trail *trail, Vec3 point, double time);

// At most TRAIL_LENGTH points, oldest first.
const Vec3 *trail_points(const Trail *trail, int *count);
