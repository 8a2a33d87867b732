#include "render/collect/frustum.h"

static vec4s plane_make(Vec3 normal, double offset, double scale) {
    return glms_vec4(vec3_to_floats(vec3_scale(normal, scale)), (float)(offset * scale));
}

// The near (sign 1) or far (-1) plane. Its two rows of the matrix may nearly cancel, which floats
// would not survive. A plane at infinity holds everything.
static vec4s depth_plane(const Matrix *to_clip, double sign) {
    const double *m = to_clip->at;
    Vec3 normal = {m[3] + sign * m[2], m[7] + sign * m[6], m[11] + sign * m[10]};
    double offset = m[15] + sign * m[14], length = vec3_length(normal);
    if (length <= fabs(offset) * 1e-18) return (vec4s){.w = offset < 0 ? -FLT_MAX : FLT_MAX};
    return plane_make(normal, offset, 1 / length);
}

static Vec4 find_viewer(const Matrix *from_clip) {
    Vec4 v = matrix_apply(from_clip, (Vec4){0, 0, -1, 0});
    double length = vec3_length((Vec3){v.x, v.y, v.z});
    bool is_point = fabs(v.w) > length * 1e-9;
    double scale = 1 / (is_point ? v.w : length);
    return (Vec4){v.x * scale, v.y * scale, v.z * scale, is_point};
}

Matrix frustum_to_clip(const View *view, double aspect, Vec3 origin) {
    Matrix shift = matrix_from_pose(vec3_sub(origin, view->eye), QUAT_IDENTITY);
    Matrix to_eye = view_matrix_at_eye(view), lens = view_clip_matrix(view, aspect);
    to_eye = matrix_multiply(&to_eye, &shift);
    return matrix_multiply(&lens, &to_eye);
}

mat4s matrix_to_floats(Matrix matrix) {
    mat4s result;
    for (int i = 0; i < 16; i++) result.raw[i / 4][i % 4] = (float)matrix.at[i];
    return result;
}

Frustum frustum_make(const View *view, int width, int height, double margin) {
    Frustum frustum = {view->eye, width, height, margin,
                       .to_clip = frustum_to_clip(view, view_aspect(width, height), view->eye)};
    bool invertible = matrix_invert(&frustum.to_clip, &frustum.from_clip);
    if (!invertible) frustum.from_clip = MATRIX_IDENTITY;
    frustum.viewer = find_viewer(&frustum.from_clip);
    frustum.ordinary = invertible && matrix_apply(&frustum.to_clip, frustum.viewer).z < 0;

    mat4s to_clip = matrix_to_floats(frustum.to_clip), rows = glms_mat4_transpose(to_clip);
    frustum.mirrored = glms_mat4_det(to_clip) > 0; // That of the usual matrices is negative.
    vec3s shrink = {
        {(float)(width / (width + 2 * margin)), (float)(height / (height + 2 * margin)), 1}};
    glms_frustum_planes(glms_mat4_mul(glms_scale_make(shrink), to_clip), frustum.planes);
    frustum.depth_planes[0] = frustum.planes[GLM_NEAR] = depth_plane(&frustum.to_clip, 1);
    frustum.depth_planes[1] = frustum.planes[GLM_FAR] = depth_plane(&frustum.to_clip, -1);

    float across = glms_vec3_norm(glms_vec3(rows.col[0])),
          up = glms_vec3_norm(glms_vec3(rows.col[1]));
    frustum.clip_xy[0] = rows.col[0];
    frustum.clip_xy[1] = rows.col[1];
    frustum.clip_w = rows.col[3];
    frustum.clip_w_slope = glms_vec3_norm(glms_vec3(frustum.clip_w));
    frustum.focal = fmaxf(across * (float)width, up * (float)height) / 2;
    frustum.stretch = hypotf(1, frustum.clip_w_slope / fmaxf(fminf(across, up), 1e-30f));
    return frustum;
}

void largest_plane_offer(LargestPlane *largest, const Frustum *frustum, const Shape *plane) {
    float area = plane->size.x * plane->size.z;
    if (area <= largest->area) return;
    Vec3 point = vec3_sub(plane->position, frustum->eye), up = shape_turn(plane, (Vec3){0, 1, 0});
    double height = vec3_dot(up, frustum_to_viewer(frustum, point));
    double scale = fabs(height) > 1e-9 ? 1 / height : 0;
    *largest = (LargestPlane){plane_make(up, -vec3_dot(up, point), scale), area};
}
