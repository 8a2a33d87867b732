// Fills Dear ImGui's font atlas with only the characters that have been met so far, which keeps
// start-up quick. Those that DejaVu lacks come from the scene's fonts. For gui.cpp only.
#pragma once

extern "C" {
#include "ui/gui/fonts.h"
}

#include <imgui.h>

struct GuiAtlas {
    ImFont *fonts[ATLAS_FONTS] = {};
    ImFontGlyphRangesBuilder met[ATLAS_FONTS];
    ImVector<ImU32> baked[ATLAS_FONTS]; // `met` as it was at the last bake.
    float scale = 0;
    uint64_t scene_fonts_hash = 0;

    // ImGui's characters have 16 bits. Each wider one borrows a private-use code, in this order.
    ImVector<uint32_t> aliased;
    ImVector<char> text;   // What gui_atlas_prepare last gave.
    char missing[24] = ""; // As gui_missing_character gives it.
};

// Call it before each frame. True if it baked the atlas again.
bool gui_atlas_update(GuiAtlas *atlas, float scale, FontSet *scene_fonts);

// Whether characters have been met since the last bake.
bool gui_atlas_is_stale(const GuiAtlas *atlas);

// Notes the characters of `text`, which a face has from the next frame on. Returns the text as
// ImGui is to get it, which lasts until the next call.
const char *gui_atlas_prepare(GuiAtlas *atlas, int face, const char *text);
