// Moving among solids: as far as there is room, then along whatever is in the way. Every move is
// swept, so nothing is passed through at any speed.
#pragma once

#include "world/collide/collider.h"

#define HULL_MIN_RADIUS 0.01 // Metres of radius.

// A sphere, or a column of them that hangs from the top one. Its position is that one's centre.
typedef struct Hull {
    double radius;
    Vec3 up;
    double drop; // From the top sphere's centre to the lowest one's.

    // A hull on foot is never lifted or pressed down by a wall, and walks up slopes at full speed.
    bool on_foot;
    double step_height;
    double gradient; // Of the steepest slope that it walks up.
    bool propped;    // It has settled on a rim, and may climb back the way that it slid down.

    bool ignores_movers; // It slides through solids that moved in the last frame.
    bool in_figure;      // The scene draws a solid figure around it, which must not push it.
} Hull;

// The centres of a hull's spheres, from the top; returns how many.
enum { HULL_SPHERE_LIMIT = 8 };
int hull_spheres(const Hull *hull, Vec3 position, Vec3 centers[HULL_SPHERE_LIMIT]);

// Whether a surface with this normal can be stood on.
bool hull_can_stand(const Hull *hull, Vec3 normal);

// Takes the top sphere out of anything that has moved into it, or that it was put in.
Vec3 hull_escape(const Collider *collider, const Hull *hull, Vec3 position);

// How far a hull can go in a direction, up to `distance`.
double hull_free_distance(const Collider *collider, const Hull *hull, Vec3 position, Vec3 direction,
                          double distance);

// Where a move ends. The part of `velocity` that pushes into what was met is taken away.
Vec3 hull_slide(const Collider *collider, const Hull *hull, Vec3 position, Vec3 move,
                Vec3 *velocity);
