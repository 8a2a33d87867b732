// Draws Dear ImGui's lists through the GL functions that glad has loaded. ImGui's own back end
// opens libGL by itself, which a system with only EGL lacks. For gui.cpp only. A zeroed GuiGl holds
// nothing; once it has drawn it owns GL objects, and their context must be current for every call.
#pragma once

#include <imgui.h>

struct GuiGl {
    unsigned program, array, vertices, indices, atlas;
    bool has_current_atlas; // Clear it when the font atlas is rebuilt.
};

// Draws over the whole of the bound framebuffer. The font atlas is the only texture.
void gui_gl_draw(GuiGl *gl, const ImDrawData *data, ImFontAtlas *atlas);

void gui_gl_free(GuiGl *gl);
