// What shapes must share to be drawn by one call, and what GL is sent for each shape. Plain values.
#pragma once

#include "world/world.h"

// The geometry that a shape is drawn with. The first five are impostors: the vertex shader
// generates them from gl_VertexID, which costs a driver far less than an instanced draw.
typedef enum DrawMethod {
    DRAW_SPRITE,       // A small solid: one point, whose pixels trace rays into the shape.
    DRAW_SLIVER,       // A thin cylinder: one quad, shaded as if round.
    DRAW_SLIVER_POINT, // A thin and short cylinder: one point.
    DRAW_BOX,          // A cube: the three faces towards the viewer.
    DRAW_RIBBON,       // A line: one quad of constant width on screen.
    DRAW_PRIMITIVE,    // A unit shape's triangles, at some level of detail.
    DRAW_TUBE,         // The same for a cylinder, spun so that two of its edges are its outline.
    DRAW_MESH,         // One of the world's meshes.
    DRAW_LARGE_PLANE,  // A plane or grid cropped to the frustum, with an Instance for each corner.
    DRAW_CHECKER_TILE, // The parts of a checkered large plane where its squares look large.
    DRAW_SKY,          // No shape, but the sky above the horizon.
} DrawMethod;

static inline bool method_is_point(DrawMethod method) {
    return method == DRAW_SPRITE || method == DRAW_SLIVER_POINT;
}

static inline bool method_is_instanced(DrawMethod method) {
    return method == DRAW_PRIMITIVE || method == DRAW_TUBE || method == DRAW_MESH;
}

static inline bool method_is_large_plane(DrawMethod method) {
    return method == DRAW_LARGE_PLANE || method == DRAW_CHECKER_TILE;
}

// A batch's flags are its shapes' SHAPE_LIT, SHAPE_WIREFRAME and SHAPE_ROTATED, and these.
typedef enum BatchFlag {
    BATCH_INSIDE = 1 << 4,        // The eye is inside these shapes, so their back faces show.
    BATCH_BLENDED = 1 << 5,       // They are translucent.
    BATCH_FRAME_TEXTURE = 1 << 6, // Their texture is in the world's drawn list, not its static one.
    BATCH_GUIDE = 1 << 7,         // They get no fog or dimming.
    BATCH_VERTEX_LIT = 1 << 8,    // They look the same lit at each vertex as at each pixel.
    BATCH_ONE_SIDED = 1 << 9,     // These three repeat what a mesh's Material says.
    BATCH_MASKED = 1 << 10,
    BATCH_EMISSIVE = 1 << 11,
    BATCH_DITHERED = 1 << 12, // Translucent casters, which cover a share of a shadow map's texels.
    BATCH_SUNLIT = 1 << 13,   // No shadow falls on them.
    BATCH_THIN = 1 << 14,     // See detail_is_thin.
    BATCH_CROWD = 1 << 15,    // Small slivers so close on screen that no single outline shows.
} BatchFlag;

// What the shapes of a batch have in common. It has no padding, so its bytes can be hashed.
typedef struct BatchKey {
    uint8_t method, kind;
    uint16_t flags;
    uint32_t texture;
    uint32_t model; // A mesh's index, or the level of detail of a unit shape.
} BatchKey;

// One shape as the vertex shader reads it: three texels.
typedef struct Instance {
    vec3s position; // Relative to the eye or, in a static batch, to the batches' anchor.
    Rgba color;
    vec3s size;
    float extra; // A grid's spacing or a line's width.
    Quat rotation;
} Instance;

// Consecutive instances, indices or triangles.
typedef struct DrawRange {
    uint32_t first, count;
} DrawRange;

static inline bool batch_key_equal(BatchKey a, BatchKey b) {
    return a.method == b.method && a.kind == b.kind && a.flags == b.flags &&
           a.texture == b.texture && a.model == b.model;
}

static inline bool batch_shows_both_sides(BatchKey key) {
    if (key.flags & BATCH_ONE_SIDED) return false;
    return key.kind == SHAPE_PLANE || key.kind == SHAPE_GRID || key.kind == SHAPE_MESH ||
           key.flags & BATCH_INSIDE;
}

// NULL for an untextured batch.
static inline const Texture *batch_texture(const World *world, BatchKey key) {
    const ShapeList *list = key.flags & BATCH_FRAME_TEXTURE ? &world->drawn : &world->statics;
    return key.texture ? &list->textures[key.texture - 1] : NULL;
}

// How many periods of a texture fit along a side. A checker's period is two squares.
static inline float texture_periods(const Texture *texture) {
    if (!texture) return 1;
    return texture->kind == TEXTURE_CHECKER ? texture->repeats / 2 : texture->repeats;
}

static inline Instance instance_make(const Shape *shape, vec3s position) {
    return (Instance){position, shape->color, shape->size, shape->spacing, shape->rotation};
}
