// Draws one World from one View into one rectangle of the bound framebuffer, with OpenGL 3.3 core.
// It culls, picks detail by size on screen, batches, and works relative to the eye. A Renderer owns
// its GL objects, so its context must be current for every call. It keeps copies of one world's
// meshes and images, and lets them go when it is given another world.
#pragma once

#include "panes/pane_layout.h"
#include "world/world.h"

typedef struct Renderer Renderer;

// Finds a GL function of the current context by name.
typedef void (*GlFunction)(void);
typedef GlFunction (*GlLoader)(const char *name);

// The bound framebuffer, which needs a depth buffer. Sizes are in pixels.
typedef struct Canvas {
    int width, height;
    int samples;  // 0 without multisampling.
    double scale; // Pixels to a pixel of line width: 2 on a HiDPI screen.
} Canvas;

typedef struct RenderJob {
    const World *world;
    const Pane *pane;      // The view, the area, the layer, the guides and the depth switch.
    const Pane *dimmed_by; // What this pane's camera cannot see is dimmed. May be NULL.
    Canvas canvas;
    bool wireframe;   // For every shape, whatever it asks for itself.
    bool full_detail; // Turns every short cut off, to compare against.
} RenderJob;

typedef struct RenderStats {
    int shapes; // In the world.
    int drawn;  // Left after culling.
    int draw_calls;
} RenderStats;

Renderer *renderer_create(GlLoader loader, Error *error);
void renderer_destroy(Renderer *renderer);

// The driver's name for the GPU or software rasteriser. It lasts as long as the context.
const char *renderer_device_name(void);

// Clears the pane's area to the background and draws into it. Fails only if the driver refuses a
// shader or runs out of memory.
bool renderer_draw(Renderer *renderer, const RenderJob *job, RenderStats *stats, Error *error);
