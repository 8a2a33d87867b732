// Shares the window between the picture, the panel and the timeline, and picks the size of text.
// It needs no fonts, so the picture's size is known before anything is drawn.
#pragma once

#include "ui/panel/timeline.h"

typedef struct UiLayout {
    float scale;
    GuiBox picture, panel, timeline_box; // The last two have no area when they are not shown.
    GuiBox verdict_box; // A strip under a lesson's picture, if there is room; else it has no area.
    Timeline timeline;
} UiLayout;

// The text sizes that the user may choose, ending with NULL.
extern const char *const layout_text_sizes[];

// With no status, the picture takes the whole screen. The panel is wider for `reading` an article.
UiLayout layout_plan(const UiScreen *screen, const Status *status, const UiPreferences *preferences,
                     bool panel_open, bool reading);
