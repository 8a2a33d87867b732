// Shares the window between the picture, the panel and the timeline, and picks the size of text.
// It needs no fonts, so the picture's size is known before anything is drawn.
#pragma once

#include "ui/panel/timeline.h"

typedef struct Layout {
    float scale;
    GuiBox picture, panel, strip; // The last two have no area when they are not shown.
    Timeline timeline;
} Layout;

// What the user may pick from, ending with NULL.
extern const char *const layout_text_sizes[];

// A figure, which has no status, is all picture.
Layout layout_plan(const UiScreen *screen, const Status *status, const Preferences *preferences,
                   bool panel_open);
