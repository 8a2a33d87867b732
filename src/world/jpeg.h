// What must be known of a JPEG file that stb_image does not tell.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct JpegSurvey {
    // stb_image trusts a file's Huffman tables, and writes past its arrays when one is too long.
    bool tables_are_sound;
    bool is_whole; // It has its end marker. Newer releases of stb_image would show a part.
    size_t scans;  // How many passes over the picture it holds.

    // Cameras and phones store a photo as the sensor saw it, with an Exif tag from 1 to 8 that says
    // how to turn it. With no tag this is 1, for upright.
    int orientation;
} JpegSurvey;

JpegSurvey jpeg_survey(const uint8_t *bytes, size_t size);
