// Shapes and worlds for the tests, and geometry that owes nothing to the code under test.
#pragma once

#include "support/testing.h"
#include "world/collide/cast.h"

Shape solid_shape(ShapeKind kind, Vec3 position, Vec3 size);

// Any primitive but a line, within `spread` of `center`; half are rotated, and some are squeezed.
Shape random_shape(Random *random, Vec3 center, double spread);

// Returns its id.
uint32_t add_shape(World *world, Shape shape);

// A sealed world.
World *world_of(const Shape *shapes, int count);

// Adds a solid terrain of 40 x 40 metres in cells of one metre.
void add_terrain(World *world, Shape place, double (*height)(double x, double z));
double level_ground(double x, double z); // A `height` of 0.

// Whether a point is in a primitive, or within about `slack` of it.
bool shape_holds(const Shape *shape, Vec3 point, double slack);

// How far a primitive reaches from its centre along a unit direction.
double shape_reach(const Shape *shape, Vec3 direction);
