// The text that goes with a laid-out Stage: the panes' titles and captions, the inspector's readout
// and marks, and the note. It draws into the open frame of gui.h, behind every window.
#pragma once

#include "camera/stage.h"
#include "world/world.h"

bool stage_overlay_is_empty(const Stage *stage);
void stage_overlay_draw(const Stage *stage);
