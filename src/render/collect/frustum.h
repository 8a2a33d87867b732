// What culling and the choice of detail need to know of a view. It is derived from the matrices, so
// it holds for a script's own too. Points are relative to the view's eye, which makes floats safe.
// A plane is a vec4s as in cglm, and positive inside. A Frustum is a plain value.
#pragma once

#include "camera/view.h"
#include "world/world.h"

#include <cglm/struct.h>

// Planes are in cglm's order: the four sides, GLM_NEAR, GLM_FAR. A mask has a bit for each.
enum { SIDE_PLANES = 4, FRUSTUM_PLANES = 6, ALL_PLANES = 63, OUTSIDE_FRUSTUM = -1 };

typedef struct Frustum {
    Vec3 eye;
    double width, height; // In pixels.
    double margin;        // Pixels by which the side planes are outside the picture.
    Matrix to_clip, from_clip;
    Vec4 viewer; // Where the rays meet: a point, or with w = 0 the direction that they come from.
    vec4s planes[FRUSTUM_PLANES]; // For culling, which may move them.
    vec4s depth_planes[2];        // Near and far, where GL clips.
    vec4s clip_xy[2], clip_w;     // As planes: they give a point's clip coordinates.
    float clip_w_slope;           // The most that w changes in a metre.
    float focal;                  // Pixels that a metre covers where w is 1.
    float stretch;                // The most that perspective enlarges a shape towards the corners.
    bool far_first;               // Inside a translucent mesh: its parts go from back to front.
    bool mirrored;                // Front faces wind clockwise.
    bool ordinary;                // The projection has an inverse, and depth grows with distance.
} Frustum;

// The largest of the plane shapes that have been offered. Zeroed, there is none.
typedef struct LargestPlane {
    vec4s height; // Gives a point's height over the shape, as a fraction of the viewer's.
    float area;
} LargestPlane;

// Takes points relative to `origin` to a view's clip space.
Matrix frustum_to_clip(const View *view, double aspect, Vec3 origin);

mat4s matrix_to_floats(Matrix matrix);

Frustum frustum_make(const View *view, int width, int height, double margin);

void largest_plane_offer(LargestPlane *largest, const Frustum *frustum, const Shape *plane);

static inline float plane_at(const vec4s *plane, vec3s p) {
    return glms_vec3_dot(glms_vec3(*plane), p) + plane->w;
}

// The most that plane_at changes from the centre of a box to any point in it.
static inline float plane_box_extent(const vec4s *plane, vec3s half) {
    return glms_vec3_dot(glms_vec3_abs(glms_vec3(*plane)), half);
}

static inline vec3s box_half(Box box) {
    return vec3_to_floats(vec3_scale(box_size(box), 0.5));
}

// The planes of a mask that cut through a box, or OUTSIDE_FRUSTUM. Unlike glm_aabb_frustum, this
// lets a walk down a tree skip the planes that a parent is wholly inside.
static inline int frustum_cut_box(const Frustum *frustum, int planes, vec3s center, vec3s half) {
    for (int i = 0; i < FRUSTUM_PLANES; i++) {
        if (!(planes & 1 << i)) continue;
        float inside = plane_at(&frustum->planes[i], center);
        float extent = plane_box_extent(&frustum->planes[i], half);
        if (inside < -extent) return OUTSIDE_FRUSTUM;
        if (inside > extent) planes &= ~(1 << i);
    }
    return planes;
}

// Whether the near or the far plane passes through a box.
static inline bool frustum_slices_box(const Frustum *frustum, vec3s center, vec3s half) {
    for (const vec4s *plane = frustum->depth_planes; plane < frustum->depth_planes + 2; plane++)
        if (fabsf(plane_at(plane, center)) <= plane_box_extent(plane, half)) return true;
    return false;
}

// An empty mask of planes holds everything.
static inline bool frustum_has_sphere(const Frustum *frustum, int planes, vec3s center,
                                      float radius) {
    bool outside = false;
    for (int i = 0; planes && i < FRUSTUM_PLANES; i++)
        outside |= plane_at(&frustum->planes[i], center) < -radius;
    return !outside;
}

// Pixels to the metre at a clip w; huge at the eye and behind it.
static inline float frustum_pixel_scale(const Frustum *frustum, float clip_w) {
    return clip_w > 1e-9f ? frustum->focal / clip_w : 1e18f;
}

// The same for the nearest part of a box.
static inline float frustum_box_pixel_scale(const Frustum *frustum, vec3s center, vec3s half) {
    const vec4s *clip_w = &frustum->clip_w;
    return frustum_pixel_scale(frustum, plane_at(clip_w, center) - plane_box_extent(clip_w, half));
}

// The direction from a point to the viewer, not normalised.
static inline Vec3 frustum_to_viewer(const Frustum *frustum, Vec3 p) {
    Vec4 viewer = frustum->viewer;
    return vec3_add_scaled((Vec3){viewer.x, viewer.y, viewer.z}, p, -viewer.w);
}
