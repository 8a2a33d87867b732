// The world's labels, projected into each pane. They face the viewer, keep their size on screen,
// and show through shapes.
#pragma once

#include "camera/stage.h"
#include "world/world.h"

bool labels_are_empty(const World *world);
void labels_draw(const Stage *stage, const World *world);
