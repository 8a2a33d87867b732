#include "world/image.h"

#include "base/text.h"
#include "world/image_orientation.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// A private build with only the two decoders: the packaged library has every format turned on, and
// some of the others are not safe on files from strangers.
#ifndef __clang_analyzer__
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#pragma GCC diagnostic ignored "-Wunused-function" // It declares functions that it never defines.
#include <stb_image.h>

static bool refuse_unreadable(const char *name, Error *error) {
    return error_set(error, "'%s' is not a PNG or JPEG image that can be read (%s)", name,
                     stbi_failure_reason());
}

static bool check_size(const char *name, int width, int height, size_t room, Error *error) {
    if (width > IMAGE_SIDE_LIMIT || height > IMAGE_SIDE_LIMIT)
        return error_set(error, "'%s' is %d x %d pixels: the limit is 16,384 a side", name, width,
                         height);
    if ((size_t)width * height > room)
        return error_set(error, "'%s' is one texture too many: together they may take 2 GiB", name);
    return true;
}

static int big_endian(const uint8_t *bytes) {
    return (bytes[0] & 127) << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

static bool read_size(const uint8_t *bytes, size_t size, int *width, int *height) {
    // stb_image will not tell the size of a PNG that is very large.
    if (size >= 24 && memcmp(bytes, "\x89PNG", 4) == 0 && memcmp(bytes + 12, "IHDR", 4) == 0) {
        *width = big_endian(bytes + 16);
        *height = big_endian(bytes + 20);
        return true;
    }
    return stbi_info_from_memory(bytes, (int)size, width, height, NULL);
}

bool image_decode(Image *image, const char *name, const void *bytes, size_t size, size_t room,
                  Error *error) {
    *image = (Image){0};
    if (size > INT_MAX) return error_set(error, "'%s' is too large a file for an image", name);
    if (!read_size(bytes, size, &image->width, &image->height))
        return refuse_unreadable(name, error);
    if (!check_size(name, image->width, image->height, room, error)) return false;
    image->pixels = stbi_load_from_memory(bytes, (int)size, &image->width, &image->height, NULL, 4);
    if (!image->pixels) return refuse_unreadable(name, error);

    image->name = text_clone(name);
    image_turn_upright(image, jpeg_orientation(bytes, size));
    size_t count = (size_t)image->width * image->height;
    for (size_t i = 0; i < count && !image->translucent; i++)
        image->translucent = image->pixels[4 * i + 3] < 255;
    return true;
}

void image_free(Image *image) {
    free(image->name);
    free(image->pixels);
    *image = (Image){0};
}
