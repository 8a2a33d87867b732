// Each solid that the sphere overlaps is replaced by its tangent plane. The sphere is fitted among
// those planes, which is cheap, and then tested against the solids again.
#include "camera/motion/free_space.h"

enum { PLANE_LIMIT = 10, PUSH_LIMIT = 24, BISECTIONS = 12 };

static const double TOLERANCE = 1e-3; // In radii.
static const double MAX_NUDGE = 2;    // In radii; the corner of a room needs 1.73.

typedef struct TangentPlanes {
    Vec3 normals[PLANE_LIMIT];
    double distances[PLANE_LIMIT]; // From the point.
    int count;
} TangentPlanes;

static bool push_clear(const TangentPlanes *planes, double radius, Vec3 *nudge) {
    *nudge = (Vec3){0};
    for (int push = 0; push < PUSH_LIMIT; push++) {
        double deepest = 0;
        for (int i = 0; i < planes->count; i++) {
            double depth = radius - planes->distances[i] - vec3_dot(*nudge, planes->normals[i]);
            if (depth <= 0) continue;
            *nudge = vec3_add_scaled(*nudge, planes->normals[i], depth);
            if (depth > deepest) deepest = depth;
        }
        if (deepest <= radius * TOLERANCE / 4) return vec3_length(*nudge) <= MAX_NUDGE * radius;
    }
    return false;
}

static FreeSpace largest_between(const TangentPlanes *planes, double radius) {
    FreeSpace best = {0};
    Vec3 nudge;
    if (push_clear(planes, radius, &nudge)) return (FreeSpace){nudge, radius};
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (best.radius + radius) / 2;
        if (push_clear(planes, middle, &nudge))
            best = (FreeSpace){nudge, middle};
        else
            radius = middle;
    }
    return best;
}

static bool is_obstructed(const Collider *collider, Vec3 point, FreeSpace space, Hit *hit) {
    double length = vec3_length(space.nudge);
    Vec3 direction = length > 0 ? vec3_scale(space.nudge, 1 / length) : space.nudge;
    if (length > 0 && collider_cast(collider, cast_ray(point, direction, length), hit)) return true;
    Vec3 center = vec3_add(point, space.nudge);
    return collider_nearest(collider, center, (1 - TOLERANCE) * space.radius, hit);
}

FreeSpace free_space_find(const Collider *collider, Vec3 point, double radius) {
    FreeSpace space = {.radius = radius};
    TangentPlanes planes;
    Hit hit;
    for (planes.count = 0; is_obstructed(collider, point, space, &hit);) {
        if (planes.count == PLANE_LIMIT)
            return (FreeSpace){
                .radius = collider_nearest(collider, point, radius, &hit) ? hit.distance : radius};
        planes.normals[planes.count] = hit.normal;
        planes.distances[planes.count++] = vec3_dot(vec3_sub(point, hit.point), hit.normal);
        space = largest_between(&planes, radius);
    }
    return space;
}
