// Decoded PNG and JPEG files. An image never changes, so its pixels are shared by any number of
// owners, on any threads, and each of them frees it.
#pragma once

#include "base/error.h"

#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>

enum { IMAGE_SIDE_LIMIT = 16384 };

typedef struct Image {
    int width, height;
    uint8_t *pixels;   // sRGB and alpha, 4 bytes each, top row first: v = 0 is the top.
    bool translucent;  // Whether any pixel is less than opaque.
    uint64_t revision; // A hash of its file's bytes.
    atomic_int *owners;
} Image;

typedef struct ImageFile {
    const char *name; // For errors.
    const uint8_t *bytes;
    size_t size;
} ImageFile;

// Decodes a file, upright as a photo viewer shows it, or shares the image of that same file if the
// array `known` has it. One past the side limit, or of more than `room` pixels, is refused from its
// header alone.
bool image_open(Image *image, ImageFile file, const Image *known, size_t room, Error *error);

void image_free(Image *image);

// These are for stb_ds arrays of images. The first gives a new one that shares them all.
Image *images_share(const Image *images);
void images_free(Image *images);

// -1 if none has that revision.
ptrdiff_t images_find(const Image *images, uint64_t revision);
