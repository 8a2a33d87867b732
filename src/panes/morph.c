#include "panes/morph.h"

#include "math/scalar.h"

#define FRAMING_MARGIN 1.15
#define SNAP_DISTANCE 0.06 // In stages.

typedef struct BoundingSphere {
    Vec3 center;
    double radius;
} BoundingSphere;

static Vec3 apply_and_divide(const Matrix *matrix, Vec3 point) {
    Vec4 v = matrix_apply(matrix, (Vec4){point.x, point.y, point.z, 1});
    return vec3_scale((Vec3){v.x, v.y, v.z}, 1 / v.w);
}

// From eye space, at an amount from MORPH_EYE to MORPH_NDC. The cube gets a half size of `scale`,
// so that the division changes sizes least.
static Matrix from_eye_space(const Pane *camera, double amount, double scale) {
    Matrix clip = view_clip_matrix(&camera->view, area_aspect(camera->area));
    Matrix morph = MATRIX_IDENTITY;
    const double factors[4] = {1, 1, -1, 1 / scale};
    for (int i = 0; i < 16; i++) {
        double progress = clamp(amount - (i % 4 == 3 ? MORPH_CLIP : MORPH_EYE), 0, 1);
        morph.at[i] = lerp(morph.at[i], clip.at[i] * factors[i % 4], progress);
    }
    return morph;
}

// Of the frustum out to `reach`, in eye space after a further matrix.
static BoundingSphere frustum_bounds(const Pane *camera, double reach, const Matrix *after) {
    Matrix to_eye = view_matrix(&camera->view), whole = matrix_multiply(after, &to_eye);
    Vec3 corners[8];
    view_corners(&camera->view, area_aspect(camera->area), camera->view.lens.near, corners);
    view_corners(&camera->view, area_aspect(camera->area), reach, corners + 4);
    BoundingSphere bounds = {0};
    for (int i = 0; i < 8; i++) {
        corners[i] = apply_and_divide(&whole, corners[i]);
        bounds.center = vec3_add_scaled(bounds.center, corners[i], 1.0 / 8);
    }
    for (int i = 0; i < 8; i++)
        bounds.radius = fmax(bounds.radius, vec3_distance(corners[i], bounds.center));
    return bounds;
}

View morph_view(const Pane *camera, double amount, const MorphViewpoint *viewpoint) {
    const View *inner = &camera->view;
    View outer = viewpoint->outside;
    Matrix clip = view_clip_matrix(inner, area_aspect(camera->area));
    double scale = fmax(matrix_apply(&clip, (Vec4){0, 0, -viewpoint->reach / 2, 1}).w, 1e-9);

    // Points are relative to the camera's eye, so the way to eye space is only a turn.
    double turned = fmin(amount, 1);
    Quat turn = quat_scale(quat_inverse(inner->rotation), turned);
    Matrix to_eye = turned < 1 ? matrix_from_pose((Vec3){0}, turn) : view_matrix_at_eye(inner);
    Matrix onward = from_eye_space(camera, amount, scale),
           morph = matrix_multiply(&onward, &to_eye);

    // The framing goes from the user's own, to the frustum, and then to the cube.
    Matrix undivided = from_eye_space(camera, fmin(amount, MORPH_CLIP), scale);
    BoundingSphere frustum = frustum_bounds(camera, viewpoint->reach, &undivided);
    double divided = fmax(amount - MORPH_CLIP, 0);
    double radius = lerp(frustum.radius, sqrt(3) * scale, divided);
    double narrowest = atan(lens_spread(&outer.lens) * fmin(viewpoint->aspect, 1));
    double fit = viewpoint->zoom * FRAMING_MARGIN * radius / sin(narrowest);
    double distance = lerp(viewpoint->distance, fit, turned);
    Vec3 orbited = vec3_add_scaled(vec3_sub(outer.eye, inner->eye), quat_forward(outer.rotation),
                                   viewpoint->distance);
    Vec3 target =
        vec3_lerp(quat_rotate(turn, orbited), vec3_scale(frustum.center, 1 - divided), turned);
    Angles swing = {-turned * quat_to_angles(inner->rotation).yaw, 0, 0};
    outer.rotation = quat_multiply(quat_from_angles(swing), outer.rotation);
    outer.eye = vec3_add_scaled(target, quat_forward(outer.rotation), -distance);
    outer.lens.near *= distance / viewpoint->distance;
    outer.lens.far *= distance / viewpoint->distance;

    Matrix place = view_matrix(&outer), lens = view_projection_matrix(&outer, viewpoint->aspect);
    Matrix placed = matrix_multiply(&place, &morph);
    outer.lens.sees_behind = true; // The eye below is the camera's, and not where the rays meet.
    return (View){.eye = inner->eye,
                  .rotation = QUAT_IDENTITY,
                  .lens = outer.lens,
                  .has_projection_matrix = true,
                  .projection_matrix = matrix_multiply(&lens, &placed),
                  .depth_range = DEPTH_RANGE_GL};
}

Area morph_slider_area(const PaneLayout *layout, const Pane *outside) {
    Area area = outside->area;
    int height = (int)(0.065 * pane_layout_text_unit(layout));
    int width = (int)fmin(6 * height, area.width - 2 * height);
    return (Area){area.x + height, area.y + area.height - height - height / 6, width, height};
}

double morph_slider_amount(Area track, double x) {
    double amount = MORPH_NDC * clamp((x - track.x) / fmax(track.width, 1), 0, 1);
    return fabs(amount - round(amount)) < SNAP_DISTANCE ? round(amount) : amount;
}
