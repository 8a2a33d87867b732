// The strip under the picture: a take's controls, and below them its plots and its score.
#pragma once

#include "ui/pass.h"

// Which of its two parts show. With neither, there is no strip.
typedef struct Timeline {
    bool transport, plots;
} Timeline;

// In multiples of gui_em.
float timeline_height(Timeline timeline);

void timeline_show(Timeline timeline, Pass *pass, GuiBox box);
