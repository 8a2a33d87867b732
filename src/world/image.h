// Decoded PNG, JPEG and WebP files. An image never changes, so its pixels are shared by any number
// of owners, on any threads, and each of them frees it.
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
    bool opaque; // Ignore its alpha.
} ImageFile;

// Whether it starts as a PNG, a JPEG or a WebP does.
bool image_has_known_format(ImageFile file);

// Decodes a file, upright as a photo viewer shows it, or shares its image if the array `known` has
// it. A side over the limit, or over `room` pixels, is refused before decoding.
bool image_open(Image *image, ImageFile file, const Image *known, size_t room, Error *error);

void image_free(Image *image);

// For stb_ds arrays of images: a new array that shares every image, and the freeing of an array.
Image *images_share(const Image *images);
void images_free(Image *images);

// The index of the image with that revision, or -1.
ptrdiff_t images_find(const Image *images, uint64_t revision);
