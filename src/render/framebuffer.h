// Colour and 24 bits of depth to draw into. A Framebuffer whose name is 0 stands for the window's;
// framebuffer_fit makes one off screen, which owns its GL objects. Sizes are in pixels.
#pragma once

#include "base/color.h"

#include <stdint.h>

typedef struct Framebuffer {
    unsigned name, color, depth;
    int width, height, samples;
} Framebuffer;

// As many samples as the driver has, up to those wanted; 0 for one or none.
int framebuffer_samples(int wanted);

// Reallocates it unless it has this size already. Fails if that is more than the driver can hold.
bool framebuffer_fit(Framebuffer *framebuffer, int width, int height, int samples, bool has_depth,
                     Error *error);
void framebuffer_free(Framebuffer *framebuffer);

void framebuffer_bind(const Framebuffer *framebuffer);

// Fills the bound framebuffer's colour.
void framebuffer_clear(Color color);

// Waits until GL has drawn everything that it has been given.
void framebuffer_finish(void);

// The pixels of a framebuffer without samples: RGBA, bottom row first. Release them with free.
uint8_t *framebuffer_read(const Framebuffer *framebuffer);

// Measured from the bottom left, as in GL.
typedef struct PixelRect {
    int x, y, width, height;
} PixelRect;

// A rectangle of a framebuffer, measured in the same way.
typedef struct RenderTarget {
    const Framebuffer *framebuffer;
    int x, y, width, height;
} RenderTarget;

// Binds its framebuffer, and limits drawing and clearing to the rectangle.
void render_target_bind(RenderTarget target);

// Limits drawing and clearing to a part of the bound target, measured from its own corner.
void render_target_limit(RenderTarget target, PixelRect part);

// Copies a part of a framebuffer to the same part of the target, averaging any samples. WebGL 2
// can do that only if the target starts at (0, 0).
void render_target_copy(RenderTarget target, const Framebuffer *from, PixelRect part);

// Fills the rectangle with all of a framebuffer that has no samples.
void render_target_fill(RenderTarget target, const Framebuffer *from);
