// Collide and slide: a hull moves until it hits a solid, and then along that solid's surface. Every
// move is swept, so nothing is passed through at any speed. Metres.
#pragma once

#include "world/collide/collider.h"

#define HULL_MIN_RADIUS 0.01
enum { HULL_SPHERE_LIMIT = 8 };

// A body's collision shape: a sphere, or a column of them. Its position is the top one's centre.
typedef struct Hull {
    double radius;
    Vec3 up;
    double drop; // From the top sphere's centre to the lowest one's.

    // A hull on foot is never lifted or pressed down by a wall, and walks up slopes at full speed.
    bool on_foot;
    double step_height;
    double gradient;   // Of the steepest slope that the hull walks up.
    bool rests_on_rim; // The hull has sunk onto a rim, which it may climb again as if a slope.

    bool ignores_movers; // The hull passes through solids that moved in the last frame.
    bool in_figure;      // The scene draws a solid figure around the hull, which must not push it.
} Hull;

// Gives the centres of a hull's spheres, from the top, and returns how many there are.
int hull_spheres(const Hull *hull, Vec3 position, Vec3 centers[HULL_SPHERE_LIMIT]);

// Whether a surface with this normal can be stood on.
bool hull_can_stand(const Hull *hull, Vec3 normal);

// The nearest position at which the top sphere overlaps no solid.
Vec3 hull_escape(const Collider *collider, const Hull *hull, Vec3 position);

// How far a hull can go in a direction, up to `distance`.
double hull_free_distance(const Collider *collider, const Hull *hull, Vec3 position, Vec3 direction,
                          double distance);

// The share of a move along which a ball is free, which is exactly 1 if nothing is in its way.
double ball_free_share(const Collider *collider, double radius, Vec3 from, Vec3 move);

// Where a move ends. `velocity`, unless it is NULL, loses the part that presses into a solid.
Vec3 hull_slide(const Collider *collider, const Hull *hull, Vec3 position, Vec3 move,
                Vec3 *velocity);
