#include "camera/blend.h"

#include "camera/detour.h"
#include "camera/motion/slide.h"
#include "camera/pose.h"
#include "math/smooth.h"

#include <string.h>

// Two subjects are the same if they are within this share of the nearer camera's distance.
static const double SAME_SUBJECT = 0.25;

static const double CLEARANCE = 0.15; // Metres from the eye to a solid, half way through a blend.
static const double RECOVERY = 0.15;  // The half-life with which the eye eases back out.

// What one camera shows, or several that are blended.
typedef struct Mix {
    View view;
    double flatness; // 0 is a perspective projection, and 1 an orthographic one.
    bool has_subject, has_boom;
    Vec3 subject, boom_root;
} Mix;

static Mix mix_of(const Camera *camera) {
    Mix mix = {.view = camera_view(camera)};
    mix.flatness = mix.view.lens.projection == PROJECTION_ORTHOGRAPHIC;
    mix.has_subject = camera_subject(camera, &mix.subject);
    mix.has_boom = camera_boom_root(camera, &mix.boom_root);
    return mix;
}

static double progress_of(const BlendLayer *layer) {
    double t = clamp(layer->elapsed / layer->seconds, 0, 1);
    switch (layer->easing) {
    case EASING_IN_OUT: return ease(t);
    case EASING_IN: return t * t;
    case EASING_OUT: return t * (2 - t);
    case EASING_LINEAR: break;
    }
    return t;
}

// Half the height of the picture at a depth.
static double half_height(const Mix *mix, double depth) {
    return lerp(depth * lens_spread(&mix->view.lens), mix->view.lens.height / 2, mix->flatness);
}

// Where a point is in the picture: x and y in half heights, and z in the camera's axes. A point
// beside or behind the camera is measured at `depth`, which stays in front.
typedef struct PicturePlace {
    Vec3 at;
    double depth;
} PicturePlace;

static PicturePlace place_in_picture(const Mix *mix, Vec3 point) {
    Vec3 seen = quat_rotate(quat_inverse(mix->view.rotation), vec3_sub(point, mix->view.eye));
    double depth = fmax(-seen.z, vec3_length(seen) / 4 + 1e-9), half = half_height(mix, depth);
    return (PicturePlace){{seen.x / half, seen.y / half, seen.z}, depth};
}

// The eye from which `mix` shows the pivot between the places where the two ends show it.
static Vec3 eye_about(Vec3 pivot, const Mix *from, const Mix *to, const Mix *mix, double t) {
    PicturePlace first = place_in_picture(from, pivot), last = place_in_picture(to, pivot);
    Vec3 at = vec3_lerp(first.at, last.at, t);
    double half = half_height(mix, lerp(first.depth, last.depth, t));
    return vec3_sub(pivot, quat_rotate(mix->view.rotation, (Vec3){at.x * half, at.y * half, at.z}));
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

static Mix mix_layer(BlendLayer *layer, const Mix *from, double t) {
    const Mix to = mix_of(layer->camera);
    Mix mix = to;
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
    lens->shift = vec3_lerp(old->shift, lens->shift, t);
    lens->near = lerp(old->near, lens->near, t);
    lens->far = lerp(old->far, lens->far, t);
    lens->sees_behind |= old->sees_behind;
    lens->behind = fmax(old->behind, lens->behind);
    mix.flatness = flatness;

    mix.has_subject = from->has_subject && to.has_subject;
    mix.subject = vec3_lerp(from->subject, to.subject, t);
    if (mix.has_subject) layer->pivot = mix.subject;
    if (layer->circles) mix.view.eye = pose_bound(eye_about(layer->pivot, from, &to, &mix, t));
    mix.has_boom = layer->has_boom && (from->has_boom || to.has_boom);
    mix.boom_root =
        vec3_lerp(from->boom_root, to.boom_root, from->has_boom && to.has_boom ? t : to.has_boom);
    mix.view.eye = vec3_add_scaled(mix.view.eye, layer->detour, detour_share(t));
    mix.boom_root = vec3_add_scaled(mix.boom_root, layer->detour, detour_share(t));
    return mix;
}

// Mixes the first `count` layers, and updates the direction in which each one turns.
static Mix mix_layers(BlendLayer *layers, int count) {
    Mix mix = mix_of(layers[0].camera);
    for (int i = 1; i < count; i++) mix = mix_layer(&layers[i], &mix, progress_of(&layers[i]));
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
    mix.view.eye = vec3_add(mix.view.eye, blend->push);
    mix.view.lens.near *= blend->near_scale;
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

static void drop_hidden_layers(Blend *blend) {
    int hidden = 0;
    for (int i = 1; i < blend->count; i++)
        if (blend->layers[i].elapsed >= blend->layers[i].seconds - 1e-9) hidden = i;
    drop_layers(blend, hidden);
    if (blend->count > 1) return;
    blend->cut = 0;
    blend->push = (Vec3){0};
    blend->near_scale = 1;
}

void blend_to(Blend *blend, Camera *camera, double seconds, Easing easing) {
    if (blend->count > 0 && blend_active(blend) == camera && seconds > 0) return;
    if (blend->count == BLEND_LAYER_LIMIT) freeze_oldest(blend);
    BlendLayer *layer = &blend->layers[blend->count++];
    *layer = (BlendLayer){camera, .seconds = seconds, .easing = easing, .level = true,
                          .turn = QUAT_IDENTITY};
    for (int i = 0; i < blend->count; i++)
        layer->level = layer->level && shares_horizon(blend->layers[i].camera, camera);
    drop_hidden_layers(blend);
}

// Whether every camera in the blend keeps its own eye out of solids.
static bool all_collide(const Blend *blend) {
    for (int i = 0; i < blend->count; i++) {
        const Camera *camera = blend->layers[i].camera;
        bool is_steered = camera_takes_input(camera) && !camera->controller->scripted;
        if (!camera_boom_root(camera, &(Vec3){0}) && (!is_steered || camera->overrides.sees_behind))
            return false;
    }
    return true;
}

// What must get round a solid is the boom's root, or with no boom the eye.
static Vec3 plan_detour(BlendLayer layer, const Mix *from, const Collider *collider) {
    Vec3 route[ROUTE_LEGS + 1];
    for (int i = 0; i <= ROUTE_LEGS; i++) {
        Mix mix = mix_layer(&layer, from, (double)i / ROUTE_LEGS);
        route[i] = mix.has_boom ? mix.boom_root : mix.view.eye;
    }
    return detour_find(collider, route, camera_up_axis(layer.camera), CLEARANCE);
}

static void plan_layer(const Blend *blend, BlendLayer *layer, const Mix *from,
                       const Collider *collider) {
    Mix to = mix_of(layer->camera);
    double nearer =
        fmin(vec3_distance(from->view.eye, from->subject), vec3_distance(to.view.eye, to.subject));
    layer->planned = true;
    layer->circles = from->has_subject && to.has_subject &&
                     vec3_distance(from->subject, to.subject) < SAME_SUBJECT * nearer;
    if (!collider_has_solids(collider)) return;

    // One boom will do for both, if the other camera is in sight of its root too.
    const Mix *boomed = from->has_boom ? from : &to, *other = from->has_boom ? &to : from;
    Vec3 root = boomed->boom_root, sight = vec3_sub(other->view.eye, root);
    layer->has_boom =
        boomed->has_boom &&
        (other->has_boom || ball_free_share(collider, HULL_MIN_RADIUS, root, sight) == 1);
    if (layer->has_boom || all_collide(blend)) layer->detour = plan_detour(*layer, from, collider);
}

// The clearance and any cut that is easing out both vanish at the ends, so that neither jumps.
static void avoid_solids(Blend *blend, const Mix *mix, const Step *step) {
    double t = progress_of(&blend->layers[blend->count - 1]);
    double radius = HULL_MIN_RADIUS + CLEARANCE * detour_share(t);
    Camera seen = {.view = mix->view, .overrides.near_scale = 1};
    Vec3 *eye = &seen.view.eye;
    blend->cut = fmin(damp(blend->cut, 0, RECOVERY, step->dt), 4 * (1 - t));
    if (collider_has_solids(step->collider) && (mix->has_boom || all_collide(blend))) {
        Vec3 root = *eye;
        if (mix->has_boom) root = collider_escape(step->collider, mix->boom_root, radius);
        blend->cut = fmax(blend->cut,
                          1 - ball_free_share(step->collider, radius, root, vec3_sub(*eye, root)));
        *eye = collider_escape(step->collider, vec3_lerp(*eye, root, blend->cut), radius);
        camera_fit_near(&seen, step);
    }
    blend->push = vec3_sub(*eye, mix->view.eye);
    blend->near_scale = seen.overrides.near_scale;
}

void blend_advance(Blend *blend, const Step *step) {
    for (int i = 1; i < blend->count; i++) blend->layers[i].elapsed += step->dt;
    drop_hidden_layers(blend);
    if (blend->count == 1) return;
    Mix mix = mix_of(blend->layers[0].camera);
    for (BlendLayer *layer = blend->layers + 1; layer < blend->layers + blend->count; layer++) {
        if (!layer->planned) plan_layer(blend, layer, &mix, step->collider);
        mix = mix_layer(layer, &mix, progress_of(layer));
    }
    avoid_solids(blend, &mix, step);
}
