// The typefaces that gui.cpp bakes into its atlas: one for each GuiFont, and then a ladder of sizes
// from which text of any size is scaled down. Sizes are in pixels.
#pragma once

#include "base/embedded.h"
#include "ui/gui/gui.h"

enum { FACE_COUNT = GUI_FONTS + 5 };

typedef struct Face {
    const EmbeddedFile *file;
    float size;       // As it is shown.
    float baked_size; // Less for a huge one, or the atlas would outgrow any texture.
    bool snaps;       // To whole pixels, which is sharpest for text that is never scaled.
    int oversampling;
} Face;

// At the screen's scale, which is 1 on an ordinary one.
Face face_at(int index, float scale);

// The index of the best face for body text of `factor` times the usual size.
int face_for_factor(float factor);
