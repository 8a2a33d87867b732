// One series against time, with the ghost's curve behind the present one. A few spikes far above
// the rest run off the scale, so that they do not flatten the curve.
#pragma once

#include "session/status.h"
#include "ui/gui/gui.h"

typedef struct Plot {
    const Series *series;
    double start, end; // The times at its left and right edges.
    double now;        // The time whose values it prints.
    bool playhead;     // Whether a line marks that time.
} Plot;

typedef struct PlotDrawn {
    GuiBox span;  // The part of the box that the curves span.
    double spike; // The farthest value that is off the scale, or 0.
} PlotDrawn;

PlotDrawn plot_draw(const Plot *plot, GuiBox box);
