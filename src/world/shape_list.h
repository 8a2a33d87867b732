// Shapes with the textures and labels that go with them: the static part of a world, one frame's
// part, or anything else to draw. A zeroed list is empty, and a list owns its arrays.
#pragma once

#include "world/screen_mark.h"
#include "world/texture.h"

// Text that faces the viewer at a constant size on screen, centred on a point.
typedef struct Label {
    Vec3 position;
    Rgba color;
    float size;    // Of the letters, as a multiple of the usual size.
    uint32_t text; // See shapes_label_text.
    uint8_t layer; // As in Shape.
} Label;

enum { TEXTURE_CACHE_SLOTS = 256 };

typedef struct ShapeList {
    Shape *shapes; // These five are stb_ds arrays.
    Texture *textures;
    Label *labels;
    ScreenMark *screen_marks;
    char *text;
    uint32_t texture_cache[TEXTURE_CACHE_SLOTS]; // Recent textures by hash, to share them.
} ShapeList;

// The texture that a Shape's `texture` names; NULL for 0.
static inline const Texture *shapes_texture(const ShapeList *list, uint32_t number) {
    return number ? &list->textures[number - 1] : NULL;
}

static inline const char *shapes_label_text(const ShapeList *list, const Label *label) {
    return list->text + label->text;
}

// Returns the number for a Shape's `texture`. Equal textures nearly always get the same one.
uint32_t shapes_add_texture(ShapeList *list, const Texture *texture);

// Copies text, and returns the offset for a label's or a mark's `text`.
uint32_t shapes_add_text(ShapeList *list, const char *text);

// Empties the list and keeps its memory.
void shapes_clear(ShapeList *list);

void shapes_free(ShapeList *list);
