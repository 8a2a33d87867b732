// The text that goes with a laid-out Stage: the panes' titles and captions, the inspector's readout
// and marks, and the note. It draws into the open frame of gui.h, behind every window. Text is
// sized to the area that the stage gives it, so a figure looks the same at any resolution.
#pragma once

#include "camera/stage.h"
#include "ui/gui.h"

bool stage_overlay_is_empty(const Stage *stage);

// Only one that is `interactive` says what the mouse does.
void stage_overlay_draw(const Stage *stage, bool interactive);

// Its two larger parts, for a stage that has room for them.
void stage_readout_draw(const Stage *stage, bool interactive);
void stage_note_draw(const Stage *stage);

// Writes at the right of the note's first line. False, with nothing drawn, if there is no room.
bool stage_note_draw_remark(const Stage *stage, GuiColor color, const char *text);
