// The text over the panes of an arranged PaneLayout: their titles and captions, the outside view's
// readout and marks, and the note. It draws into the open frame of gui.h, behind every window. Text
// scales with the panes, so a figure looks the same at any resolution.
#pragma once

#include "panes/pane_layout.h"
#include "ui/gui/gui.h"

bool pane_overlay_is_empty(const PaneLayout *panes);

// `interactive` adds hints about the mouse.
void pane_overlay_draw(const PaneLayout *panes, bool interactive);

// How far down the titles of the lowest row of panes reach.
float pane_overlay_ceiling(const PaneLayout *panes);

// How far down the picture is free of the note, and of the panes' captions and scales.
float pane_overlay_floor(const PaneLayout *panes, float picture_height);

// The overlay's larger parts, which have files of their own. Their areas must not be empty.
void matrix_readout_draw(const PaneLayout *panes, bool interactive);
void note_draw(const PaneLayout *panes);
void morph_slider_draw(const PaneLayout *panes, const Pane *outside);
void depth_legend_draw(const PaneLayout *panes, const Pane *pane);
GuiBox depth_legend_box(const PaneLayout *panes, const Pane *pane);

// Writes at the right of the note's first line. False, with nothing drawn, if there is no room to
// read it.
bool note_draw_remark(const PaneLayout *panes, GuiColor color, const char *text);
