// Lays out one sun's shadow maps for one view, with no GL.
//
// The cascades are squares across the sun's rays, all centred on a focus near the eye or the
// camera's target, and each twice as wide as the last. A cascade of level L has texels of 2^L
// metres on a grid that is fixed in the world, so shadows do not shimmer, and turning the camera
// changes nothing. Its map wraps round: when the focus moves, only a new strip needs drawing.
//
// Sun space is the world turned so that light travels along -z. Its unit is the metre.
#pragma once

#include "render/collect/frustum.h"
#include "render/pass.h"

enum {
    CASCADE_LIMIT = 10,
    SHADOW_SUN_LIMIT = 2, // Further suns cast no shadows.
    WINDOW_STEPS = 16,    // A cascade's window moves in steps of its width over this.
};

// How far from the focus a cascade is used, as a share of its width. The rest is room for the
// window's steps and the filter.
#define CASCADE_REACH 0.46

// Beyond this share of its reach, a cascade fades into the next.
#define CASCADE_FADE 0.85

// A cascade is not used where its texels would be less than half this many pixels wide.
#define CASCADE_LEAST_PIXELS 1.2

// Whole texels of one level, from `low` up to but not including `high`, counted from the origin of
// sun space. Doubles hold them exactly, however far away they are.
typedef struct TexelRect {
    double low[2], high[2];
} TexelRect;

// Zeroed, there are none.
typedef struct Cascades {
    Quat rotation;      // From sun space to the world.
    int size;           // Texels along the side of each map.
    int finest, count;  // The first cascade's level, and how many there are.
    Vec3 focus;         // In sun space, on a corner of the finest texels.
    double least_texel; // What the view asks for at the focus: from one to two of the finest.
    double near, far;   // The z of sun space at which a map's depth is 0 and 1.
} Cascades;

// Fits the cascades to a pass whose casters lie in `bounds`. The depth range that they come with is
// kept while it serves, since every map must be drawn again when it changes.
void cascades_fit(Cascades *cascades, const RenderPass *pass, const Frustum *frustum,
                  Vec3 direction, Box bounds);

Vec3 cascades_to_sun(const Cascades *cascades, Vec3 point);

// The widest texel that may be read for a point of sun space, where a pixel is `pixel` metres wide.
double cascades_texel_at(const Cascades *cascades, Vec3 point, double pixel);

// The texels that the map of a level holds.
TexelRect cascades_window(const Cascades *cascades, int level);

// The texels of a level that a box may cover.
TexelRect cascades_cover(const Cascades *cascades, int level, Box box);

// The view that draws those texels.
View cascades_view(const Cascades *cascades, int level, TexelRect rect);

static inline bool texel_rect_is_empty(TexelRect rect) {
    return !(rect.low[0] < rect.high[0] && rect.low[1] < rect.high[1]);
}

TexelRect texel_rect_intersect(TexelRect a, TexelRect b);

// Gives the parts of a window that were not in an old one of the same size, and returns how many.
int texel_rect_exposed(TexelRect window, TexelRect old, TexelRect parts[2]);

// Cuts a rectangle no larger than a map where the map wraps round, and returns how many parts.
int texel_rect_split(TexelRect rect, int size, TexelRect parts[4]);

// Where such a part lies in its map.
RenderTarget texel_rect_target(TexelRect part, const Framebuffer *map);
