// The text that goes with a laid-out PaneLayout: the panes' titles and captions, the outside view's
// readout and marks, and the note. It draws into the open frame of gui.h, behind every window. Text
// is sized to the area that the pane layout gives it, so a figure looks the same at any resolution.
#pragma once

#include "panes/pane_layout.h"
#include "ui/gui/gui.h"

bool pane_overlay_is_empty(const PaneLayout *pane_layout);

// Only one that is `interactive` says what the mouse does.
void pane_overlay_draw(const PaneLayout *pane_layout, bool interactive);

// Its two larger parts, for a pane layout that has room for them.
void matrix_readout_draw(const PaneLayout *pane_layout, bool interactive);
void note_draw(const PaneLayout *pane_layout);

// Writes at the right of the note's first line. False, with nothing drawn, if there is no room.
bool note_draw_remark(const PaneLayout *pane_layout, GuiColor color, const char *text);
