// Draws an ordered list of passes. For each, collect/ culls, picks detail and batches without GL,
// and gl/ draws the result with only what OpenGL 3.3 and OpenGL ES 3.0 (WebGL 2) share. A Renderer
// owns its GL objects, so its context must be current for every call.
#pragma once

#include "render/pass.h"

typedef struct Renderer Renderer;

// Finds a GL function of the current context by name.
typedef void (*GlFunction)(void);
typedef GlFunction (*GlLoader)(const char *name);

typedef struct RenderStats {
    int shapes;            // In the last pass's world.
    int drawn, draw_calls; // Summed over the passes; `drawn` counts the shapes left after culling.
    int casters;  // How many shapes went into shadow maps, whose draw calls are not counted.
    int programs; // How many the renderer has compiled so far.
} RenderStats;

Renderer *renderer_create(GlLoader loader, Error *error);
void renderer_destroy(Renderer *renderer);

// The driver's name for the GPU or software rasteriser. It lasts as long as the context.
const char *renderer_device_name(void);

// Whether the processor does the drawing, with no GPU.
bool renderer_is_software(const Renderer *renderer);

// Clears each pass's target and draws into it. The worlds' meshes and images stay in GL until a
// call without that world, and each place in the list keeps its shadow maps and samples. Fails only
// if the driver refuses a shader or runs out of memory.
bool renderer_draw(Renderer *renderer, const RenderPass *passes, int count, RenderStats *stats,
                   Error *error);
