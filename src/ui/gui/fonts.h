// The built-in fonts that gui_atlas.cpp bakes: one for each GuiFont, then several sizes of the body
// font, from which text of any size is scaled down. Sizes are in pixels.
#pragma once

#include "base/embedded.h"
#include "ui/gui/gui.h"

enum { ATLAS_FONTS = GUI_FONTS + 5 };

typedef struct FontSpec {
    const EmbeddedFile *file;
    float size;       // As it is shown.
    float baked_size; // Less for a huge one, or the atlas would outgrow any texture.
    bool snaps;       // Glyphs snap to whole pixels, which is sharpest for unscaled text.
    int oversampling;
} FontSpec;

// At the screen's scale, which is 1 on an ordinary one.
FontSpec font_spec(int index, float scale);

// The index of the best face for body text of `factor` times the usual size.
int font_for_factor(float factor);
