// 4 x 4 matrices in double precision, which cglm lacks and which picking and projecting need far
// from the origin. They act on column vectors, as OpenGL's do.
#pragma once

#include "math/rotation.h"

#include <stddef.h>

// Column by column: row r of column c is at [4 * c + r].
typedef struct Matrix {
    double at[16];
} Matrix;

typedef struct Vec4 {
    double x, y, z, w;
} Vec4;

#define MATRIX_IDENTITY ((Matrix){{[0] = 1, [5] = 1, [10] = 1, [15] = 1}})

// The first three columns are where the axes go, and the last is where the origin goes.
static inline Vec3 matrix_column(const Matrix *matrix, int column) {
    const double *at = matrix->at + 4 * (size_t)column;
    return (Vec3){at[0], at[1], at[2]};
}

static inline bool matrix_is_mirrored(const Matrix *matrix) {
    return vec3_dot(vec3_cross(matrix_column(matrix, 0), matrix_column(matrix, 1)),
                    matrix_column(matrix, 2)) < 0;
}

// Rotates, then moves to `position`.
Matrix matrix_from_pose(Vec3 position, Quat rotation);

// Applies `inner`, then `outer`.
Matrix matrix_multiply(const Matrix *outer, const Matrix *inner);

Vec4 matrix_apply(const Matrix *matrix, Vec4 v);

// The result's `at` lists the original row by row.
Matrix matrix_transpose(const Matrix *matrix);

// False if the matrix has no finite inverse.
bool matrix_invert(const Matrix *matrix, Matrix *inverse);

// From a camera's axes to clip space. `fov` is vertical, in degrees.
Matrix matrix_perspective(double fov, double aspect, double near, double far);
Matrix matrix_orthographic(double height, double aspect, double near, double far);

// A perspective projection from `low`, which is left, bottom and near, to right, top and far.
Matrix matrix_frustum(Vec3 low, Vec3 high);
