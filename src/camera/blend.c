#include "camera/blend.h"

#include "camera/controller.h"
#include "camera/pose.h"
#include "math/smooth.h"

#include <string.h>

typedef struct Mix {
    View view;
    double flatness; // 0 is a perspective projection, and 1 an orthographic one.
} Mix;

static Mix mix_of(const Camera *camera) {
    return (Mix){camera_view(camera), camera->view.lens.projection == PROJECTION_ORTHOGRAPHIC};
}

static double nearest_turn(double angle, double near) {
    return near + angle_wrap(angle - near);
}

static Quat mix_angles(BlendLayer *layer, Quat rotation, Quat goal, double t) {
    const Camera *camera = layer->camera;
    Angles from = camera_angles_of(camera, rotation);
    Angles to = camera_angles_of(camera, goal), *gap = &layer->gap;
    *gap = (Angles){nearest_turn(to.yaw - from.yaw, gap->yaw), to.pitch - from.pitch,
                    nearest_turn(to.roll - from.roll, gap->roll)};
    return pose_rotation_of(camera, (Angles){from.yaw + gap->yaw * t, from.pitch + gap->pitch * t,
                                             from.roll + gap->roll * t});
}

static Quat mix_rotations(BlendLayer *layer, Quat from, Quat goal, double t) {
    Quat turn = quat_multiply(quat_inverse(from), goal);
    layer->turn = quat_dot(turn, layer->turn) < 0 ? quat_negate(turn) : turn;
    return quat_multiply(from, quat_scale(layer->turn, t));
}

static Mix mix_layer(BlendLayer *layer, const Mix *from) {
    Mix mix = mix_of(layer->camera);
    double t = ease(layer->elapsed / layer->seconds);
    const Lens *old = &from->view.lens;
    Lens *lens = &mix.view.lens;
    mix.view.eye = vec3_lerp(from->view.eye, mix.view.eye, t);
    mix.view.rotation = layer->level
                            ? mix_angles(layer, from->view.rotation, mix.view.rotation, t)
                            : mix_rotations(layer, from->view.rotation, mix.view.rotation, t);
    mix.view.has_view_matrix = false;
    // `fov` is weighted by the perspective lenses alone, and `height` by the orthographic ones.
    double flatness = lerp(from->flatness, mix.flatness, t);
    if (flatness < 1)
        lens->fov = lerp(old->fov, lens->fov, t * (1 - mix.flatness) / (1 - flatness));
    if (flatness > 0) lens->height = lerp(old->height, lens->height, t * mix.flatness / flatness);
    lens->near = lerp(old->near, lens->near, t);
    lens->far = lerp(old->far, lens->far, t);
    lens->sees_behind |= old->sees_behind;
    lens->behind = fmax(old->behind, lens->behind);
    mix.flatness = flatness;
    return mix;
}

// Mixes the first `count` layers, and updates the direction in which each one turns.
static Mix mix_layers(BlendLayer *layers, int count) {
    Mix mix = mix_of(layers[0].camera);
    for (int i = 1; i < count; i++) mix = mix_layer(&layers[i], &mix);
    return mix;
}

// Between the two kinds of projection, things at the depth where they agree keep their size.
static View view_of(const Mix *mix) {
    View view = mix->view;
    Lens *lens = &view.lens;
    lens->projection = mix->flatness < 1 ? PROJECTION_PERSPECTIVE : PROJECTION_ORTHOGRAPHIC;
    if (mix->flatness <= 0 || mix->flatness >= 1) return view;
    double depth = lens->height / 2 / lens_half_height(lens, 1);
    Matrix deep = matrix_perspective(lens->fov, 1, lens->near, lens->far);
    Matrix flat = matrix_orthographic(lens->height, 1, lens_orthographic_near(lens), lens->far);
    for (int i = 0; i < 16; i++)
        view.projection_matrix.at[i] = lerp(deep.at[i] / depth, flat.at[i], mix->flatness);
    view.has_projection_matrix = view.fits_aspect = true;
    return view;
}

View blend_view(const Blend *blend) {
    if (blend->count == 1) return camera_view(blend->layers[0].camera);
    BlendLayer layers[BLEND_LAYER_LIMIT];
    memcpy(layers, blend->layers, sizeof layers);
    Mix mix = mix_layers(layers, blend->count);
    return view_of(&mix);
}

bool blend_shows(const Blend *blend, const Camera *camera) {
    for (int i = 0; i < blend->count; i++)
        if (blend->layers[i].camera == camera) return true;
    return false;
}

static void drop_layers(Blend *blend, int count) {
    blend->count -= count;
    memmove(blend->layers, blend->layers + count, (size_t)blend->count * sizeof *blend->layers);
}

static void freeze_oldest(Blend *blend) {
    Mix mix = mix_layers(blend->layers, 2);
    Camera still = camera_create(&fixed_controller);
    still.up_axis = blend->layers[1].camera->up_axis;
    still.view.eye = mix.view.eye;
    still.view.lens = mix.view.lens;
    still.view.lens.projection =
        mix.flatness < 0.5 ? PROJECTION_PERSPECTIVE : PROJECTION_ORTHOGRAPHIC;
    pose_set_rotation(&still, mix.view.rotation);
    blend->still = still;
    drop_layers(blend, 1);
    blend->layers[0].camera = &blend->still;
}

static bool shares_horizon(const Camera *a, const Camera *b) {
    Angles angles = camera_as_shown(a).angles;
    return !camera_may_roll(a) && fabs(angles.pitch) <= 90 && fabs(angles.roll) < 45 &&
           vec3_distance(camera_up_axis(a), camera_up_axis(b)) < 1e-6;
}

void blend_to(Blend *blend, Camera *camera, double seconds) {
    if (blend->count > 0 && blend_active(blend) == camera && seconds > 0) return;
    if (blend->count == BLEND_LAYER_LIMIT) freeze_oldest(blend);
    BlendLayer *layer = &blend->layers[blend->count++];
    *layer = (BlendLayer){camera, .seconds = seconds, .level = true, .turn = QUAT_IDENTITY};
    for (int i = 0; i < blend->count; i++)
        layer->level = layer->level && shares_horizon(blend->layers[i].camera, camera);
    blend_advance(blend, 0);
}

void blend_advance(Blend *blend, double dt) {
    int hidden = 0;
    for (int i = 1; i < blend->count; i++) {
        blend->layers[i].elapsed += dt;
        if (blend->layers[i].elapsed >= blend->layers[i].seconds - 1e-9) hidden = i;
    }
    if (hidden > 0) drop_layers(blend, hidden);
    if (blend->count > 1) mix_layers(blend->layers, blend->count);
}
