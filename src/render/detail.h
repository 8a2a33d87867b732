// Picks the cheapest geometry that looks the same as a shape's finest, from its size on screen.
// Every limit keeps outlines within half a pixel, and the coarsest forms enclose the shape, so
// nothing that should cover a pixel is lost. Sizes are in pixels.
#pragma once

#include "render/batch.h"
#include "world/mesh.h"

enum { LEVEL_COUNT = 4, WIREFRAME_LEVEL = 1 };

// Up to this reach, tracing a cylinder or a cone costs less than its triangles.
enum { LATHE_REACH = 12 };

// The light of a lamp at the eye is as good as even across a shape that reaches no farther.
enum { COARSE_REACH = 48 };

// Sides of a round shape at each level of detail.
static const int level_sides[LEVEL_COUNT] = {6, 12, 32, 96};

// Below this many shapes, another program and another draw call cost more than they save.
enum { SMALL_WORLD = 1024 };

// How the light on a flat surface varies.
typedef enum Lighting {
    LIGHTING_EVEN,   // Not at all: there are only suns.
    LIGHTING_GENTLE, // Slowly across the screen: every lamp is at the eye.
    LIGHTING_ANY,
} Lighting;

typedef struct DetailLimits {
    bool full;    // Always the finest.
    bool crowded; // The world is not small.
    bool multisampled;
    Lighting lighting;
    float sprite_reach; // The largest `reach` that a point can be drawn for; 0 if none can.
    float lathe_reach;  // The same for a cylinder or a cone, whose pixels cost more.
    float
        straight_reach; // Perspective bends a shape that reaches no farther by under half a pixel.
} DetailLimits;

// How large a shape looks at most, or any of a group of shapes.
typedef struct Apparent {
    float reach; // The radius of the sphere around it.
    float girth; // The radius of its round part.
    float tilt;  // Of a cylinder: 0 when seen from the side, 1 from an end.
    bool sliced; // The near or the far plane passes through it.
} Apparent;

// Whether a cylinder, cone or sphere is not squashed, as its stand-in assumes.
static inline bool shape_is_round(const Shape *shape) {
    vec3s size = shape->size;
    return size.x == size.z && (shape->kind != SHAPE_SPHERE || size.x == size.y);
}

static inline float shape_reach(const Shape *shape) {
    vec3s size = shape->size;
    return sqrtf(size.x * size.x + size.y * size.y + size.z * size.z) / 2;
}

static inline float shape_girth(const Shape *shape) {
    float widest = shape->size.x > shape->size.z ? shape->size.x : shape->size.z;
    return (shape->kind == SHAPE_SPHERE && shape->size.y > widest ? shape->size.y : widest) / 2;
}

// In pixels; at least the 1 of a wireframe's edges.
static inline float shapes_widest_line(const Shape *shapes, size_t count) {
    float widest = 1;
    for (size_t i = 0; i < count; i++)
        if (shapes[i].kind == SHAPE_LINE && shapes[i].width > widest) widest = shapes[i].width;
    return widest;
}

// For an untextured shape with no squashing: a form that the vertex shader makes up, or
// FORM_PRIMITIVE if none would do.
static inline Form detail_stand_in(const DetailLimits *limits, ShapeKind kind, bool wireframe,
                                   Apparent size) {
    if (kind == SHAPE_LINE) return FORM_RIBBON;
    if (limits->full) return FORM_PRIMITIVE;
    // GL keeps or drops a point as a whole, and a sliver's quad is not where the surface is.
    if (size.sliced) return kind == SHAPE_CUBE && !wireframe ? FORM_BOX : FORM_PRIMITIVE;
    // Edges this close together leave no gaps, so the shape may as well be filled.
    if (wireframe && size.girth >= 1.5f) return FORM_PRIMITIVE;
    bool fits_sprite = size.reach < limits->sprite_reach;
    switch (kind) {
    case SHAPE_CUBE:
        if (fits_sprite && size.reach < (wireframe ? 2 : 6) && size.reach < limits->straight_reach)
            return FORM_SPRITE;
        return wireframe ? FORM_PRIMITIVE : FORM_BOX;
    case SHAPE_SPHERE:
        return fits_sprite && size.girth < 20 && size.girth < 1.4f * limits->straight_reach
                   ? FORM_SPRITE
                   : FORM_PRIMITIVE;
    case SHAPE_CYLINDER:
        if (fits_sprite && limits->crowded && !limits->multisampled && size.girth < 0.7f &&
            size.reach < 5)
            return FORM_NEEDLE;
        // The quad's corners stick out past the ends, which are ellipses unless seen edge on.
        if (size.girth < 4 && size.girth * size.tilt < 1) return FORM_SLIVER;
        return fits_sprite && size.reach < limits->lathe_reach ? FORM_SPRITE : FORM_PRIMITIVE;
    case SHAPE_CONE:
        return fits_sprite && size.reach < limits->lathe_reach ? FORM_SPRITE : FORM_PRIMITIVE;
    default: return FORM_PRIMITIVE;
    }
}

// A polygon of n sides strays from its circle by radius * (1 - cos(pi / n)).
static inline int level_for_girth(float girth) {
    return (girth >= 2.5f) + (girth >= 10) + (girth >= 80);
}

static inline int detail_level(const DetailLimits *limits, ShapeKind kind, bool wireframe,
                               Apparent size) {
    if (kind != SHAPE_CYLINDER && kind != SHAPE_CONE && kind != SHAPE_SPHERE) return 0;
    if (wireframe) return size.girth < 2 && !limits->full ? 0 : WIREFRAME_LEVEL;
    if (limits->full) return LEVEL_COUNT - 1;
    // A plane that grazes a round shape cuts a rim that may be off by the length of a whole side.
    return level_for_girth(size.sliced ? size.girth * size.girth : size.girth);
}

// A tube's sides are exact, so only its rims stray, and by less the more they are seen edge on.
// The coarsest is lit at its vertices by a lamp at the eye, so it must be seen from the side.
static inline int detail_tube_level(const DetailLimits *limits, Apparent size) {
    int level = level_for_girth(size.girth * (size.tilt > 0.25f ? size.tilt : 0.25f));
    bool foreshortened = size.tilt > 0.33f && size.reach > COARSE_REACH;
    int least = limits->lighting == LIGHTING_GENTLE && foreshortened ? 2 : 1;
    return level > least ? level : least;
}

// Whether lighting a shape at its vertices would do.
static inline bool detail_is_coarse(const DetailLimits *limits, BatchKey key, Apparent size) {
    if (!(key.flags & SHAPE_LIT)) return false;
    if (key.form == FORM_NEEDLE) return true;
    if (limits->lighting == LIGHTING_ANY) return false;
    if (key.form == FORM_SPRITE || key.flags & BATCH_INSIDE) return false;
    bool even = limits->lighting == LIGHTING_EVEN;
    if (key.kind == SHAPE_CUBE && even) return true;
    if (key.form == FORM_TUBE && !even) return key.model == 1;
    if (!limits->crowded || (!even && size.reach > COARSE_REACH)) return false;
    if (key.form == FORM_SLIVER) return size.girth < 0.7f;
    return key.kind == SHAPE_CUBE || (key.kind > SHAPE_CUBE && size.girth < 10);
}

// Normals are the same across a flat face, and change little across a terrain's cell.
static inline bool detail_mesh_is_coarse(const DetailLimits *limits, const Mesh *mesh) {
    return limits->lighting == LIGHTING_EVEN && (!mesh->smooth || mesh->columns > 32);
}
