// Getting a sphere out of solids. Pushing it the shortest way out nearly always works. Where the
// pushes conflict, or would cross a floor, rings of growing radius are searched for a free place.
#include "world/collide/collider.h"

enum { PUSH_LIMIT = 16, NEAR_RINGS = 8, RING_LIMIT = 100 };

#define CLEARANCE 1e-6 // Metres left between the sphere and what it is pushed from.
#define RING_GROWTH 1.4

static bool overlaps(const Collider *collider, Vec3 center, double radius, Hit *hit) {
    return collider_nearest(collider, center, radius - CLEARANCE / 100, hit);
}

// What a sphere may pass through on its way to a free place.
typedef enum Passable { THROUGH_NOTHING, THROUGH_FILLED_SHAPES, THROUGH_ANYTHING } Passable;

static bool can_pass(const Collider *collider, Vec3 from, Vec3 to, Passable passable) {
    if (passable == THROUGH_ANYTHING) return true;
    Vec3 direction = vec3_normalize_or(vec3_sub(to, from), (Vec3){0, 1, 0});
    Hit hit;
    for (int i = 0; i < PUSH_LIMIT; i++) {
        if (!collider_cast(collider, cast_ray(from, direction, vec3_distance(from, to)), &hit))
            return true;
        ShapeKind kind = hit.shape->kind;
        bool is_sheet = kind == SHAPE_PLANE || kind == SHAPE_GRID || kind == SHAPE_MESH;
        if (passable == THROUGH_NOTHING || is_sheet) return false;
        from = vec3_add_scaled(hit.point, direction, CLEARANCE);
    }
    return false;
}

static bool push_out(const Collider *collider, Vec3 center, double radius, Hit hit, Vec3 *place) {
    *place = center;
    for (int i = 0; i < PUSH_LIMIT; i++) {
        *place = vec3_add_scaled(*place, hit.normal, radius - hit.distance + CLEARANCE);
        if (!overlaps(collider, *place, radius, &hit))
            return can_pass(collider, center, *place, THROUGH_NOTHING);
    }
    return false;
}

// Each ring tries 26 directions at one distance: the level ones, then upwards, then downwards.
static bool try_rings(const Collider *collider, Vec3 center, double radius, double distance,
                      Passable passable, Vec3 *place) {
    static const double steps[] = {0, 1, -1};
    for (int ring = 0; ring < (passable == THROUGH_NOTHING ? NEAR_RINGS : RING_LIMIT); ring++) {
        for (int i = 1; i < 27; i++) {
            Vec3 direction = {steps[i % 3], steps[i / 9], steps[i / 3 % 3]};
            if (passable != THROUGH_NOTHING && direction.y < 0) continue; // Never through a floor.
            *place = vec3_add_scaled(center, direction, distance / vec3_length(direction));
            Hit hit;
            if (overlaps(collider, *place, radius, &hit)) continue;
            if (can_pass(collider, center, *place, passable)) return true;
        }
        distance *= RING_GROWTH;
    }
    return false;
}

Vec3 collider_escape(const Collider *collider, Vec3 center, double radius) {
    Hit hit;
    Vec3 place;
    if (!overlaps(collider, center, radius, &hit)) return center;
    if (push_out(collider, center, radius, hit, &place)) return place;
    double near = fmax(radius - hit.distance, 1e-3);
    if (try_rings(collider, center, radius, near, THROUGH_NOTHING, &place)) return place;

    // A sphere that is only squeezed should stay rather than jump through a wall. A buried centre
    // must get out, through filled shapes if that will do, since a sheet may be a room's wall.
    if (hit.distance > CLEARANCE) return center;
    if (try_rings(collider, center, radius, near, THROUGH_FILLED_SHAPES, &place)) return place;
    return try_rings(collider, center, radius, near, THROUGH_ANYTHING, &place) ? place : center;
}
