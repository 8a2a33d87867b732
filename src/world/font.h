// The font files that a scene names, for characters that the built-in font lacks. FreeType reads
// them, since stb_truetype trusts every offset in a file. Use a FontSet from one thread at a time.
#pragma once

#include "base/error.h"

#include <stdint.h>

typedef struct FontSet FontSet;

FontSet *font_set_create(void);
void font_set_destroy(FontSet *fonts);

// Adds a TrueType or OpenType font, or the first of a collection. `bytes` must outlast the set.
bool font_set_add(FontSet *fonts, const char *name, const void *bytes, size_t size, Error *error);

// The same for any two sets made of the same files; 0 for NULL.
uint64_t font_set_hash(const FontSet *fonts);

// A character's picture, in pixels.
typedef struct Glyph {
    const uint8_t *coverage; // From the top row down. It lasts until the next glyph is rendered.
    int width, height, stride;
    int left, top; // Of its top left corner, right of and above the pen on the baseline.
    float advance;
} Glyph;

// From the first font that has the character, with an em of `size` pixels; false if none has.
bool font_set_render(FontSet *fonts, uint32_t code_point, float size, Glyph *glyph);
