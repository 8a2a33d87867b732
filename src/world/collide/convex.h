// The geometry of one convex piece, in its own axes: a primitive shape, or a triangle of a mesh.
// Each kind supplies only its signed distance function. Since that distance is a convex function
// along any straight line, Newton's method on it sweeps a ray or a sphere against every kind alike,
// and can never step past the first contact.
#pragma once

#include "world/shape.h"

// Surfaces within this many metres count as touching.
#define CONVEX_SKIN 1e-9

typedef struct Convex {
    ShapeKind kind;  // SHAPE_MESH stands for one triangle.
    Vec3 half;       // Half of a primitive's size.
    Vec3 corners[3]; // Of a triangle.
} Convex;

// How far a point is outside a surface, and the direction in which that distance grows.
typedef struct Gap {
    double distance;
    Vec3 normal;
} Gap;

typedef struct Contact {
    double distance; // Along the sweep.
    Vec3 normal;
    double gap; // From the sphere's centre to the surface: its radius, unless it began overlapping.
} Contact;

Convex convex_from_shape(const Shape *shape);

Gap convex_gap(const Convex *convex, Vec3 point);

// Whether a surface's normal points out of the back of a triangle.
bool convex_is_back(const Convex *convex, Vec3 normal);

// Finds where a sphere moving along a unit direction first touches, by the rules of collider_cast.
bool convex_sweep(const Convex *convex, Vec3 origin, Vec3 direction, double radius, double limit,
                  Contact *contact);
