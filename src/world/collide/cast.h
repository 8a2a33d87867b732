// Asking a world what is in the way, against the true surfaces and in double precision.
// Cubes, cylinders, cones and spheres are filled; planes, grids, meshes and terrains are sheets
// that stop things from either side. Nothing here allocates or changes the world.
#pragma once

#include "world/world.h"

// A sphere that moves in a straight line; with no radius, a ray.
typedef struct Cast {
    Vec3 origin;
    Vec3 direction;  // Of length 1.
    double distance; // How far to look; may be INFINITY.
    double radius;
    bool all;            // Also meet shapes that are not solid, as picking does.
    bool ignores_movers; // Pass through solids that moved in the last frame.
} Cast;

static inline Cast cast_ray(Vec3 origin, Vec3 direction, double distance) {
    return (Cast){.origin = origin, .direction = direction, .distance = distance};
}

typedef struct Hit {
    double distance;    // How far the cast went; for world_nearest, how far away the surface is.
    Vec3 point;         // On the surface.
    Vec3 normal;        // Of length 1, from the surface towards the sphere's centre.
    const Shape *shape; // Valid until the world's next frame ends.
} Hit;

// Finds the first thing in the way. A sphere that already touches or overlaps a shape is stopped by
// it, at distance 0, only if it is moving further in, so it can always slide along or back away.
// A shape that has the origin itself inside it is not met at all: world_escape is for that.
bool world_cast(const World *world, Cast cast, Hit *hit);

// The same for a pick in one pane, which does not meet the shapes that only other panes show.
bool world_cast_in_layer(const World *world, Cast cast, int layer, Hit *hit);

// Finds the nearest solid surface that is less than `reach` from a point. Inside a solid the
// distance is negative and the normal points the shortest way out; the deepest solid counts.
bool world_nearest(const World *world, Vec3 point, double reach, Hit *hit);

// world_cast and world_nearest for one shape alone. The world only supplies its mesh.
bool shape_cast(const World *world, const Shape *shape, Cast cast, Hit *hit);
bool shape_nearest(const World *world, const Shape *shape, Vec3 point, double reach, Hit *hit);

// A place near `center` where a sphere overlaps no solid: `center` itself if it is free already.
// One that is squeezed, with no room nearby, stays; one whose centre is buried always leaves.
Vec3 world_escape(const World *world, Vec3 center, double radius);

// False when no cast for solids can hit anything, as in the open space that NULL stands for.
bool world_has_solids(const World *world);
