// Draws scenes off screen and measures the pictures. A group of tests shares one PhotoFixture,
// which holds the driver to OpenGL 3.3, or to OpenGL ES 3.0 if VANTAGE_TEST_GLES is set. Pixels
// count from the top left, and any failure fails the test.
#pragma once

#include "render/renderer.h"
#include "support/scratch.h"
#include "support/testing.h"

typedef struct PhotoFixture PhotoFixture;

// For cmocka_run_group_tests. A test's `*state` is then the PhotoFixture.
int photo_fixture_open(void **state);
int photo_fixture_close(void **state);

// The folder that its scenes are in.
Scratch *photo_fixture_folder(PhotoFixture *fixture);

typedef struct PhotoOptions {
    int width, height;
    int samples;
    bool wireframe, depth, outside, full_detail, may_repeat;
} PhotoOptions;

#define SMALL_PICTURE .width = 320, .height = 240

typedef struct Photo {
    int width, height;
    const Rgba *pixels; // Owned by the PhotoFixture.
    RenderStats stats;
} Photo;

// The first frame of the scene whose text `format` gives.
Photo photo_take(PhotoFixture *fixture, PhotoOptions options, const char *format, ...)
    PRINTF_LIKE(3);

// Its first `count` frames, which are 0.1 s apart.
void photo_film(PhotoFixture *fixture, PhotoOptions options, const char *source, Photo *photos,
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
