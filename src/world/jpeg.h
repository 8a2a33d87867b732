// Reads what stb_image does not report about a JPEG file: its soundness, cost and orientation.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct JpegInfo {
    // stb_image trusts a file's Huffman tables, and writes past its arrays when one is too long.
    bool tables_are_valid;
    bool is_whole; // The file has its end marker. Newer stb_image decodes a truncated one.
    size_t scans;  // How many passes over the picture the file holds.

    // Cameras and phones store a photo as the sensor saw it, with an Exif tag from 1 to 8 that says
    // how to turn it. With no tag this is 1, for upright.
    int orientation;
} JpegInfo;

JpegInfo jpeg_inspect(const uint8_t *bytes, size_t size);
