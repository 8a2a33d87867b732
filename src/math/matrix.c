#include "math/matrix.h"

#include "math/scalar.h"

Matrix matrix_from_pose(Vec3 position, Quat rotation) {
    Vec3 x = quat_rotate(rotation, (Vec3){1, 0, 0});
    Vec3 y = quat_rotate(rotation, (Vec3){0, 1, 0});
    Vec3 z = quat_rotate(rotation, (Vec3){0, 0, 1});
    return (Matrix){{x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, //
                     position.x, position.y, position.z, 1}};
}

Matrix matrix_multiply(const Matrix *outer, const Matrix *inner) {
    Matrix product = {0};
    for (int column = 0; column < 4; column++)
        for (int k = 0; k < 4; k++)
            for (int row = 0; row < 4; row++)
                product.at[4 * column + row] += outer->at[4 * k + row] * inner->at[4 * column + k];
    return product;
}

Vec4 matrix_apply(const Matrix *matrix, Vec4 v) {
    const double *m = matrix->at;
    return (Vec4){m[0] * v.x + m[4] * v.y + m[8] * v.z + m[12] * v.w,
                  m[1] * v.x + m[5] * v.y + m[9] * v.z + m[13] * v.w,
                  m[2] * v.x + m[6] * v.y + m[10] * v.z + m[14] * v.w,
                  m[3] * v.x + m[7] * v.y + m[11] * v.z + m[15] * v.w};
}

Matrix matrix_transpose(const Matrix *matrix) {
    Matrix result;
    for (int i = 0; i < 16; i++) result.at[i] = matrix->at[4 * (i % 4) + i / 4];
    return result;
}

static void swap_rows(Matrix *matrix, int a, int b) {
    for (int i = 0; i < 16; i += 4) {
        double kept = matrix->at[i + a];
        matrix->at[i + a] = matrix->at[i + b];
        matrix->at[i + b] = kept;
    }
}

// Divides one row by its pivot, then takes it from the others to clear the pivot's column.
static void eliminate(Matrix *matrix, int pivot, const double column[4]) {
    for (int i = 0; i < 16; i += 4) {
        matrix->at[i + pivot] /= column[pivot];
        for (int row = 0; row < 4; row++)
            if (row != pivot) matrix->at[i + row] -= column[row] * matrix->at[i + pivot];
    }
}

// Gauss-Jordan elimination, taking the largest pivot in each column.
bool matrix_invert(const Matrix *matrix, Matrix *inverse) {
    Matrix left = *matrix, right = MATRIX_IDENTITY;
    for (int pivot = 0; pivot < 4; pivot++) {
        const double *entries = &left.at[4 * pivot];
        int largest = pivot;
        for (int row = pivot + 1; row < 4; row++)
            if (fabs(entries[row]) > fabs(entries[largest])) largest = row;
        if (entries[largest] == 0) return false;
        swap_rows(&left, pivot, largest);
        swap_rows(&right, pivot, largest);
        const double column[4] = {entries[0], entries[1], entries[2], entries[3]};
        eliminate(&left, pivot, column);
        eliminate(&right, pivot, column);
    }
    for (int i = 0; i < 16; i++)
        if (!isfinite(right.at[i])) return false;
    *inverse = right;
    return true;
}

Matrix matrix_perspective(double fov, double aspect, double near, double far) {
    double zoom = 1 / tan(radians(fov) / 2);
    return (Matrix){{[0] = zoom / aspect,
                     [5] = zoom,
                     [10] = (far + near) / (near - far),
                     [11] = -1,
                     [14] = 2 * far * near / (near - far)}};
}

Matrix matrix_orthographic(double height, double aspect, double near, double far) {
    return (Matrix){{[0] = 2 / (height * aspect),
                     [5] = 2 / height,
                     [10] = 2 / (near - far),
                     [14] = (far + near) / (near - far),
                     [15] = 1}};
}

Matrix matrix_frustum(Vec3 low, Vec3 high) {
    Matrix matrix = matrix_perspective(90, 1, low.z, high.z);
    matrix.at[0] = 2 * low.z / (high.x - low.x);
    matrix.at[5] = 2 * low.z / (high.y - low.y);
    matrix.at[8] = (high.x + low.x) / (high.x - low.x);
    matrix.at[9] = (high.y + low.y) / (high.y - low.y);
    return matrix;
}
