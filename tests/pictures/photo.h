// Draws scenes off screen and measures the pictures. A group of tests shares one Darkroom, which
// holds the driver to OpenGL 3.3. Pixels count from the top left, and any failure fails the test.
#pragma once

#include "render/renderer.h"
#include "support/scratch.h"
#include "support/testing.h"

typedef struct Darkroom Darkroom;

// For cmocka_run_group_tests. A test's `*state` is then the Darkroom.
int darkroom_open(void **state);
int darkroom_close(void **state);

// The folder that its scenes are in.
Scratch *darkroom_folder(Darkroom *darkroom);

typedef struct Exposure {
    int width, height;
    int samples;
    bool wireframe, depth, outside, full_detail;
} Exposure;

#define SMALL_PICTURE .width = 320, .height = 240

typedef struct Photo {
    int width, height;
    const Rgba *pixels; // Owned by the Darkroom.
    RenderStats stats;
} Photo;

// The first frame of the scene whose text `format` gives.
Photo photo_take(Darkroom *darkroom, Exposure exposure, const char *format, ...) PRINTF_LIKE(3);

// Its first `count` frames, which are 0.1 s apart.
void photo_film(Darkroom *darkroom, Exposure exposure, const char *source, Photo *photos,
                int count);

Rgba photo_at(const Photo *photo, double x, double y);

// The largest difference in red, green or blue.
int color_gap(Rgba a, Rgba b);

// How many pixels are within `tolerance` of a colour.
int photo_count(const Photo *photo, Rgba color, int tolerance);

// How many pixels of either differ by more than `tolerance` from anything that the other has within
// a pixel of that place.
int photo_strays(const Photo *a, const Photo *b, int tolerance);

// The mean of color_gap over all pixels.
double photo_mean_gap(const Photo *a, const Photo *b);

#define RGB(r, g, b) ((Rgba){r, g, b, 255})

#define assert_color(actual, expected, tolerance)                                                  \
    assert_near(color_gap(actual, expected), 0, tolerance)
