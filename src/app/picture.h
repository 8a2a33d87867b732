// Turns a frame's panes into render passes, for the window, `shot` and `bench`. A Picture owns a
// Renderer and its framebuffers, so its GL context must be current for every call.
#pragma once

#include "panes/pane_layout.h"
#include "render/quality.h"
#include "render/renderer.h"

typedef struct Picture Picture;

typedef struct PictureConfig {
    GlLoader loader;
    int samples;   // More than the driver has gives as many as it has.
    bool windowed; // Ends up in the window, which needs 24 bits of depth and no samples of its own.
} PictureConfig;

typedef struct PictureFrame {
    const World *world;
    const PaneLayout *pane_layout; // Laid out. What its panes leave uncovered is dark grey.
    int width, height;             // Of the whole framebuffer, in pixels.
    double scale;                  // The window's content scale, which widens lines; 0 counts as 1.
    bool wireframe;
    bool full_detail;
    bool transparent; // Leaves out the background.
    bool may_repeat;  // It is likely to be just like the last, which is then copied.
    Quality quality;  // Only a window may lower it.
} PictureFrame;

Picture *picture_create(PictureConfig config, Error *error);
void picture_destroy(Picture *picture);

// Leaves the finished frame bound, with no multisampling, ready for the overlay and the swap.
bool picture_draw(Picture *picture, const PictureFrame *frame, Error *error);

// Of the last frame, summed over its panes.
RenderStats picture_stats(const Picture *picture);

// Whether the processor does the drawing, with no GPU.
bool picture_is_software(const Picture *picture);

// Waits until GL has drawn everything that it has been given.
void picture_finish(Picture *picture);

// The last frame and whatever has been drawn over it. In a window, call it before the swap. Release
// its pixels with free.
Image picture_read(Picture *picture);

// The same as the bytes of a PNG file. Release them with free.
void *picture_png(Picture *picture, size_t *size);
