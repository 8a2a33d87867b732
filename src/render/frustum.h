// What culling and the choice of detail need to know of one view of one rectangle. It is all worked
// out from the matrices, so it holds for those that a script supplies too. Points are relative to
// the view's eye, which makes them safe in floats. A Frustum is a plain value.
#pragma once

#include "panes/pane_layout.h"
#include "world/box.h"

enum { FRUSTUM_PLANES = 6, ALL_PLANES = (1 << FRUSTUM_PLANES) - 1, OUT_OF_SIGHT = -1 };

enum { SIDE_PLANES = 4, NEAR_PLANE = SIDE_PLANES, FAR_PLANE };

// The points where a . p + d is not negative.
typedef struct HalfSpace {
    float a[3], d;
} HalfSpace;

typedef struct Frustum {
    Vec3 eye;
    double width, height; // In pixels.
    Matrix to_clip, from_clip;
    Vec4 viewer; // Where the rays meet: a point, or with w = 0 the direction that they come from.
    HalfSpace planes[FRUSTUM_PLANES]; // For culling.
    HalfSpace depth_planes[2]; // Near and far, where GL clips, whatever culling has done to them.
    HalfSpace divisor;         // Gives a point's clip w.
    float divisor_slope;       // The most that w changes in a metre.
    float focal;               // Pixels that a metre covers where w is 1.
    float stretch;             // The most that perspective enlarges a shape towards the corners.
    bool far_first; // Within a translucent mesh: its parts are wanted from back to front.
    bool mirrored;  // Front faces wind clockwise.
    bool ordinary;  // The projection has an inverse, and depth grows away from the viewer.
} Frustum;

// The largest of the planes that have been offered. Zeroed, there is none.
typedef struct LargestPlane {
    HalfSpace height; // Gives a point's height over it, as a part of the viewer's.
    float area;
} LargestPlane;

// Takes points relative to `origin` to the pane's clip space.
Matrix pane_to_clip(const Pane *pane, Vec3 origin);

Frustum frustum_make(const Pane *pane);

// Moves the four side planes outwards by so many pixels.
void frustum_widen(Frustum *sight, double pixels);

void largest_plane_offer(LargestPlane *largest, const Frustum *sight, const Shape *plane);

static inline float half_space_at(const HalfSpace *space, vec3s p) {
    return space->a[0] * p.x + space->a[1] * p.y + space->a[2] * p.z + space->d;
}

static inline vec3s box_half(Box box) {
    return (vec3s){{(box.max[0] - box.min[0]) / 2, (box.max[1] - box.min[1]) / 2,
                    (box.max[2] - box.min[2]) / 2}};
}

// The most that half_space_at changes between the centre of a box and any point in it.
static inline float half_space_reach(const HalfSpace *space, vec3s half) {
    return fabsf(space->a[0]) * half.x + fabsf(space->a[1]) * half.y + fabsf(space->a[2]) * half.z;
}

// Which of `planes`, a bit each, cut through a box; or OUT_OF_SIGHT.
static inline int planes_cutting_box(const HalfSpace *spaces, int planes, vec3s center,
                                     vec3s half) {
    for (int i = 0; i < FRUSTUM_PLANES; i++) {
        if (!(planes & 1 << i)) continue;
        float inside = half_space_at(&spaces[i], center);
        float reach = half_space_reach(&spaces[i], half);
        if (inside < -reach) return OUT_OF_SIGHT;
        if (inside > reach) planes &= ~(1 << i);
    }
    return planes;
}

// Whether the near or the far plane passes through a box.
static inline bool frustum_slices_box(const Frustum *sight, vec3s center, vec3s half) {
    for (const HalfSpace *plane = sight->depth_planes; plane < sight->depth_planes + 2; plane++)
        if (fabsf(half_space_at(plane, center)) <= half_space_reach(plane, half)) return true;
    return false;
}

static inline bool frustum_has_sphere(const Frustum *sight, int planes, vec3s center,
                                      float radius) {
    bool outside = false;
    for (int i = 0; planes && i < FRUSTUM_PLANES; i++)
        outside |= half_space_at(&sight->planes[i], center) < -radius;
    return !outside;
}

// Pixels to the metre where clip w is `divisor`; huge at the eye and behind it.
static inline float frustum_zoom(const Frustum *sight, float divisor) {
    return divisor > 1e-9f ? sight->focal / divisor : 1e18f;
}

// The same for the nearest part of a box.
static inline float frustum_zoom_of_box(const Frustum *sight, vec3s center, vec3s half) {
    const HalfSpace *divisor = &sight->divisor;
    return frustum_zoom(sight, half_space_at(divisor, center) - half_space_reach(divisor, half));
}

// Towards the viewer from a point, at no particular length.
static inline Vec3 frustum_to_viewer(const Frustum *sight, Vec3 p) {
    Vec4 viewer = sight->viewer;
    return vec3_add_scaled((Vec3){viewer.x, viewer.y, viewer.z}, p, -viewer.w);
}
