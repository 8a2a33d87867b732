#include "world/font.h"

#include "base/memory.h"
#include "math/hash.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

enum { SUBPIXELS = 64 }; // FreeType's distances are in these parts of a pixel.
enum { WIDEST_EMS = 8 }; // A larger glyph comes from a damaged file.

struct FontSet {
    FT_Library library;
    FT_Face *faces; // An stb_ds array.
    uint64_t hash;
};

FontSet *font_set_create(void) {
    FontSet *fonts = memory_new(1, sizeof *fonts);
    FT_Init_FreeType(&fonts->library); // If it fails, so does font_set_add.
    return fonts;
}

void font_set_destroy(FontSet *fonts) {
    if (!fonts) return;
    FT_Done_FreeType(fonts->library);
    arrfree(fonts->faces);
    free(fonts);
}

bool font_set_add(FontSet *fonts, const char *name, const void *bytes, size_t size, Error *error) {
    FT_Face face;
    if (FT_New_Memory_Face(fonts->library, bytes, (FT_Long)size, 0, &face) != 0)
        return error_set(error, "'%s' is not a TrueType or OpenType font, or is damaged", name);
    if (!FT_IS_SCALABLE(face) || !face->charmap)
        return error_set(error, "the font '%s' has no outlines of Unicode characters", name);
    arrput(fonts->faces, face);
    fonts->hash = hash_bytes(fonts->hash, bytes, size);
    return true;
}

uint64_t font_set_hash(const FontSet *fonts) {
    return fonts ? fonts->hash : 0;
}

static bool render(FT_Face face, uint32_t code_point, float size) {
    FT_UInt index = FT_Get_Char_Index(face, code_point);
    FT_F26Dot6 em = (FT_F26Dot6)(size * SUBPIXELS);
    if (index == 0 || FT_Set_Char_Size(face, 0, em, 0, 0) != 0 ||
        FT_Load_Glyph(face, index, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0)
        return false;
    FT_BBox box;
    FT_Outline_Get_CBox(&face->glyph->outline, &box);
    return box.xMax - box.xMin <= WIDEST_EMS * em && box.yMax - box.yMin <= WIDEST_EMS * em &&
           FT_Render_Glyph(face->glyph, FT_RENDER_MODE_NORMAL) == 0;
}

bool font_set_render(FontSet *fonts, uint32_t code_point, float size, Glyph *glyph) {
    for (int i = 0; i < arrlen(fonts->faces); i++) {
        if (!render(fonts->faces[i], code_point, size)) continue;
        FT_GlyphSlot slot = fonts->faces[i]->glyph;
        *glyph = (Glyph){
            .coverage = slot->bitmap.buffer,
            .width = (int)slot->bitmap.width,
            .height = (int)slot->bitmap.rows,
            .stride = slot->bitmap.pitch,
            .left = slot->bitmap_left,
            .top = slot->bitmap_top,
            .advance = (float)slot->advance.x / SUBPIXELS,
        };
        return true;
    }
    return false;
}
