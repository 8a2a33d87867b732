// One series against time, with the ghost's curve behind the present one.
#pragma once

#include "lab/status.h"
#include "ui/gui.h"

typedef struct Plot {
    const Series *series;
    double start, end; // The times at its left and right edges.
    double now;        // The time whose values it prints.
    bool playhead;     // Whether a line marks that time.
} Plot;

// Returns the part of the box that the curves span.
GuiBox plot_draw(const Plot *plot, GuiBox box);
