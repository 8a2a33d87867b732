#include "render/shadow/cascades.h"

#include "math/scalar.h"

// The finest texels are from half of this many pixels wide, at the focus, up to this many.
#define PIXELS_PER_TEXEL 1.6

// Metres. With no target, shadows are as sharp as they need to be at this distance.
#define NEAREST_DETAIL 2.5

// Metres. A target farther than this draws the focus no farther, unless it is well below the eye.
#define TARGET_PULL 10.0

// The most finest texels that depth may span, which leaves a float several steps for each.
#define DEPTH_SPAN 0x1p21

typedef struct SunBox {
    Vec3 center, half;
} SunBox;

Vec3 cascades_to_sun(const Cascades *cascades, Vec3 point) {
    Quat q = cascades->rotation;
    return quat_rotate((Quat){{-q.x, -q.y, -q.z, q.w}}, point);
}

static Vec3 absolute(Vec3 v) {
    return (Vec3){fabs(v.x), fabs(v.y), fabs(v.z)};
}

static SunBox box_to_sun(const Cascades *cascades, Box box) {
    Vec3 half = vec3_scale(box_size(box), 0.5);
    const Vec3 edges[] = {{half.x, 0, 0}, {0, half.y, 0}, {0, 0, half.z}};
    SunBox turned = {.center = cascades_to_sun(cascades, box_center(box))};
    for (int i = 0; i < 3; i++)
        turned.half = vec3_add(turned.half, absolute(cascades_to_sun(cascades, edges[i])));
    return turned;
}

// How much of its staircase the filter leaves on an edge that crosses the texels at an angle, in
// radians. The steps are a sawtooth, whose harmonics show if they alias to long waves.
static double edge_ripple(double angle) {
    double slope = tan(remainder(angle, PI / 2)), ripple = 0;
    for (int harmonic = 1; harmonic <= 3; harmonic++) {
        double frequency = remainder(harmonic * slope, 1);
        ripple += exp(-36 * frequency * frequency) / (harmonic * harmonic);
    }
    return ripple;
}

// Turns the grid about the rays to where edges along the world's axes look smoothest. Upright poles
// then cross the texels, so a thin one cannot fall between two columns of them.
static Quat grid_rotation(Vec3 direction) {
    Quat level = quat_looking(direction, (Vec3){0, 1, 0});
    Vec3 right = quat_rotate(level, (Vec3){1, 0, 0}), up = quat_rotate(level, (Vec3){0, 1, 0});
    const double axes[] = {atan2(up.x, right.x), atan2(up.y, right.y), atan2(up.z, right.z)};
    double least = INFINITY, best = 0;
    for (int roll = 0; roll < 90; roll += 2) {
        double ripple = 0;
        for (int i = 0; i < COUNT_OF(axes); i++) ripple += edge_ripple(axes[i] - radians(roll));
        if (ripple < least) best = roll;
        least = fmin(least, ripple);
    }
    return quat_multiply(level, quat_from_axis((Vec3){0, 0, 1}, best));
}

static double distance_to_box(Vec3 point, Box box) {
    Vec3 gap = vec3_add_scaled(absolute(vec3_sub(point, box_center(box))), box_size(box), -0.5);
    return vec3_length((Vec3){fmax(gap.x, 0), fmax(gap.y, 0), fmax(gap.z, 0)});
}

// How far along a ray the casters are: the middle of where it is between each pair of the box's
// sides, with the pairs that it crosses soonest counting most. That changes smoothly as it turns.
static double distance_along(Ray ray, Box box) {
    Vec3 size = box_size(box), to_center = vec3_sub(box_center(box), ray.origin);
    double padding = 1e-3 * vec3_length(size) + 1e-30;
    Vec3 inverse = {1 / (size.x + padding), 1 / (size.y + padding), 1 / (size.z + padding)};
    Vec3 rate = vec3_mul(ray.direction, inverse);
    return vec3_dot(rate, vec3_mul(to_center, inverse)) / vec3_dot(rate, rate);
}

// The ray through the middle of the picture, relative to the eye. It starts where rays meet, or
// else in the near plane.
static Ray middle_ray(const Frustum *frustum) {
    Vec4 near = matrix_apply(&frustum->from_clip, (Vec4){0, 0, -1, 1});
    Vec3 start = vec3_scale((Vec3){near.x, near.y, near.z}, 1 / near.w);
    Vec3 back = frustum_to_viewer(frustum, start);
    return (Ray){vec3_add_scaled(start, back, frustum->viewer.w),
                 vec3_normalize_or(vec3_scale(back, -1), (Vec3){0, 0, -1})};
}

// Through a wide lens, texels that grow away from the eye keep pace with pixels, so the focus stays
// near it. A narrow lens sees only what is far along its axis.
static Vec3 find_focus(const RenderPass *pass, const Frustum *frustum, Box bounds) {
    Ray ray = middle_ray(frustum);
    ray.origin = vec3_add(ray.origin, frustum->eye);
    double far = distance_along(ray, bounds), near = distance_to_box(ray.origin, bounds);
    if (pass->target_point) {
        Vec3 to_target = vec3_sub(*pass->target_point, ray.origin);
        far = vec3_dot(to_target, ray.direction);
        near = fmax(near, fmin(far, fmax(TARGET_PULL, -4 * to_target.y)));
    }
    if (frustum->viewer.w == 0) return vec3_add_scaled(ray.origin, ray.direction, far);
    double spread = frustum->height / 2 * frustum->clip_w_slope / frustum->focal;
    double narrowness = clamp(1.25 - spread / 0.25, 0, 1); // From a fov of 35 degrees to one of 7.
    return vec3_add_scaled(ray.origin, ray.direction, lerp(near, fmax(far, near), narrowness));
}

static double wanted_texel(const RenderPass *pass, const Frustum *frustum, Vec3 focus, Box bounds) {
    double w = plane_at(&frustum->clip_w, vec3_to_floats(vec3_sub(focus, frustum->eye)));
    double nearest = pass->target_point ? 0 : fmin(NEAREST_DETAIL, vec3_length(box_size(bounds)));
    nearest = fmax(nearest, -4 * plane_at(&frustum->depth_planes[0], (vec3s){0}));
    w = fmax(w, nearest * frustum->clip_w_slope);
    // The other terms keep the grid within what doubles can count.
    return fmax(PIXELS_PER_TEXEL * w / frustum->focal, vec3_length(focus) * 0x1p-40 + 0x1p-24);
}

// How far from the focus, across the rays, there are shadows that the pass can see.
static double needed_reach(const Cascades *cascades, const Frustum *frustum, SunBox casters,
                           Vec3 focus) {
    Vec3 reach = vec3_add(absolute(vec3_sub(casters.center, cascades->focus)), casters.half);
    double to_casters = fmax(reach.x, reach.y);
    if (frustum->viewer.w == 0) return to_casters;
    double seen = fabs(frustum->planes[GLM_FAR].w) * hypot(frustum->stretch, frustum->stretch);
    return fmin(to_casters, seen + vec3_distance(focus, frustum->eye));
}

static void fit_depth(Cascades *cascades, SunBox casters) {
    double texel = ldexp(1, cascades->finest), z = cascades->focus.z, most = texel * DEPTH_SPAN;
    double near = clamp(casters.center.z + casters.half.z, z - most / 8, z + most / 8);
    double far = clamp(casters.center.z - casters.half.z, z - most / 8, z + most / 8);
    if (near < cascades->near && far > cascades->far && cascades->near - cascades->far <= most)
        return;
    double room = (near - far) / 2 + most / 128;
    cascades->near = near + room;
    cascades->far = far - room;
}

void cascades_fit(Cascades *cascades, const RenderPass *pass, const Frustum *frustum,
                  Vec3 direction, Box bounds) {
    cascades->count = 0;
    if (box_is_empty(bounds)) return;
    Vec3 focus = find_focus(pass, frustum, bounds);
    cascades->least_texel = wanted_texel(pass, frustum, focus, bounds);
    if (!vec3_is_finite(focus) || !(cascades->least_texel < 1e15)) return;

    cascades->rotation = grid_rotation(direction);
    double height =
        pass->target.height / (1 - pass->quality.shrink); // So the maps outlast a shrink.
    cascades->size = height > 1000 ? 2048 : height > 360 ? 1024 : 512;
    cascades->finest = ilogb(cascades->least_texel);
    double texel = ldexp(1, cascades->finest);
    Vec3 center = cascades_to_sun(cascades, focus);
    cascades->focus =
        (Vec3){round(center.x / texel) * texel, round(center.y / texel) * texel, center.z};

    SunBox casters = box_to_sun(cascades, bounds);
    double reach = CASCADE_REACH * cascades->size;
    double needed =
        fmax(needed_reach(cascades, frustum, casters, focus), cascades->least_texel * reach / 2);
    cascades->count =
        1 + (int)clamp(ceil(log2(needed / (CASCADE_FADE * reach * texel))), 0, CASCADE_LIMIT - 1);
    fit_depth(cascades, casters);
}

double cascades_texel_at(const Cascades *cascades, Vec3 point, double pixel) {
    Vec3 away = absolute(vec3_sub(point, cascades->focus));
    double texel = fmax(away.x, away.y) / (CASCADE_REACH / 2 * cascades->size);
    return fmax(texel, fmax(cascades->least_texel, CASCADE_LEAST_PIXELS * pixel)) / CASCADE_FADE;
}

TexelRect cascades_window(const Cascades *cascades, int level) {
    double size = cascades->size, step = size / WINDOW_STEPS;
    double x = round(ldexp(cascades->focus.x, -level) / step) * step - size / 2;
    double y = round(ldexp(cascades->focus.y, -level) / step) * step - size / 2;
    return (TexelRect){{x, y}, {x + size, y + size}};
}

TexelRect cascades_cover(const Cascades *cascades, int level, Box box) {
    if (box_is_empty(box)) return (TexelRect){0};
    SunBox turned = box_to_sun(cascades, box);
    Vec3 low = vec3_scale(vec3_sub(turned.center, turned.half), ldexp(1, -level));
    Vec3 high = vec3_scale(vec3_add(turned.center, turned.half), ldexp(1, -level));
    // Coarse geometry may stand a little outside its shape.
    return (TexelRect){{floor(low.x) - 1, floor(low.y) - 1}, {ceil(high.x) + 1, ceil(high.y) + 1}};
}

View cascades_view(const Cascades *cascades, int level, TexelRect rect) {
    Vec3 eye = {ldexp(rect.low[0] + rect.high[0], level - 1),
                ldexp(rect.low[1] + rect.high[1], level - 1), (cascades->near + cascades->far) / 2};
    return (View){.eye = quat_rotate(cascades->rotation, eye),
                  .rotation = cascades->rotation,
                  .lens = {.projection = PROJECTION_ORTHOGRAPHIC,
                           .height = ldexp(rect.high[1] - rect.low[1], level),
                           .near = eye.z - cascades->near,
                           .far = eye.z - cascades->far}};
}

TexelRect texel_rect_intersect(TexelRect a, TexelRect b) {
    return (TexelRect){{fmax(a.low[0], b.low[0]), fmax(a.low[1], b.low[1])},
                       {fmin(a.high[0], b.high[0]), fmin(a.high[1], b.high[1])}};
}

int texel_rect_exposed(TexelRect window, TexelRect old, TexelRect parts[2]) {
    TexelRect kept = texel_rect_intersect(window, old);
    parts[0] = window;
    if (texel_rect_is_empty(kept)) return 1;
    int count = 0;
    for (int axis = 0; axis < 2; axis++) {
        TexelRect strip = window;
        if (window.low[axis] < kept.low[axis])
            strip.high[axis] = kept.low[axis];
        else
            strip.low[axis] = kept.high[axis];
        if (!texel_rect_is_empty(strip)) parts[count++] = strip;
        window.low[axis] = kept.low[axis];
        window.high[axis] = kept.high[axis];
    }
    return count;
}

// The corner of the copy of the map that a texel falls in. The origin is in the middle of one,
// since shapes gather there, and those that a seam cuts are drawn twice.
static double map_start(double texel, int size) {
    return (floor(texel / size + 0.5) - 0.5) * size;
}

int texel_rect_split(TexelRect rect, int size, TexelRect parts[4]) {
    int count = 0;
    for (int i = 0; i < 4; i++) {
        double x = map_start(rect.low[0], size) + (i & 1) * size,
               y = map_start(rect.low[1], size) + (i >> 1) * size;
        TexelRect part = texel_rect_intersect(rect, (TexelRect){{x, y}, {x + size, y + size}});
        if (!texel_rect_is_empty(part)) parts[count++] = part;
    }
    return count;
}

RenderTarget texel_rect_target(TexelRect part, const Framebuffer *map) {
    return (RenderTarget){map, (int)(part.low[0] - map_start(part.low[0], map->width)),
                          (int)(part.low[1] - map_start(part.low[1], map->width)),
                          (int)(part.high[0] - part.low[0]), (int)(part.high[1] - part.low[1])};
}
