#include "panes/trail.h"

#include <string.h>

#define SHORTEST_STEP 0.005    // Metres.
#define SHORTEST_INTERVAL 0.03 // Seconds.

void trail_extend(Trail *trail, Vec3 point, double time) {
    if (time < trail->last_time) trail->count = 0;
    if (trail->count > 0) {
        if (time - trail->last_time < SHORTEST_INTERVAL) return;
        if (vec3_distance(point, trail->points[trail->count - 1]) < SHORTEST_STEP) return;
    }
    if (trail->count == 2 * TRAIL_LENGTH) {
        memcpy(trail->points, trail->points + TRAIL_LENGTH, TRAIL_LENGTH * sizeof(Vec3));
        trail->count = TRAIL_LENGTH;
    }
    trail->points[trail->count++] = point;
    trail->last_time = time;
}

const Vec3 *trail_points(const Trail *trail, int *count) {
    *count = trail->count < TRAIL_LENGTH ? trail->count : TRAIL_LENGTH;
    return trail->points + trail->count - *count;
}
