#include "ui/gui/gui_atlas.h"

extern "C" {
#include "world/font.h"
}

#include <imgui_internal.h>

#include <cmath>
#include <cstdio>
#include <cstring>

enum {
    TEXT_LIMIT = 12000,   // Bytes. One call's vertices must fit 16-bit indices.
    FIRST_ALIAS = 0xE000, // Private-use codes that DejaVu leaves free.
    ALIAS_COUNT = 0xF00,
    AREA_LIMIT = 1 << 24, // Pixels of glyphs from the scene's fonts.
};

// ImGui sizes a font by the height of its line; this is DejaVu's em as a part of that.
static const float em_per_line = 0.859f;

// A glyph of the scene's fonts that has a place in the atlas.
struct ExtraGlyph {
    int rectangle;
    uint32_t code_point;
    float em;
};

static bool is_alias(uint32_t code) {
    return code >= FIRST_ALIAS && code < FIRST_ALIAS + ALIAS_COUNT;
}

static ImWchar code_for(GuiAtlas *atlas, uint32_t code_point) {
    if (code_point <= 0xFFFF && !is_alias(code_point)) return static_cast<ImWchar>(code_point);
    int index = static_cast<int>(atlas->aliased.find(code_point) - atlas->aliased.begin());
    if (index == ALIAS_COUNT) return IM_UNICODE_CODEPOINT_INVALID;
    if (index == atlas->aliased.Size) atlas->aliased.push_back(code_point);
    return static_cast<ImWchar>(FIRST_ALIAS + index);
}

// Reads one character, and moves `text` past it. ImGui's own reader gives up beyond 16 bits.
static uint32_t read_character(const char **text) {
    auto bytes = reinterpret_cast<const unsigned char *>(*text);
    int length = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : bytes[0] >= 0xC0 ? 2 : 1, read = 1;
    uint32_t code_point = length == 1 ? bytes[0] : bytes[0] & 0x7F >> length;
    for (; read < length && (bytes[read] & 0xC0) == 0x80; read++)
        code_point = code_point << 6 | (bytes[read] & 0x3F);
    *text += read;
    bool valid = read == length && (length == 1) == (code_point < 0x80) && code_point <= 0x10FFFF &&
                 (code_point < 0xD800 || code_point > 0xDFFF);
    return valid ? code_point : IM_UNICODE_CODEPOINT_INVALID;
}

static bool is_missing(const GuiAtlas *atlas, int face, ImWchar code) {
    return code >= 0xA0 && (atlas->baked[face][code / 32] >> code % 32 & 1) &&
           !atlas->fonts[face]->FindGlyphNoFallback(code);
}

const char *gui_atlas_prepare(GuiAtlas *atlas, int face, const char *text) {
    atlas->text.resize(3 * (TEXT_LIMIT + 2)); // A bad byte becomes a replacement mark of three.
    char *next = atlas->text.Data;
    for (const char *end = text + strnlen(text, TEXT_LIMIT); text < end;) {
        const char *start = text;
        uint32_t code_point = read_character(&text);
        ImWchar code = code_for(atlas, code_point);
        atlas->met[face].AddChar(code);
        if (!atlas->missing[0] && is_missing(atlas, face, code))
            snprintf(atlas->missing, sizeof atlas->missing, "%.*s (U+%04X)",
                     static_cast<int>(text - start), start, code_point);
        next += ImTextStrToUtf8(next, 5, &code, &code + 1);
    }
    *next = '\0';
    return atlas->text.Data;
}

bool gui_atlas_is_stale(const GuiAtlas *atlas) {
    for (int face = 0; face < ATLAS_FONTS; face++) {
        const ImVector<ImU32> &met = atlas->met[face].UsedChars, &baked = atlas->baked[face];
        if (baked.empty() || memcmp(met.Data, baked.Data, met.size_in_bytes()) != 0) return true;
    }
    return false;
}

// Each rectangle has a blank border, since ImGui packs them edge to edge.
static ImVector<ExtraGlyph> reserve_extra_glyphs(const GuiAtlas *atlas, FontSet *scene_fonts,
                                                 ImFontAtlas *texture) {
    ImVector<ExtraGlyph> extras;
    int area = 0;
    for (int face = 0; face < ATLAS_FONTS; face++) {
        ImFont *font = atlas->fonts[face];
        float em = font->FontSize * em_per_line;
        for (int code = 0; code <= 0xFFFF && area < AREA_LIMIT; code++) {
            if (!is_missing(atlas, face, static_cast<ImWchar>(code))) continue;
            uint32_t code_point = is_alias(code) ? atlas->aliased[code - FIRST_ALIAS] : code;
            Glyph glyph;
            if (!font_set_render(scene_fonts, code_point, em, &glyph)) continue;
            ImVec2 corner = {static_cast<float>(glyph.left - 1),
                             roundf(font->Ascent) - static_cast<float>(glyph.top + 1)};
            int width = glyph.width + 2, height = glyph.height + 2;
            float advance = font->ConfigData->PixelSnapH ? roundf(glyph.advance) : glyph.advance;
            int rectangle = texture->AddCustomRectFontGlyph(font, static_cast<ImWchar>(code), width,
                                                            height, advance, corner);
            extras.push_back({rectangle, code_point, em});
            area += width * height;
        }
    }
    if (area > 0) texture->TexDesiredWidth = area > AREA_LIMIT / 16 ? 4096 : 2048;
    return extras;
}

// Only a built atlas tells what DejaVu lacks, so this builds it a second time.
static void add_extra_glyphs(const GuiAtlas *atlas, FontSet *scene_fonts, ImFontAtlas *texture) {
    ImVector<ExtraGlyph> extras = reserve_extra_glyphs(atlas, scene_fonts, texture);
    if (extras.empty()) return;
    texture->Build();
    for (const ExtraGlyph &extra : extras) {
        const ImFontAtlasCustomRect *place = texture->GetCustomRectByIndex(extra.rectangle);
        Glyph glyph;
        if (!font_set_render(scene_fonts, extra.code_point, extra.em, &glyph)) continue;
        for (ptrdiff_t row = 0; row < glyph.height && glyph.width > 0; row++)
            memcpy(texture->TexPixelsAlpha8 + (place->Y + 1 + row) * texture->TexWidth + place->X +
                       1,
                   glyph.coverage + row * glyph.stride, glyph.width);
    }
}

static void bake(GuiAtlas *atlas, FontSet *scene_fonts) {
    ImFontAtlas *texture = ImGui::GetIO().Fonts;
    texture->Clear();
    texture->Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines;
    texture->TexDesiredWidth = 0;
    const ImWchar usual[] = {' ', '~', 0};
    ImVector<ImWchar> ranges[ATLAS_FONTS];
    for (int index = 0; index < ATLAS_FONTS; index++) {
        ImFontGlyphRangesBuilder &met = atlas->met[index];
        if (index < GUI_FONTS) met.AddRanges(usual);
        met.AddText(" .·…\uFFFD");
        met.BuildRanges(&ranges[index]);
        atlas->baked[index] = met.UsedChars;
        FontSpec face = font_spec(index, atlas->scale);
        ImFontConfig config;
        config.FontDataOwnedByAtlas = false;
        config.PixelSnapH = face.snaps;
        config.OversampleH = config.OversampleV = face.oversampling;
        atlas->fonts[index] = texture->AddFontFromMemoryTTF(
            const_cast<char *>(face.file->bytes), static_cast<int>(face.file->size),
            face.baked_size, &config, ranges[index].Data);
        atlas->fonts[index]->Scale = face.size / face.baked_size;
    }
    texture->Build();
    if (scene_fonts) add_extra_glyphs(atlas, scene_fonts, texture);
}

bool gui_atlas_update(GuiAtlas *atlas, float scale, FontSet *scene_fonts) {
    uint64_t hash = font_set_hash(scene_fonts);
    atlas->missing[0] = '\0';
    if (scale == atlas->scale && hash == atlas->scene_fonts_hash && !gui_atlas_is_stale(atlas))
        return false;
    atlas->scale = scale;
    atlas->scene_fonts_hash = hash;
    bake(atlas, scene_fonts);
    return true;
}
