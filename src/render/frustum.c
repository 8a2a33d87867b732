#include "render/frustum.h"

#include <string.h>

static Vec4 row(const Matrix *matrix, int index) {
    const double *at = matrix->at + index;
    return (Vec4){at[0], at[4], at[8], at[12]};
}

static Vec3 direction_of(Vec4 v) {
    return (Vec3){v.x, v.y, v.z};
}

static HalfSpace half_space(Vec4 v, double scale) {
    return (HalfSpace){{(float)(v.x * scale), (float)(v.y * scale), (float)(v.z * scale)},
                       (float)(v.w * scale)};
}

// Where `factor` times a clip coordinate is at least -w. One at infinity holds everything.
static HalfSpace frustum_plane(const Matrix *to_clip, int axis, double factor) {
    Vec4 w = row(to_clip, 3), c = row(to_clip, axis);
    Vec4 plane = {w.x + factor * c.x, w.y + factor * c.y, w.z + factor * c.z, w.w + factor * c.w};
    double length = vec3_length(direction_of(plane));
    if (length <= fabs(plane.w) * 1e-18) return (HalfSpace){.d = plane.w < 0 ? -FLT_MAX : FLT_MAX};
    return half_space(plane, 1 / length);
}

// Expands the determinant along the last column. The usual matrices have a negative one.
static bool is_mirrored(const Matrix *to_clip) {
    double determinant = 0;
    for (int left_out = 0; left_out < 4; left_out++) {
        Vec3 rows[3];
        for (int i = 0; i < 3; i++) rows[i] = direction_of(row(to_clip, i + (i >= left_out)));
        double minor = vec3_dot(rows[0], vec3_cross(rows[1], rows[2]));
        determinant += (left_out % 2 ? minor : -minor) * to_clip->at[12 + left_out];
    }
    return determinant > 0;
}

static Vec4 find_viewer(const Matrix *from_clip) {
    Vec4 v = matrix_apply(from_clip, (Vec4){0, 0, -1, 0});
    double length = vec3_length(direction_of(v));
    bool is_point = fabs(v.w) > length * 1e-9;
    double scale = 1 / (is_point ? v.w : length);
    return (Vec4){v.x * scale, v.y * scale, v.z * scale, is_point};
}

Matrix pane_to_clip(const Pane *pane, Vec3 origin) {
    Matrix shift = matrix_from_pose(vec3_sub(origin, pane->view.eye), QUAT_IDENTITY);
    Matrix view = view_matrix_at_eye(&pane->view);
    Matrix lens = view_projection_matrix(&pane->view, area_aspect(pane->area));
    view = matrix_multiply(&view, &shift);
    return matrix_multiply(&lens, &view);
}

Frustum frustum_make(const Pane *pane) {
    Frustum sight = {.eye = pane->view.eye,
                     .width = pane->area.width,
                     .height = pane->area.height,
                     .to_clip = pane_to_clip(pane, pane->view.eye)};
    bool invertible = matrix_invert(&sight.to_clip, &sight.from_clip);
    if (!invertible) sight.from_clip = MATRIX_IDENTITY;
    sight.viewer = find_viewer(&sight.from_clip);
    sight.ordinary = invertible && matrix_apply(&sight.to_clip, sight.viewer).z < 0;
    sight.mirrored = is_mirrored(&sight.to_clip);
    for (int i = 0; i < FRUSTUM_PLANES; i++)
        sight.planes[i] = frustum_plane(&sight.to_clip, i / 2, i % 2 ? -1 : 1);
    memcpy(sight.depth_planes, &sight.planes[NEAR_PLANE], sizeof sight.depth_planes);

    double across = vec3_length(direction_of(row(&sight.to_clip, 0)));
    double upward = vec3_length(direction_of(row(&sight.to_clip, 1)));
    double slope = vec3_length(direction_of(row(&sight.to_clip, 3)));
    sight.divisor = half_space(row(&sight.to_clip, 3), 1);
    sight.divisor_slope = (float)slope;
    sight.focal = (float)(fmax(across * pane->area.width, upward * pane->area.height) / 2);
    sight.stretch = (float)hypot(1, slope / fmax(fmin(across, upward), 1e-30));
    return sight;
}

void frustum_widen(Frustum *sight, double pixels) {
    for (int i = 0; i < SIDE_PLANES; i++) {
        double size = i < 2 ? sight->width : sight->height, factor = size / (size + 2 * pixels);
        sight->planes[i] = frustum_plane(&sight->to_clip, i / 2, i % 2 ? -factor : factor);
    }
}

void largest_plane_offer(LargestPlane *largest, const Frustum *sight, const Shape *plane) {
    float area = plane->size.x * plane->size.z;
    if (area <= largest->area) return;
    Vec3 point = vec3_sub(plane->position, sight->eye), up = shape_turn(plane, (Vec3){0, 1, 0});
    double height = vec3_dot(up, frustum_to_viewer(sight, point));
    Vec4 space = {up.x, up.y, up.z, -vec3_dot(up, point)};
    *largest = (LargestPlane){half_space(space, fabs(height) > 1e-9 ? 1 / height : 0), area};
}
