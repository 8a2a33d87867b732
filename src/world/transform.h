// An affine transform that is applied to shapes as they are made.
#pragma once

#include "math/matrix.h"
#include "world/shape.h"

typedef struct Transform {
    Matrix matrix;
    bool similar; // A similarity: its linear part is just `rotation` and a uniform `scale`.
    Quat rotation;
    double scale;
} Transform;

// A transform that scales, rotates, then translates.
typedef struct Placement {
    Vec3 at;
    Quat rotation;
    Vec3 scale;
} Placement;

// Set `transform` to `change` followed by `outer`, which may be NULL. They fail if the result has
// perspective in it or is not finite.
bool transform_nest_matrix(Transform *transform, const Transform *outer, Matrix change,
                           Error *error);
bool transform_nest(Transform *transform, const Transform *outer, Placement change, Error *error);

Vec3 transform_point(const Transform *transform, Vec3 point);

// Fails where the result is not a shape: one that is slanted, or a mesh that is mirrored.
bool transform_shape(const Transform *transform, Shape *shape, Error *error);
