// Decoded PNG and JPEG files. An Image owns its name and its pixels.
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum { IMAGE_SIDE_LIMIT = 16384 };

typedef struct Image {
    char *name;
    int width, height;
    uint8_t *pixels;  // sRGB and alpha, 4 bytes each, top row first: v = 0 is the top.
    bool translucent; // Whether any pixel is less than opaque.
} Image;

// Decodes a file's bytes, upright as a photo viewer shows them. An image past the side limit, or of
// more than `room` pixels, is refused from its header alone. Errors quote `name`.
bool image_decode(Image *image, const char *name, const void *bytes, size_t size, size_t room,
                  Error *error);

void image_free(Image *image);
