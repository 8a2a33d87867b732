// A change of place, direction and size that is applied to shapes as they are made.
#pragma once

#include "base/matrix.h"
#include "world/shape.h"

typedef struct Transform {
    Matrix matrix;
    bool similar; // It scales every direction alike, and so is just `rotation` and `scale`.
    Quat rotation;
    double scale;
} Transform;

// Fails for a matrix that has perspective in it, or that is not finite.
bool transform_from_matrix(Transform *transform, const Matrix *matrix, Error *error);

Vec3 transform_point(const Transform *transform, Vec3 point);

// Fails where the result is not a shape: one that is slanted, or a mesh that is mirrored.
bool transform_shape(const Transform *transform, Shape *shape, Error *error);
