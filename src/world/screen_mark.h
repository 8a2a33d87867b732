// A line, a box or text that a scene draws flat over its picture. Places are in pixels from the top
// left. Marks are kept in a ShapeList, beside its labels.
#pragma once

#include "world/shape.h"

enum { SCREEN_MARK_LIMIT = 10000, SCREEN_TEXT_LIMIT = 1000 }; // Marks in a list; bytes in a text.

typedef enum ScreenMarkKind { MARK_LINE, MARK_BOX, MARK_TEXT, MARK_FILLED_BOX } ScreenMarkKind;

typedef struct ScreenMark {
    ScreenMarkKind kind;
    float from[2], to[2]; // A line's ends, or a box's corners. Text has only the first.
    Rgba color;
    float size;         // A line's width, or the size of text as in Label.
    float align;        // The share of a text's width that is left of `from`.
    uint32_t text;      // An offset into its list's text.
    int picture_height; // That its pixels are for; 0 for whatever is shown.
    uint8_t layer;      // As in Shape.
} ScreenMark;
