// A rectangle that holds some shapes on screen, in normalised device coordinates. A plain value.
#pragma once

#include "math/scalar.h"
#include "render/collect/frustum.h"
#include "render/framebuffer.h"

typedef struct ScreenBounds {
    vec2s low, high;
} ScreenBounds;

#define SCREEN_BOUNDS_EMPTY ((ScreenBounds){{{FLT_MAX, FLT_MAX}}, {{-FLT_MAX, -FLT_MAX}}})
#define SCREEN_BOUNDS_FULL ((ScreenBounds){{{-1, -1}}, {{1, 1}}})

static inline ScreenBounds screen_bounds_union(ScreenBounds a, ScreenBounds b) {
    return (ScreenBounds){glms_vec2_minv(a.low, b.low), glms_vec2_maxv(a.high, b.high)};
}

// Holds a box whose centre is relative to the eye. The deeper the box, the looser the fit.
static inline ScreenBounds screen_bounds_of_box(const Frustum *frustum, vec3s center, vec3s half) {
    float w = plane_at(&frustum->clip_w, center), depth = plane_box_extent(&frustum->clip_w, half);
    if (!(w > depth)) return SCREEN_BOUNDS_FULL;
    float near_scale = 1 / (w - depth), far_scale = 1 / (w + depth);
    ScreenBounds bounds;
    for (int axis = 0; axis < 2; axis++) {
        float middle = plane_at(&frustum->clip_xy[axis], center);
        float extent = plane_box_extent(&frustum->clip_xy[axis], half);
        float low = middle - extent, high = middle + extent;
        bounds.low.raw[axis] = glm_min(low * near_scale, low * far_scale);
        bounds.high.raw[axis] = glm_max(high * near_scale, high * far_scale);
    }
    return bounds;
}

// The same with an exact fit, for eight times the work.
static inline ScreenBounds screen_bounds_of_corners(const Frustum *frustum, vec3s center,
                                                    vec3s half) {
    ScreenBounds bounds = SCREEN_BOUNDS_EMPTY;
    for (int i = 0; i < 8; i++) {
        vec3s side = {{i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1}};
        vec3s corner = glms_vec3_add(center, glms_vec3_mul(half, side));
        if (!(plane_at(&frustum->clip_w, corner) > 0)) return SCREEN_BOUNDS_FULL;
        bounds = screen_bounds_union(bounds, screen_bounds_of_box(frustum, corner, GLMS_VEC3_ZERO));
    }
    return bounds;
}

// The pixels that the shapes may touch, given how wide lines are and that coarse geometry may stand
// a little outside its shape.
static inline PixelRect screen_bounds_pixels(ScreenBounds bounds, const Frustum *frustum) {
    const double size[2] = {frustum->width, frustum->height}, margin = frustum->margin + 2;
    int low[2], high[2];
    for (int i = 0; i < 2; i++) {
        low[i] = (int)clamp((bounds.low.raw[i] + 1) * size[i] / 2 - margin, 0, size[i]);
        high[i] = (int)clamp((bounds.high.raw[i] + 1) * size[i] / 2 + margin + 1, low[i], size[i]);
    }
    return (PixelRect){low[0], low[1], high[0] - low[0], high[1] - low[1]};
}
