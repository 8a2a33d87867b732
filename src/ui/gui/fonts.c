#include "ui/gui/fonts.h"

#include <math.h>

#define LARGEST_BAKED 192

extern const EmbeddedFile embedded_fonts[];

static const float sizes[ATLAS_FONTS] = {17, 15, 20, 17, 16, 13, 17, 22, 30, 44};

static const char *file_name(int index) {
    if (index == GUI_BOLD) return "DejaVuSans-Bold.ttf";
    return index == GUI_MONO ? "DejaVuSansMono.ttf" : "DejaVuSans.ttf";
}

FontSpec font_spec(int index, float scale) {
    float size = roundf(sizes[index] * scale);
    bool named = index < GUI_FONTS;
    return (FontSpec){
        .file = embedded_find(embedded_fonts, file_name(index)),
        .size = size,
        .baked_size = fminf(size, LARGEST_BAKED),
        .snaps = named,
        .oversampling = named || 2 * size > LARGEST_BAKED ? 1 : 2,
    };
}

int font_for_factor(float factor) {
    if (factor == 1) return GUI_BODY;
    int index = GUI_FONTS;
    while (index < ATLAS_FONTS - 1 && sizes[index] < factor * sizes[GUI_BODY]) index++;
    return index;
}
