#include "world/image_orientation.h"

#include "base/memory.h"

#include <string.h>

enum { MARKER_EXIF = 0xe1, MARKER_PIXELS = 0xda, TAG_ORIENTATION = 0x112, TAG_SIZE = 12 };

typedef struct Bytes {
    const uint8_t *data;
    size_t size;
    bool little_endian;
} Bytes;

// 0 past the end.
static size_t read_number(Bytes bytes, size_t at, size_t width) {
    size_t number = 0;
    for (size_t i = 0; i < width && at + width <= bytes.size; i++)
        number = number << 8 | bytes.data[at + (bytes.little_endian ? width - 1 - i : i)];
    return number;
}

// An Exif block is a small TIFF file: a byte order, then the place of a list of tags.
static int tiff_orientation(const uint8_t *data, size_t size) {
    Bytes tiff = {data, size, data[0] == 'I'};
    size_t list = read_number(tiff, 4, 4), count = read_number(tiff, list, 2);
    for (size_t i = 0; i < count; i++) {
        size_t tag = list + 2 + i * TAG_SIZE, value = read_number(tiff, tag + 8, 2);
        if (read_number(tiff, tag, 2) == TAG_ORIENTATION && value >= 1 && value <= 8)
            return (int)value;
    }
    return 1;
}

int jpeg_orientation(const uint8_t *bytes, size_t size) {
    Bytes file = {bytes, size, false};
    if (read_number(file, 0, 2) != 0xffd8) return 1;
    for (size_t at = 2; read_number(file, at, 1) == 0xff;) {
        size_t marker = read_number(file, at + 1, 1), length = read_number(file, at + 2, 2);
        if (marker == MARKER_PIXELS || at + 2 + length > size) break;
        if (marker == MARKER_EXIF && length >= 16 && memcmp(bytes + at + 4, "Exif\0", 6) == 0)
            return tiff_orientation(bytes + at + 10, length - 8);
        at += 2 + length;
    }
    return 1;
}

void image_turn_upright(Image *image, int orientation) {
    if (orientation == 1) return;
    bool transposed = orientation >= 5;
    bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
    bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    size_t width = transposed ? image->height : image->width;
    size_t height = transposed ? image->width : image->height;
    uint8_t *upright = memory_new(width * height, 4);
    for (size_t y = 0; y < height; y++) {
        for (size_t x = 0; x < width; x++) {
            size_t column = transposed ? y : x, row = transposed ? x : y;
            if (from_right) column = image->width - 1 - column;
            if (from_bottom) row = image->height - 1 - row;
            memcpy(upright + 4 * (y * width + x), image->pixels + 4 * (row * image->width + column),
                   4);
        }
    }
    free(image->pixels);
    image->pixels = upright;
    image->width = (int)width;
    image->height = (int)height;
}
