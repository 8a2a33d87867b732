// The strip under the picture: the controls of a take and of a ghost, and below them the plots and
// the score.
#pragma once

#include "ui/pass.h"

typedef struct Timeline {
    bool transport;
    int plot_rows, plot_columns; // With no rows there is no score either.
    bool score;
    float height; // In multiples of gui_em; 0 for no strip.
} Timeline;

// What fits a strip of this width in a window of this height, both in multiples of gui_em.
Timeline timeline_plan(const Status *status, const UiPreferences *preferences, float width,
                       float window_height);

// Until the user chooses, plots come with a take, a ghost, or a script that plots.
bool timeline_wants_plots(const Status *status, const UiPreferences *preferences);
void timeline_toggle_plots(UiPass *pass);

void timeline_show(Timeline timeline, UiPass *pass, GuiBox box);
