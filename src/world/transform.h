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

// The rotation nearest to an affine matrix that keeps its z axis.
Quat matrix_rotation(const Matrix *matrix);

// A shape is only scaled, turned and moved. Any more has to be done to a copy of its mesh first.
typedef enum DistortionKind { DISTORTION_NONE, DISTORTION_MIRROR, DISTORTION_SLANT } DistortionKind;

typedef struct Distortion {
    DistortionKind kind;
    Matrix matrix; // To apply to the vertices. It is the same for every mirror.
} Distortion;

// Gives a mesh shape the position, rotation and size that, after the distortion, make the matrix.
Distortion shape_set_matrix(Shape *shape, const Matrix *matrix);

// The reverse, for no distortion.
Matrix shape_matrix(const Shape *shape);
