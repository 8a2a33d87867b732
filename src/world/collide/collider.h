// All that a camera may ask of a world. Queries use the true surfaces, in metres and in double
// precision. Cubes, cylinders, cones and spheres are filled; planes, grids, meshes and terrains are
// sheets that stop things from either side. No query allocates or changes anything.
#pragma once

#include "world/collide/motion.h"

// A world's `collider`. NULL stands for open space, and only the first four queries accept it.
typedef struct Collider Collider;

// False when no query for solids can find anything.
bool collider_has_solids(const Collider *collider);

// Whether any of the solids is a model.
bool collider_has_level(const Collider *collider);

// Around all shapes, solid or not; empty if there are none.
Box collider_bounds(const Collider *collider);

// The same without planes and grids, which usually dwarf the rest, unless there is nothing else.
Box collider_subject_bounds(const Collider *collider);

// A sphere that moves in a straight line; with no radius, a ray.
typedef struct Cast {
    Vec3 origin;
    Vec3 direction;  // Of length 1.
    double distance; // How far to look; may be INFINITY.
    double radius;
    bool all;            // Also hit shapes that are not solid, as picking does.
    bool ignores_movers; // Pass through solids that moved in the last frame.
} Cast;

static inline Cast cast_ray(Vec3 origin, Vec3 direction, double distance) {
    return (Cast){.origin = origin, .direction = direction, .distance = distance};
}

typedef struct Hit {
    double distance;    // How far the cast went; for collider_nearest, how far away the surface is.
    Vec3 point;         // On the surface.
    Vec3 normal;        // Of length 1, from the surface towards the sphere's centre.
    const Shape *shape; // Valid until the world's next frame ends.
    bool is_back;       // It is the back of one of a mesh's triangles.
} Hit;

// Finds the first shape in the way. A sphere that already touches or overlaps a shape is stopped by
// it, at distance 0, only if it is moving further in, so it can always slide along or back away.
// A shape that contains the origin is not hit at all: use collider_escape for that.
bool collider_cast(const Collider *collider, Cast cast, Hit *hit);

// Finds the nearest solid surface that is less than `reach` from a point. Inside a solid the
// distance is negative and the normal points the shortest way out; the deepest solid counts.
bool collider_nearest(const Collider *collider, Vec3 point, double reach, Hit *hit);

// The last two queries for one shape alone, such as a mover part of the way through its move.
bool collider_shape_cast(const Collider *collider, const Shape *shape, Cast cast, Hit *hit);
bool collider_shape_nearest(const Collider *collider, const Shape *shape, Vec3 point, double reach,
                            Hit *hit);

// Whether a point is inside a solid, and not merely on its surface.
bool collider_contains(const Collider *collider, Vec3 point);

// How far a point is under a terrain, with nothing between them; 0 if that is more than `reach`.
double collider_depth_under_terrain(const Collider *collider, Vec3 point, Vec3 up, double reach);

// A place near `center` where a sphere overlaps no solid: `center` itself if it is free already.
// A sphere that is squeezed, with no room nearby, stays; one whose centre is buried always leaves.
Vec3 collider_escape(const Collider *collider, Vec3 center, double radius);

// The solids of the last frame, and how they moved.
const MotionTracker *collider_motion(const Collider *collider);
