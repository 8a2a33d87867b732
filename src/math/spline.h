// A smooth curve through points, measured by its length. It is a centripetal Catmull-Rom spline,
// which makes no loop or cusp where points are unevenly spaced. It lives in memory that the caller
// provides, and never changes.
#pragma once

#include "math/vec3.h"

#include <stddef.h>

enum { SPLINE_POINT_LIMIT = 100000 };

typedef struct Spline Spline;

// The bytes needed for a spline through so many points.
size_t spline_size(int count);

// A closed spline returns to its first point. A point that repeats the one before is skipped.
// It fails unless two of the points differ.
bool spline_init(Spline *spline, const Vec3 *points, int count, bool closed);

double spline_length(const Spline *spline);

// The point at an arc length. A closed spline wraps round, and an open one runs straight on.
Vec3 spline_at(const Spline *spline, double distance);

// The arc length at which the spline is nearest to a point.
double spline_nearest(const Spline *spline, Vec3 point);

// The arc length after so many legs. A leg joins two neighbouring points that do not coincide.
double spline_distance_to(const Spline *spline, int legs);
bool spline_points_coincide(Vec3 a, Vec3 b);
