#include "world/transform.h"

// Rotations are in floats, so lengths and right angles are only this exact.
#define TOLERANCE 1e-5

// The directions that a transform gives the x, y and z axes.
typedef struct Basis {
    Vec3 x, y, z;
} Basis;

static Vec3 transform_direction(const Transform *transform, Vec3 v) {
    const double *m = transform->matrix.at;
    return (Vec3){m[0] * v.x + m[4] * v.y + m[8] * v.z, m[1] * v.x + m[5] * v.y + m[9] * v.z,
                  m[2] * v.x + m[6] * v.y + m[10] * v.z};
}

Vec3 transform_point(const Transform *transform, Vec3 point) {
    return vec3_add(transform_direction(transform, point), matrix_column(&transform->matrix, 3));
}

static Basis matrix_basis(const Matrix *matrix) {
    return (Basis){matrix_column(matrix, 0), matrix_column(matrix, 1), matrix_column(matrix, 2)};
}

static Basis transform_basis(const Transform *transform, Quat rotation) {
    return (Basis){transform_direction(transform, quat_rotate(rotation, (Vec3){1, 0, 0})),
                   transform_direction(transform, quat_rotate(rotation, (Vec3){0, 1, 0})),
                   transform_direction(transform, quat_rotate(rotation, (Vec3){0, 0, 1}))};
}

static bool at_right_angles(Vec3 a, Vec3 b) {
    return fabs(vec3_dot(a, b)) <= TOLERANCE * vec3_length(a) * vec3_length(b);
}

static bool basis_is_orthogonal(Basis basis) {
    return at_right_angles(basis.x, basis.y) && at_right_angles(basis.y, basis.z) &&
           at_right_angles(basis.z, basis.x);
}

static bool basis_is_mirrored(Basis basis) {
    return vec3_dot(vec3_cross(basis.x, basis.y), basis.z) < 0;
}

// Lengths that are nearly the same are made so exactly, to keep round shapes round.
static Vec3 basis_lengths(Basis basis) {
    double x = vec3_length(basis.x), y = vec3_length(basis.y), z = vec3_length(basis.z);
    if (fabs(x - 1) < 1e-12) x = 1;
    return (Vec3){x, fabs(y - x) <= TOLERANCE * x ? x : y, fabs(z - x) <= TOLERANCE * x ? x : z};
}

// The rotation comes from y and z, so a mirror flips x. A zero axis is found from the other two.
static Quat basis_rotation(Basis basis) {
    Vec3 y = vec3_normalize_or(basis.y, vec3_cross(basis.z, basis.x));
    Vec3 z = vec3_normalize_or(basis.z, vec3_cross(basis.x, basis.y));
    return quat_looking(vec3_scale(z, -1), y);
}

bool transform_nest_matrix(Transform *transform, const Transform *outer, Matrix change,
                           Error *error) {
    transform->matrix = outer ? matrix_multiply(&outer->matrix, &change) : change;
    const double *m = transform->matrix.at;
    for (int i = 0; i < 16; i++)
        if (!isfinite(m[i])) return error_set(error, "the transform is too large to work with");
    if (fabs(m[3]) + fabs(m[7]) + fabs(m[11]) + fabs(m[15] - 1) > TOLERANCE)
        return error_set(error, "a transform can move, turn and scale, but not project: the last "
                                "row of its matrix must be 0, 0, 0, 1");
    Basis basis = matrix_basis(&transform->matrix);
    Vec3 lengths = basis_lengths(basis);
    transform->similar = lengths.x == lengths.y && lengths.x == lengths.z &&
                         basis_is_orthogonal(basis) && !basis_is_mirrored(basis);
    transform->rotation = basis_rotation(basis);
    transform->scale = lengths.x;
    return true;
}

static Matrix placement_matrix(Placement placement) {
    Matrix matrix = matrix_from_pose(placement.at, placement.rotation);
    for (int row = 0; row < 3; row++) {
        matrix.at[row] *= placement.scale.x;
        matrix.at[4 + row] *= placement.scale.y;
        matrix.at[8 + row] *= placement.scale.z;
    }
    return matrix;
}

// A uniform scale needs no matrix decomposition, which is most of the cost.
bool transform_nest(Transform *transform, const Transform *outer, Placement change, Error *error) {
    double scale = change.scale.x;
    bool uniform = scale > 0 && change.scale.y == scale && change.scale.z == scale;
    if (!uniform || (outer && !(outer->similar && outer->scale <= WORLD_EXTENT)))
        return transform_nest_matrix(transform, outer, placement_matrix(change), error);
    if (outer) {
        scale *= outer->scale;
        change = (Placement){transform_point(outer, change.at),
                             quat_multiply(outer->rotation, change.rotation),
                             {scale, scale, scale}};
    }
    *transform = (Transform){placement_matrix(change), true, change.rotation, scale};
    return true;
}

static bool set_size(Shape *shape, Vec3 size, Error *error) {
    if (!(vec3_length(size) <= 2 * WORLD_EXTENT))
        return error_set(error, "the transform makes this shape too large");
    shape->size = vec3_to_floats(size);
    return true;
}

bool transform_shape(const Transform *transform, Shape *shape, Error *error) {
    Vec3 size = vec3_from_floats(shape->size);
    shape->position = transform_point(transform, shape->position);
    if (shape->kind == SHAPE_LINE)
        return set_size(shape, transform_direction(transform, size), error);

    Vec3 scale = {transform->scale, transform->scale, transform->scale};
    if (transform->similar) {
        bool rotated = shape->flags & SHAPE_ROTATED;
        shape_set_rotation(shape, rotated ? quat_multiply(transform->rotation, shape->rotation)
                                          : transform->rotation);
    } else {
        Basis basis = transform_basis(transform, shape->rotation);
        if (size.y == 0) basis.y = (Vec3){0}; // A plane has no height to slant.
        if (!basis_is_orthogonal(basis))
            return error_set(error, "the transform would slant this shape: scale unevenly only "
                                    "along the shape's own axes, inside any rotation");
        if (shape->kind == SHAPE_MESH && basis_is_mirrored(basis))
            return error_set(error, "a mesh or terrain cannot be mirrored: mirror its vertices");
        shape_set_rotation(shape, basis_rotation(basis));
        scale = basis_lengths(basis);
    }
    if (shape->kind == SHAPE_GRID && scale.x > 0)
        shape->spacing = (float)fmin(shape->spacing * scale.x, WORLD_EXTENT);
    return set_size(shape, vec3_mul(size, scale), error);
}

Quat matrix_rotation(const Matrix *matrix) {
    return basis_rotation(matrix_basis(matrix));
}

Distortion shape_set_matrix(Shape *shape, const Matrix *matrix) {
    Basis basis = matrix_basis(matrix);
    Vec3 size = {vec3_length(basis.x), vec3_length(basis.y), vec3_length(basis.z)};
    shape->position = matrix_column(matrix, 3);
    shape_set_rotation(shape, basis_rotation(basis));
    shape->size = vec3_to_floats(size);
    Distortion distortion = {DISTORTION_NONE, MATRIX_IDENTITY};
    if (basis_is_orthogonal(basis)) {
        distortion.kind = basis_is_mirrored(basis) ? DISTORTION_MIRROR : DISTORTION_NONE;
        if (distortion.kind == DISTORTION_MIRROR) distortion.matrix.at[0] = -1;
        return distortion;
    }
    distortion.kind = DISTORTION_SLANT;
    double scale = vec3_length(size);
    shape->size = vec3_to_floats((Vec3){scale, scale, scale});
    for (int column = 0; column < 3; column++) {
        Vec3 axis = shape_unturn(shape, matrix_column(matrix, column));
        const double parts[3] = {axis.x, axis.y, axis.z};
        // Rounded, so that a slanted shape keeps its mesh as it turns.
        for (int row = 0; row < 3; row++)
            distortion.matrix.at[4 * column + row] =
                round(parts[row] / scale / TOLERANCE) * TOLERANCE + 0.0;
    }
    return distortion;
}

Matrix shape_matrix(const Shape *shape) {
    return placement_matrix(
        (Placement){shape->position, shape->rotation, vec3_from_floats(shape->size)});
}
