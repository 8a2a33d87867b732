// Colours as people write them: sRGB channels from 0 to 1, and an alpha that is not premultiplied.
#pragma once

#include "base/error.h"

#include <stdint.h>

typedef struct Color {
    double r, g, b, a;
} Color;

static inline bool color_same_rgb(Color a, Color b) {
    return a.r == b.r && a.g == b.g && a.b == b.b;
}

// Reads a CSS name in any letter case, "#rgb", "#rrggbb" or "#rrggbbaa".
bool color_parse(const char *text, Color *color, Error *error);

// From 0xRRGGBBAA.
Color color_from_rgba(uint32_t rgba);

// The CSS names in alphabetical order; NULL past the last.
const char *color_name(int index);

// One sRGB channel in linear light.
double color_to_linear(double channel);
