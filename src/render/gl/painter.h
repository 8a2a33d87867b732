// Executes a draw list: sends its instances to GL, then sets up and draws each batch. A Painter
// owns every GL object that does not belong to one world.
#pragma once

#include "render/collect/mesh_parts.h"
#include "render/gl/assets.h"
#include "render/gl/driver.h"
#include "render/gl/pass_uniforms.h"
#include "render/gl/primitives.h"

enum { WRAP_COUNT = WRAP_MIRROR + 1 };

typedef struct Painter {
    Driver driver;
    ShaderPrograms programs;
    Primitives primitives;
    GeometryBuffers primitive_geometry;
    GeometryBuffers quads;                      // Only indices.
    InstanceTexture instances;                  // The draw list's.
    GLuint samplers[WRAP_COUNT][WRAP_COUNT][2]; // For each Sampler; 0 until it is first used.
    GLuint uniform_buffer;
    GLuint
        chosen_indices; // The triangles that were last chosen for a terrain or a simplified mesh.
    MeshParts parts;    // Of the large mesh being drawn.
} Painter;

// What one pass is painted from.
typedef struct PaintJob {
    const RenderPass *pass;
    const Frustum *frustum;
    const PassUniforms *uniforms;
    ShaderVariant variant; // What the pass asks of a lit shape's program.
    const DrawList *list;
    Assets *assets;
    const RenderTarget *surround; // If not NULL, where to draw what is outside the list's `edges`.
} PaintJob;

void painter_init(Painter *painter);
void painter_free(Painter *painter);

// Clears the pass's target and draws into it. Adds its calls to `draw_calls`.
bool painter_paint(Painter *painter, PaintJob job, int *draw_calls, Error *error);
