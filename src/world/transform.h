// A change of place, direction and size that is applied to shapes as they are made.
#pragma once

#include "math/matrix.h"
#include "world/shape.h"

typedef struct Transform {
    Matrix matrix;
    bool similar; // It scales every direction alike, and so is just `rotation` and `scale`.
    Quat rotation;
    double scale;
} Transform;

// Scales, turns, then moves.
typedef struct Placement {
    Vec3 at;
    Quat rotation;
    Vec3 scale;
} Placement;

// These make a change act before `outer`, which may be NULL, and fail if the result has
// perspective in it or is not finite.
bool transform_nest_matrix(Transform *transform, const Transform *outer, Matrix change,
                           Error *error);
bool transform_nest(Transform *transform, const Transform *outer, Placement change, Error *error);

Vec3 transform_point(const Transform *transform, Vec3 point);

// Fails where the result is not a shape: one that is slanted, or a mesh that is mirrored.
bool transform_shape(const Transform *transform, Shape *shape, Error *error);
