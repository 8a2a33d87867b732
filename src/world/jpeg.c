#include "world/jpeg.h"

#include <string.h>

enum {
    MARKER_TABLES = 0xc4,
    MARKER_FIRST_RESTART = 0xd0,
    MARKER_END = 0xd9,
    MARKER_PIXELS = 0xda,
    MARKER_EXIF = 0xe1,
    TABLE_HEAD = 17, // A Huffman table's id, then its number of codes of each of 16 lengths.
    TABLE_CODE_LIMIT = 256,
    TAG_ORIENTATION = 0x112,
    TAG_SIZE = 12,
};

typedef struct Bytes {
    const uint8_t *data;
    size_t size;
    bool little_endian;
} Bytes;

// The value read is 0 past the end of the data.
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

// Whether a segment is exactly filled by Huffman tables, none of them too long.
static bool tables_fit(const uint8_t *data, size_t size) {
    size_t at = 0;
    while (at + TABLE_HEAD <= size) {
        size_t codes = 0;
        for (size_t i = 1; i < TABLE_HEAD; i++) codes += data[at + i];
        if (codes > TABLE_CODE_LIMIT) return false;
        at += TABLE_HEAD + codes;
    }
    return at == size;
}

// Finds the next marker that starts a segment, passing over compressed pixels and padding. Gives
// the place of the segment's length, or 0 if there is none; then `ended` says whether the image
// ended before the file did.
static size_t next_segment(Bytes file, size_t at, bool *ended) {
    for (; at + 1 < file.size; at++) {
        uint8_t marker = file.data[at + 1];
        if (file.data[at] != 0xff || marker == 0 || marker == 0xff) continue;
        *ended = marker == MARKER_END;
        if (*ended) break;
        if (marker < MARKER_FIRST_RESTART || marker > MARKER_END) return at + 2;
    }
    return 0;
}

JpegInfo jpeg_inspect(const uint8_t *bytes, size_t size) {
    Bytes file = {bytes, size, false};
    int orientation = 1;
    size_t scans = 0;
    bool has_tables = false, sound = true, ended = false;
    for (size_t at = 0; sound && (at = next_segment(file, at, &ended));) {
        size_t marker = bytes[at - 1], length = read_number(file, at, 2);
        sound = length >= 2 && at + length <= size && (has_tables || marker != MARKER_PIXELS);
        if (sound && marker == MARKER_TABLES)
            has_tables = sound = tables_fit(bytes + at + 2, length - 2);
        if (sound && marker == MARKER_EXIF && length >= 16 &&
            memcmp(bytes + at + 2, "Exif\0", 6) == 0)
            orientation = tiff_orientation(bytes + at + 8, length - 8);
        scans += marker == MARKER_PIXELS;
        at += length;
    }
    return (JpegInfo){sound, ended, scans, orientation};
}
