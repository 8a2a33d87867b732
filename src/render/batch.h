// What shapes must share to be drawn by one call, and what is sent to GL for each. Plain values.
#pragma once

#include "world/world.h"

// The geometry that stands for a shape. The first five are made up by the vertex shader, so any
// number of them are one plain draw; a driver spends far more on an instance than on such a shape.
typedef enum Form {
    FORM_SPRITE,    // A small solid: one point, whose pixels trace rays into it.
    FORM_SLIVER,    // A thin cylinder: one quad, shaded as if round.
    FORM_NEEDLE,    // One that is short too: one point.
    FORM_BOX,       // The three faces of a cube that face the viewer.
    FORM_RIBBON,    // A line: one quad of constant width on screen.
    FORM_PRIMITIVE, // An instance of a unit shape's triangles, at some level of detail.
    FORM_TUBE,      // The same for a cylinder, spun so that two of its edges are its outline.
    FORM_MESH,      // An instance of one of the world's meshes.
    FORM_SHEET,     // A large plane or grid, cropped to the frustum: a record for each corner.
    FORM_TILE,      // The parts of a checkered one where its squares look large.
} Form;

static inline bool form_is_point(Form form) {
    return form == FORM_SPRITE || form == FORM_NEEDLE;
}

static inline bool form_is_instanced(Form form) {
    return form == FORM_PRIMITIVE || form == FORM_TUBE || form == FORM_MESH;
}

static inline bool form_is_sheet(Form form) {
    return form == FORM_SHEET || form == FORM_TILE;
}

// These follow on from the ShapeFlags, which a batch shares.
typedef enum BatchFlag {
    BATCH_INSIDE = 1 << 4,  // The eye is inside these shapes, so their back faces show.
    BATCH_BLENDED = 1 << 5, // They let light through.
    BATCH_DRAWN = 1 << 6,   // Their texture is one of the frame's, not a static one.
    BATCH_GUIDE = 1 << 7,   // They are never dimmed.
    BATCH_COARSE = 1 << 8,  // They look the same when lit at their vertices as at every pixel.
} BatchFlag;

// What the shapes of a batch have in common. It has no padding.
typedef struct BatchKey {
    uint8_t form, kind;
    uint16_t flags;
    uint32_t texture;
    uint32_t model; // A mesh's index, or the level of detail of a unit shape.
} BatchKey;

// One shape as the vertex shader reads it: three texels.
typedef struct Record {
    vec3s position; // Relative to the eye or, in the resident buffer, to its anchor.
    Rgba color;
    vec3s size;
    float extra; // A grid's spacing or a line's width.
    Quat rotation;
} Record;

typedef struct Span {
    uint32_t first, count;
} Span;

// Shapes that have a place in the order of drawing.
typedef struct Item {
    BatchKey key;
    Span records;
} Item;

static inline bool batch_key_equal(BatchKey a, BatchKey b) {
    return a.form == b.form && a.kind == b.kind && a.flags == b.flags && a.texture == b.texture &&
           a.model == b.model;
}

// NULL if it has none.
static inline const Texture *batch_texture(const World *world, BatchKey key) {
    const ShapeList *list = key.flags & BATCH_DRAWN ? &world->drawn : &world->statics;
    return key.texture ? &list->textures[key.texture - 1] : NULL;
}

// How many times a texture's pattern goes by along a side. A checker's is two squares long.
static inline float texture_turns(const Texture *texture) {
    if (!texture) return 1;
    return texture->kind == TEXTURE_CHECKER ? texture->repeats / 2 : texture->repeats;
}

static inline Record record_make(const Shape *shape, vec3s position) {
    return (Record){position, shape->color, shape->size, shape->spacing, shape->rotation};
}
