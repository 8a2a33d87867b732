// Executes a draw list: sends its records to GL, then sets up and issues a call for each batch. A
// Painter owns every GL object that does not belong to one world.
#pragma once

#include "render/assets.h"
#include "render/draw_list.h"
#include "render/pane_uniforms.h"
#include "render/primitives.h"

typedef struct Painter {
    Programs programs;
    Primitives primitives;
    Geometry primitive_geometry;
    Geometry quads; // Only indices.
    RecordBuffer streamed;
    GLuint pane_uniforms_buffer;
    GLuint terrain_lod_buffer; // The triangles that were last chosen for a terrain.
    Span *parts;               // An array, of the large mesh being drawn.

    // The arguments of one multiple draw: arrays.
    GLint *firsts;
    GLsizei *counts;
    const void **offsets;
} Painter;

// What one pane's painting works from.
typedef struct Painting {
    const RenderJob *job;
    const Frustum *sight;
    const PaneUniforms *pane_uniforms;
    Variant variant; // What the scenery asks of a lit shape's program.
    const DrawList *list;
    Assets *assets;
} Painting;

void painter_init(Painter *painter);
void painter_free(Painter *painter);

// Draws into the viewport that is set, and counts its calls.
bool painter_paint(Painter *painter, Painting painting, int *draw_calls, Error *error);
