// Getting a sphere out of solids. Pushing it the shortest way out nearly always works; where the
// pushes fight, or would take it through a floor, it looks around for the nearest free place.
#include "world/cast.h"

enum { PUSH_LIMIT = 16, NEAR_RINGS = 8, RING_LIMIT = 100 };

#define CLEARANCE 1e-6 // Metres left between the sphere and what it is pushed from.
#define RING_GROWTH 1.4

static bool overlaps(const World *world, Vec3 center, double radius, Hit *hit) {
    return world_nearest(world, center, radius - CLEARANCE / 100, hit);
}

static bool is_way_clear(const World *world, Vec3 from, Vec3 to) {
    Vec3 direction = vec3_normalize_or(vec3_sub(to, from), (Vec3){0, 1, 0});
    Hit hit;
    return !world_cast(world, cast_ray(from, direction, vec3_distance(from, to)), &hit);
}

static bool push_out(const World *world, Vec3 center, double radius, Hit hit, Vec3 *place) {
    *place = center;
    for (int i = 0; i < PUSH_LIMIT; i++) {
        *place = vec3_add_scaled(*place, hit.normal, radius - hit.distance + CLEARANCE);
        if (!overlaps(world, *place, radius, &hit)) return is_way_clear(world, center, *place);
    }
    return false;
}

// Tries 26 directions at one distance: the level ones, then upwards, then downwards.
static bool try_ring(const World *world, Vec3 center, double radius, double distance,
                     bool through_solids, Vec3 *place) {
    static const double steps[] = {0, 1, -1};
    for (int i = 1; i < 27; i++) {
        Vec3 direction = {steps[i % 3], steps[i / 9], steps[i / 3 % 3]};
        *place = vec3_add_scaled(center, direction, distance / vec3_length(direction));
        Hit hit;
        if (overlaps(world, *place, radius, &hit)) continue;
        if (through_solids ? direction.y >= 0 : is_way_clear(world, center, *place)) return true;
    }
    return false;
}

Vec3 world_escape(const World *world, Vec3 center, double radius) {
    Hit hit;
    Vec3 place;
    if (!overlaps(world, center, radius, &hit)) return center;
    if (push_out(world, center, radius, hit, &place)) return place;

    // A buried centre must get out, through other solids if no way is clear nearby. A sphere that
    // is only squeezed had better stay than jump through a wall.
    bool buried = hit.distance <= CLEARANCE;
    double distance = fmax(radius - hit.distance, 1e-3);
    for (int ring = 0; ring < (buried ? RING_LIMIT : NEAR_RINGS); ring++) {
        if (try_ring(world, center, radius, distance, false, &place)) return place;
        if (ring >= NEAR_RINGS && try_ring(world, center, radius, distance, true, &place))
            return place;
        distance *= RING_GROWTH;
    }
    return center;
}
