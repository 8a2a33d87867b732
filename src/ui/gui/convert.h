// Converts the other layers' rectangles and colours to gui.h's types.
#pragma once

#include "panes/pane_layout.h"
#include "ui/gui/gui.h"

static inline GuiBox gui_box_of(Area area) {
    return (GuiBox){(float)area.x, (float)area.y, (float)area.width, (float)area.height};
}

// `opacity` replaces the colour's alpha.
static inline GuiColor gui_color_of(Rgba color, uint8_t opacity) {
    return (GuiColor)color.r << 24 | (GuiColor)color.g << 16 | (GuiColor)color.b << 8 | opacity;
}
