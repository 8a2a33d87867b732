// Draws the lines, boxes and text that a scene has put over its cameras' panes.
#pragma once

#include "panes/pane_layout.h"
#include "world/world.h"

bool screen_marks_are_empty(const World *world);
void screen_marks_draw(const PaneLayout *panes, const World *world);
