// Somewhere to draw: colour and 24 bits of depth. A zeroed Framebuffer stands for the window's own;
// framebuffer_fit turns it into one off screen, which owns its GL objects. Sizes are in pixels.
#pragma once

#include "base/color.h"

#include <stdint.h>

typedef struct Framebuffer {
    unsigned name, color, depth;
    int width, height, samples;
} Framebuffer;

// As many samples as the driver has, up to those wanted; 0 for one or none.
int framebuffer_samples(int wanted);

// Gives it this size unless it has it already. Fails if that is more than the driver can hold.
bool framebuffer_fit(Framebuffer *framebuffer, int width, int height, int samples, bool has_depth,
                     Error *error);
void framebuffer_free(Framebuffer *framebuffer);

void framebuffer_bind(const Framebuffer *framebuffer);

// Fills the bound one.
void framebuffer_clear(Color color);

// Averages the samples of one into another, which is left bound. They go so far from its top left
// corner.
void framebuffer_resolve(const Framebuffer *from, const Framebuffer *to, int x, int y);

// Waits until GL has drawn everything that it has been given.
void framebuffer_finish(void);

// The pixels of one without samples: 4 bytes each, bottom row first. Release them with free.
uint8_t *framebuffer_read(const Framebuffer *framebuffer);
