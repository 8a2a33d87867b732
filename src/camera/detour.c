#include "camera/detour.h"

#include "camera/motion/slide.h"
#include "math/rotation.h"

enum { DIRECTIONS = 8, SIZES = 20 };

// The sizes run from 1/16 of the distance between the ends to over 4 times that distance.
static const double SMALLEST = 1.0 / 16, GROWTH = 1.25;

static bool is_clear(const Collider *collider, const Vec3 *route, Vec3 detour, double clearance) {
    Vec3 from = route[0];
    for (int leg = 1; leg <= ROUTE_LEGS; leg++) {
        Vec3 to = vec3_add_scaled(route[leg], detour, detour_share((double)leg / ROUTE_LEGS));
        double radius = HULL_MIN_RADIUS + clearance * detour_share((leg - 0.5) / ROUTE_LEGS);
        if (ball_free_share(collider, radius, from, vec3_sub(to, from)) < 1) return false;
        from = to;
    }
    return true;
}

Vec3 detour_find(const Collider *collider, const Vec3 route[ROUTE_LEGS + 1], Vec3 up,
                 double clearance) {
    if (is_clear(collider, route, (Vec3){0}, 0)) return (Vec3){0};
    Vec3 way = vec3_sub(route[ROUTE_LEGS], route[0]);
    Quat along = quat_looking(way, up);
    for (int size = 0; size < SIZES; size++) {
        Vec3 over =
            quat_rotate(along, (Vec3){0, vec3_length(way) * SMALLEST * pow(GROWTH, size), 0});
        for (int i = 0; i < DIRECTIONS; i++) {
            Vec3 detour = quat_rotate(quat_from_axis(way, 360.0 * i / DIRECTIONS), over);
            if (is_clear(collider, route, detour, clearance)) return detour;
        }
    }
    return (Vec3){0};
}
