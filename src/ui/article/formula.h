// Typesets the part of TeX that the course's articles use: fractions, roots, scripts, matrices,
// brackets that grow, and the symbols in formula.c. Any other command is shown as its name. A
// formula ends at a `$`. Sizes are in pixels.
#pragma once

#include "ui/gui/gui.h"

// `above` and `below` are measured from the axis: the height of a minus sign or a fraction's bar.
typedef struct FormulaSize {
    float width, above, below;
} FormulaSize;

// `factor` is the size of its letters, as a multiple of body text's.
FormulaSize formula_measure(const char *tex, float factor);

// `at` is the left end of its axis.
void formula_draw(const char *tex, float factor, GuiColor color, GuiPoint at);
