// Shows a framing stage's dead zone over the picture while one of its knobs is being tuned.
#pragma once

#include "ui/pass.h"

// Draws nothing unless `pass->tuned_knob` is of such a stage, on the active camera.
void dead_zone_draw(const UiPass *pass);
