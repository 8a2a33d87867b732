// What one pane draws, as plain data: shapes that survived culling, grouped into batches that GL
// can each draw in one call. A zeroed list is empty; it owns its arrays and keeps their memory from
// frame to frame.
#pragma once

#include "world/shape.h"

// The geometry that stands for a shape. The first four are made up by the vertex shader, so any
// number of them are one plain draw; a driver spends far more on an instance than on such a shape.
typedef enum Form {
    FORM_SPRITE,    // A small cube or sphere: one point, whose pixels trace rays into it.
    FORM_SLIVER,    // A thin cylinder: one quad, shaded as if round.
    FORM_BOX,       // The three faces of a cube that face the viewer.
    FORM_RIBBON,    // A line: one quad of constant width on screen.
    FORM_PRIMITIVE, // An instance of a unit shape's triangles, at some level of detail.
    FORM_TUBE,      // The same for a cylinder, spun so that two of its edges are its outline.
    FORM_MESH,      // An instance of one of the world's meshes.
    FORM_SHEET,     // A large plane or grid, cropped to the frustum: a record for each corner.
    FORM_TILE,      // The parts of a checkered one where its squares look large.
} Form;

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

typedef struct Batch {
    BatchKey key;
    Record *records; // An array, sent to GL for this frame.
    Span *resident;  // An array of runs of the records that GL holds already.
} Batch;

// Shapes that are drawn one after another, not gathered by key.
typedef struct Item {
    BatchKey key;
    Span records; // Of the list's `item_records`.
    float order;  // Items are drawn in rising order.
} Item;

// Arrays with a record for each corner of each triangle of a sheet, whose `rotation` holds the
// normal on the viewer's side.
typedef struct SheetCorners {
    Record *patterned; // For FORM_SHEET: `size` holds the corner's place in the pattern.
    Record *edged;     // For FORM_TILE: it holds the distances to two edges, in half pixels.
} SheetCorners;

typedef struct DrawList {
    Batch *batches; // An array, of which `batch_count` are in use.
    int batch_count;
    int *slots; // A hash table of one more than a batch's index; an array, a power of two long.
    int recent; // The batch that was last asked for.

    Item *sheets;  // An array, of the opaque ones.
    Item *blended; // An array.
    Record *item_records;
    Item *sorting; // These two are working memory.
    SheetCorners corners;

    // Gives a point's height over the largest opaque sheet, as a part of the viewer's; or zeros.
    vec4s floor_plane;
    bool has_backdrop; // There is one sheet, and it can hide nothing, so it needs no depth.
    int drawn;         // Shapes.
} DrawList;

static inline bool batch_key_equal(BatchKey a, BatchKey b) {
    return a.form == b.form && a.kind == b.kind && a.flags == b.flags && a.texture == b.texture &&
           a.model == b.model;
}

static inline Record record_make(const Shape *shape, vec3s position) {
    return (Record){position, shape->color, shape->size, shape->spacing, shape->rotation};
}

void draw_list_clear(DrawList *list);
void draw_list_free(DrawList *list);

// Finds or starts the batch. The pointer lasts until the next call.
Batch *draw_list_batch(DrawList *list, BatchKey key);

// Joins the span to the last of an array of them, where it follows on.
void spans_add(Span **spans, Span span);

// Orders the blended items and their records, and joins neighbours that share a key.
void draw_list_sort(DrawList *list);
