// One drawing of a world from a view into a target. A RenderPass is a plain value that borrows what
// it points to. Sizes are in pixels.
#pragma once

#include "camera/view.h"
#include "render/framebuffer.h"
#include "render/quality.h"
#include "world/world.h"

typedef enum PassKind {
    PASS_COLOR,          // The lit scene.
    PASS_DEPTH_VIEW,     // Each surface's depth, shown as a colour.
    PASS_STATIC_CASTERS, // The depth of what casts shadows, over what the target holds.
    PASS_DRAWN_CASTERS,
} PassKind;

typedef struct RenderPass {
    PassKind kind;
    const World *world;
    View view;
    RenderTarget target;
    int samples; // For each pixel, from framebuffer_samples. With none, the target must have depth.

    int layer;           // Besides layer 0, the layer of the world's drawn shapes to show.
    const Shape *guides; // More shapes, which get no fog, dimming or wireframe.
    int guide_count;
    bool is_observer; // The view is not the scene's camera: no fog, and no light moves to its eye.
    const View *bright_view; // If not NULL, whatever that view cannot see is dimmed.
    double bright_aspect;    // The aspect of that view's picture.
    double crop; // From 0, which only dims, to 1, which draws nothing that that view cannot see.
    bool is_morphed; // The view distorts the world, so there is no sky: see panes/morph.h.
    bool raw_depth;  // A depth view shows the buffer's own values.

    const Vec3 *target_point; // What the camera looks at, where shadows are sharpest; or NULL.
    double caster_floor;      // In a pass of casters: see shadow/casters.h.

    double line_scale; // Pixels to a pixel of line width: 2 on a HiDPI screen.
    Quality quality;   // What has been given up for speed. `target` already reflects it.
    bool wireframe;    // For every shape, whatever it asks for itself.
    bool transparent;  // No sky: the target is cleared to alpha 0, and ends up premultiplied.
    bool full_detail;  // Turns the short cuts off, to compare against.
} RenderPass;

static inline bool pass_draws_casters(const RenderPass *pass) {
    return pass->kind == PASS_STATIC_CASTERS || pass->kind == PASS_DRAWN_CASTERS;
}

static inline bool pass_has_fog(const RenderPass *pass) {
    return pass->kind == PASS_COLOR && pass->world->fog.enabled && !pass->is_observer;
}

// Changes with anything that the pass would draw.
uint64_t pass_hash(const RenderPass *pass);
