// Bends a route round the solids that lie across it. Metres.
#pragma once

#include "world/collide/collider.h"

enum { ROUTE_LEGS = 16 };

// The share of a detour that applies at `t`, from 0 to 1 along the route: a parabola.
static inline double detour_share(double t) {
    return 4 * t * (1 - t);
}

// About the shortest detour, as a move of the route's middle, that keeps a ball off every solid.
// The ball's radius grows to `clearance` in the middle. Zero if the route crosses no solid, or if
// there is no way round.
Vec3 detour_find(const Collider *collider, const Vec3 route[ROUTE_LEGS + 1], Vec3 up,
                 double clearance);
