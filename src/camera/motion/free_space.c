// Each solid that the ball meets is replaced by its tangent plane. The ball is fitted among those
// planes, which is cheap, and then tried in the world again.
#include "camera/motion/free_space.h"

enum { MOST_WALLS = 10, MOST_PUSHES = 24, HALVINGS = 12 };

static const double TOLERANCE = 1e-3;   // In radii.
static const double FARTHEST_NUDGE = 2; // In radii; the corner of a room needs 1.73.

typedef struct Walls {
    Vec3 normals[MOST_WALLS];
    double distances[MOST_WALLS]; // From the point.
    int count;
} Walls;

static bool push_clear(const Walls *walls, double radius, Vec3 *nudge) {
    *nudge = (Vec3){0};
    for (int push = 0; push < MOST_PUSHES; push++) {
        double deepest = 0;
        for (int i = 0; i < walls->count; i++) {
            double depth = radius - walls->distances[i] - vec3_dot(*nudge, walls->normals[i]);
            if (depth <= 0) continue;
            *nudge = vec3_add_scaled(*nudge, walls->normals[i], depth);
            if (depth > deepest) deepest = depth;
        }
        if (deepest <= radius * TOLERANCE / 4)
            return vec3_length(*nudge) <= FARTHEST_NUDGE * radius;
    }
    return false;
}

static FreeSpace largest_between(const Walls *walls, double radius) {
    FreeSpace best = {0};
    Vec3 nudge;
    if (push_clear(walls, radius, &nudge)) return (FreeSpace){nudge, radius};
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (best.radius + radius) / 2;
        if (push_clear(walls, middle, &nudge))
            best = (FreeSpace){nudge, middle};
        else
            radius = middle;
    }
    return best;
}

static bool is_obstructed(const Collider *collider, Vec3 point, FreeSpace free_space, Hit *hit) {
    double length = vec3_length(free_space.nudge);
    if (length > 0 &&
        collider_cast(collider, cast_ray(point, vec3_scale(free_space.nudge, 1 / length), length),
                      hit))
        return true;
    return collider_nearest(collider, vec3_add(point, free_space.nudge),
                            (1 - TOLERANCE) * free_space.radius, hit);
}

FreeSpace free_space_find(const Collider *collider, Vec3 point, double radius) {
    FreeSpace free_space = {.radius = radius};
    Walls walls;
    Hit hit;
    for (walls.count = 0; is_obstructed(collider, point, free_space, &hit);) {
        if (walls.count == MOST_WALLS)
            return (FreeSpace){
                .radius = collider_nearest(collider, point, radius, &hit) ? hit.distance : radius};
        walls.normals[walls.count] = hit.normal;
        walls.distances[walls.count++] = vec3_dot(vec3_sub(point, hit.point), hit.normal);
        free_space = largest_between(&walls, radius);
    }
    return free_space;
}
