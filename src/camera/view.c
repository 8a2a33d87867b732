#include "camera/view.h"

#include "math/scalar.h"

double view_aspect(double width, double height) {
    return width > 0 && height > 0 ? width / height : 1;
}

double lens_spread(const Lens *lens) {
    return tan(radians(lens->fov) / 2);
}

double lens_orthographic_near(const Lens *lens) {
    return lens->sees_behind ? -fmax(lens->far, lens->behind) : lens->near;
}

double lens_half_height(const Lens *lens, double depth) {
    if (lens->projection == PROJECTION_ORTHOGRAPHIC) return lens->height / 2;
    return depth * lens_spread(lens);
}

double lens_half_diagonal(const Lens *lens, double aspect) {
    return lens->near * lens_spread(lens) *
           hypot(1 + 2 * fabs(lens->shift.z), aspect * (1 + 2 * fabs(lens->shift.x)));
}

static Matrix translation(Vec3 by) {
    return matrix_from_pose(by, QUAT_IDENTITY);
}

Matrix view_matrix_at_eye(const View *view) {
    if (!view->has_view_matrix) return matrix_from_pose((Vec3){0}, quat_inverse(view->rotation));
    Matrix from_eye = translation(view->eye);
    return matrix_multiply(&view->view_matrix, &from_eye);
}

Matrix view_matrix(const View *view) {
    if (view->has_view_matrix) return view->view_matrix;
    Matrix turn = view_matrix_at_eye(view), to_eye = translation(vec3_scale(view->eye, -1));
    return matrix_multiply(&turn, &to_eye);
}

static bool has_own_projection(const View *view) {
    return view->has_projection_matrix && !view->fits_aspect;
}

Matrix view_projection_matrix(const View *view, double aspect) {
    const Lens *lens = &view->lens;
    Matrix matrix = view->projection_matrix;
    if (has_own_projection(view)) return matrix;
    if (view->has_projection_matrix)
        matrix.at[0] /= aspect;
    else if (lens->projection == PROJECTION_ORTHOGRAPHIC)
        matrix = matrix_orthographic(lens->height, aspect, lens_orthographic_near(lens), lens->far);
    else
        matrix = matrix_perspective(lens->fov, aspect, lens->near, lens->far);
    for (int i = 8; i < 16; i += 4) {
        matrix.at[i] -= 2 * lens->shift.x * matrix.at[i + 3];
        matrix.at[i + 1] -= 2 * lens->shift.z * matrix.at[i + 3];
    }
    return matrix;
}

static DepthRange depth_range_of(const View *view) {
    if (!has_own_projection(view)) return DEPTH_RANGE_GL;
    if (view->depth_range.near_z != view->depth_range.far_z) return view->depth_range;
    // Along the axis, z / w changes at a rate that has this sign. A matrix with a w that grows
    // along +z, and not -z, looks that way.
    const double *m = view->projection_matrix.at;
    double slope = (m[11] * m[14] - m[10] * m[15]) * (m[11] > 0 ? -1 : 1);
    if (slope >= 0) return DEPTH_RANGE_GL;
    bool never_reaches_minus_one = m[11] != 0 && m[10] / m[11] > -1; // That is its z at infinity.
    return (DepthRange){1, never_reaches_minus_one ? 0 : -1};
}

bool view_depth_is_reversed(const View *view) {
    DepthRange range = depth_range_of(view);
    return range.far_z < range.near_z;
}

Matrix view_clip_matrix(const View *view, double aspect) {
    Matrix matrix = view_projection_matrix(view, aspect);
    DepthRange range = depth_range_of(view);
    double middle = (range.near_z + range.far_z) / 2, half = (range.far_z - range.near_z) / 2;
    for (int i = 2; i < 16; i += 4)
        matrix.at[i] = (matrix.at[i] - middle * matrix.at[i + 1]) / half;
    return matrix;
}

Projected view_project(const View *view, Vec3 point, double width, double height) {
    Matrix turn = view_matrix_at_eye(view);
    Matrix projection = view_projection_matrix(view, view_aspect(width, height));
    Vec3 offset = vec3_sub(point, view->eye);
    Vec4 in_eye = matrix_apply(&turn, (Vec4){offset.x, offset.y, offset.z, 1});
    Vec4 clip = matrix_apply(&projection, in_eye);
    Vec3 ndc = vec3_scale((Vec3){clip.x, clip.y, clip.z}, 1 / clip.w);
    bool ahead = clip.w > 0 && (in_eye.z <= 0 || view->lens.sees_behind) && vec3_is_finite(ndc);
    if (!vec3_is_finite(ndc)) ndc = (Vec3){0};
    DepthRange range = depth_range_of(view);
    return (Projected){
        .in_eye = {in_eye.x, in_eye.y, in_eye.z},
        .clip = clip,
        .ndc = ndc,
        .x = (1 + ndc.x) * width / 2,
        .y = (1 - ndc.y) * height / 2,
        .ahead = ahead,
        .visible = ahead && fabs(ndc.x) <= 1 && fabs(ndc.y) <= 1 &&
                   (ndc.z - range.near_z) * (ndc.z - range.far_z) <= 0,
    };
}

// The point at `depth`, in the camera's axes, that a projection takes to (x, y) in NDC. Solving
// for it directly stays exact where inverting the matrix would not, as with a very far plane.
static Vec3 unproject(const Matrix *projection, double x, double y, double depth) {
    const double *m = projection->at;
    double w = m[15] - m[11] * depth;
    double a = m[0] - x * m[3], b = m[4] - x * m[7], e = x * w + m[8] * depth - m[12];
    double c = m[1] - y * m[3], d = m[5] - y * m[7], f = y * w + m[9] * depth - m[13];
    double determinant = a * d - b * c;
    Vec3 point = {(e * d - b * f) / determinant, (a * f - e * c) / determinant, -depth};
    return vec3_is_finite(point) ? point : (Vec3){0, 0, -depth};
}

// From the camera's axes to the world's, still measured from the eye.
static Vec3 offset_from_eye(const View *view, Vec3 point) {
    if (view->has_view_matrix) {
        Matrix turn = view_matrix_at_eye(view), inverse;
        if (matrix_invert(&turn, &inverse)) {
            Vec4 moved = matrix_apply(&inverse, (Vec4){point.x, point.y, point.z, 1});
            return (Vec3){moved.x, moved.y, moved.z};
        }
    }
    return quat_rotate(view->rotation, point);
}

Ray view_ray(const View *view, double x, double y, double width, double height) {
    Matrix projection = view_projection_matrix(view, view_aspect(width, height));
    double across = width > 0 ? 2 * x / width - 1 : 0, up = height > 0 ? 1 - 2 * y / height : 0;
    double start = view->has_projection_matrix ? 0 : 0 - view->lens.behind;
    Vec3 from = offset_from_eye(view, unproject(&projection, across, up, start));
    Vec3 to = offset_from_eye(view, unproject(&projection, across, up, 1));
    Vec3 forward = quat_forward(view->rotation);
    return (Ray){vec3_add(view->eye, from), vec3_normalize_or(vec3_sub(to, from), forward)};
}

void view_corners(const View *view, double aspect, double depth, Vec3 corners[4]) {
    Matrix projection = view_projection_matrix(view, aspect);
    for (int i = 0; i < 4; i++) {
        Vec3 corner = unproject(&projection, i == 1 || i == 2 ? 1 : -1, i >= 2 ? 1 : -1, depth);
        corners[i] = vec3_add(view->eye, offset_from_eye(view, corner));
    }
}
