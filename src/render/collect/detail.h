// Picks the cheapest geometry that looks the same as a shape's finest, from its size on screen.
// Every limit keeps outlines within half a pixel, and the coarsest geometry encloses the shape, so
// nothing that should cover a pixel is lost. It is inline since it runs for every shape.
#pragma once

#include "render/collect/batch.h"
#include "render/collect/frustum.h"
#include "render/shadow/cascades.h"

enum { LEVEL_COUNT = 4, WIREFRAME_LEVEL = 1 };

// Sides of a round shape at each level of detail.
static const int level_sides[LEVEL_COUNT] = {6, 12, 32, 96};

enum {
    CONE_SPRITE_RADIUS = 12, // Pixels up to which tracing a cone or cylinder beats its triangles.
    VERTEX_LIT_RADIUS = 48,  // Pixels up to which a lamp at the eye lights a shape evenly.
    SMALL_WORLD = 1024, // With fewer shapes, another program or draw call costs more than it saves.
};

typedef enum Lighting {
    LIGHTING_SUNS,     // There are no lamps, so a flat surface is lit evenly.
    LIGHTING_HEADLAMP, // Every lamp is at the eye, so light varies slowly across the screen.
    LIGHTING_ANY,
} Lighting;

// What one pass allows. The radii are bounding radii, in pixels.
typedef struct DetailLimits {
    bool full;    // Always the finest.
    bool crowded; // The world has at least SMALL_WORLD shapes.
    bool multisampled;
    bool bounds_edges; // Samples are costly, so the draw list is to say where it needs them.
    Lighting lighting;
    float sprite_radius;      // The largest that GL's points can cover.
    float cone_sprite_radius; // The largest sprite of a cone or a cylinder.
    float undistorted_radius; // The largest that perspective bends by under half a pixel.
    const Cascades *cascades; // If not NULL, those of the only sun that casts shadows.
} DetailLimits;

// How large a shape, or any shape of a batch, looks at most. Radii are in pixels.
typedef struct ScreenSize {
    float radius;       // Of its bounding sphere.
    float round_radius; // Of its circular section.
    float tilt;         // Of a cylinder: 0 when seen from the side, 1 from an end.
    bool sliced;        // The near or the far plane passes through it.
} ScreenSize;

// `point_size` is the widest point that GL can draw, or 0 for no sprites.
static inline DetailLimits detail_limits(const RenderPass *pass, const Frustum *frustum,
                                         Lighting lighting, float point_size) {
    if (pass->full_detail) return (DetailLimits){.full = true, .lighting = LIGHTING_ANY};
    float sprite = (point_size - 2) / 2 / frustum->stretch;
    // A sprite is dimmed, and gets its colour in the depth view, as a whole.
    if (pass->bright_view || pass->kind == PASS_DEPTH_VIEW) sprite = fminf(sprite, 4);
    // Perspective bends a shape by about its radius squared over the focal length, and by more
    // towards the corners of a wide view.
    float undistorted =
        sqrtf(0.4f * frustum->focal / (frustum->clip_w_slope * frustum->stretch + 1e-9f));
    bool crowded =
        arrlen(pass->world->statics.shapes) + arrlen(pass->world->drawn.shapes) >= SMALL_WORLD;
    return (DetailLimits){.crowded = crowded,
                          .multisampled = pass->samples > 0,
                          .lighting = lighting,
                          .sprite_radius = sprite,
                          .cone_sprite_radius =
                              crowded ? fminf(undistorted, CONE_SPRITE_RADIUS) : 0,
                          .undistorted_radius = undistorted};
}

// Whether a cylinder, cone or sphere is not squashed, as its impostor assumes.
static inline bool shape_is_round(const Shape *shape) {
    vec3s size = shape->size;
    return size.x == size.z && (shape->kind != SHAPE_SPHERE || size.x == size.y);
}

static inline float shape_bounding_radius(const Shape *shape) {
    return glms_vec3_norm(shape->size) / 2;
}

static inline float shape_round_radius(const Shape *shape) {
    float widest = glm_max(shape->size.x, shape->size.z);
    return (shape->kind == SHAPE_SPHERE ? glm_max(shape->size.y, widest) : widest) / 2;
}

// In pixels; at least the 1 of a wireframe's edges.
static inline float shapes_widest_line(const Shape *shapes, size_t count) {
    float widest = 1;
    for (size_t i = 0; i < count; i++)
        if (shapes[i].kind == SHAPE_LINE && shapes[i].width > widest) widest = shapes[i].width;
    return widest;
}

// The impostor for an untextured shape that is not squashed, or DRAW_PRIMITIVE if none would do.
static inline DrawMethod detail_impostor(const DetailLimits *limits, ShapeKind kind, bool wireframe,
                                         ScreenSize size) {
    if (kind == SHAPE_LINE) return DRAW_RIBBON;
    if (limits->full) return DRAW_PRIMITIVE;
    // GL keeps or drops a point as a whole, and a sliver's quad is not where the surface is.
    if (size.sliced) return kind == SHAPE_CUBE && !wireframe ? DRAW_BOX : DRAW_PRIMITIVE;
    // Edges this close together leave no gaps, so the shape may as well be filled.
    if (wireframe && size.round_radius >= 1.5f) return DRAW_PRIMITIVE;
    bool fits_sprite = size.radius < limits->sprite_radius;
    float radius = size.radius, round = size.round_radius;
    switch (kind) {
    case SHAPE_CUBE:
        if (fits_sprite && radius < (wireframe ? 2 : 6) && radius < limits->undistorted_radius)
            return DRAW_SPRITE;
        return wireframe ? DRAW_PRIMITIVE : DRAW_BOX;
    case SHAPE_SPHERE: fits_sprite &= round < glm_min(20, 1.4f * limits->undistorted_radius); break;
    case SHAPE_CYLINDER:
        if (fits_sprite && limits->crowded && !limits->multisampled && round < 0.7f && radius < 5)
            return DRAW_SLIVER_POINT;
        // The quad's corners stick out past the ends, which are ellipses unless seen edge on.
        if (round < 4 && round * size.tilt < 1) return DRAW_SLIVER;
        // fall through
    case SHAPE_CONE: fits_sprite &= radius < limits->cone_sprite_radius; break;
    default: return DRAW_PRIMITIVE;
    }
    return fits_sprite ? DRAW_SPRITE : DRAW_PRIMITIVE;
}

// A polygon of n sides strays from its circle by radius * (1 - cos(pi / n)).
static inline int level_for_radius(float radius) {
    return (radius >= 2.5f) + (radius >= 10) + (radius >= 80);
}

static inline int detail_level(const DetailLimits *limits, ShapeKind kind, bool wireframe,
                               ScreenSize size) {
    if (kind != SHAPE_CYLINDER && kind != SHAPE_CONE && kind != SHAPE_SPHERE) return 0;
    if (wireframe) return size.round_radius < 2 && !limits->full ? 0 : WIREFRAME_LEVEL;
    if (limits->full) return LEVEL_COUNT - 1;
    // A plane that grazes a round shape cuts a rim that may be off by the length of a whole side.
    return level_for_radius(size.round_radius * (size.sliced ? size.round_radius : 1));
}

// A tube's sides are exact, so only its rims stray, and by less the more they are seen edge on.
// Under a headlamp level 1 is lit at its vertices, so it must be seen from the side.
static inline int detail_tube_level(const DetailLimits *limits, ScreenSize size) {
    int level = level_for_radius(size.round_radius * glm_max(size.tilt, 0.25f));
    bool foreshortened = size.tilt > 0.33f && size.radius > VERTEX_LIT_RADIUS;
    int least = limits->lighting == LIGHTING_HEADLAMP && foreshortened ? 2 : 1;
    return level > least ? level : least;
}

// Whether lighting a shape at its vertices would do.
static inline bool detail_is_vertex_lit(const DetailLimits *limits, BatchKey key, ScreenSize size) {
    if (!(key.flags & SHAPE_LIT)) return false;
    if (key.method == DRAW_SLIVER_POINT) return true;
    if (limits->lighting == LIGHTING_ANY) return false;
    if (key.method == DRAW_SPRITE || key.flags & BATCH_INSIDE) return false;
    bool suns_only = limits->lighting == LIGHTING_SUNS;
    if (key.kind == SHAPE_CUBE && suns_only) return true;
    if (key.method == DRAW_TUBE && !suns_only) return key.model == 1;
    if (!limits->crowded || (!suns_only && size.radius > VERTEX_LIT_RADIUS)) return false;
    if (key.method == DRAW_SLIVER)
        return size.round_radius < 0.7f && (!limits->cascades || size.radius < 12);
    return key.kind == SHAPE_CUBE || (key.kind > SHAPE_CUBE && size.round_radius < 10);
}

// Whether one read of a shadow map would do, since the filter's softness would not show.
static inline bool detail_is_thin(const DetailLimits *limits, BatchKey key, ScreenSize size) {
    return limits->cascades && method_is_instanced(key.method) && key.kind > SHAPE_CUBE &&
           size.round_radius < 10;
}

// Normals are the same across a flat face, and change little across a terrain's cell.
static inline bool detail_mesh_is_vertex_lit(const DetailLimits *limits, const Mesh *mesh) {
    return limits->lighting == LIGHTING_SUNS && (!mesh->smooth || mesh->columns > 32);
}
