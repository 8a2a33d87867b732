// The track of a whole take, which is worked out again whenever it goes out of date. Where `draw`
// makes that slow and has no say in where the camera goes, a sketch that leaves it out comes first,
// so that the path can keep up with a slider. A Forecast owns its track, and {0} is an empty one.
#pragma once

#include "lab/worker.h"

typedef struct Forecast {
    Worker worker;   // Ask it when the track goes out of date.
    Cadence cadence; // Of the last run to start.
    Track track;
    double good_until;    // How far into the take the script ran without failing, in seconds.
    bool sketched;        // The track is a sketch, and the full run is still to come.
    bool confirming;      // The full run of a sketch is under way.
    bool sketch_misleads; // The last one differed from its full run, or saved no time.
    double sketch_seconds, full_seconds; // What the last of each cost.
} Forecast;

// Empties it, and asks for a run.
void forecast_clear(Forecast *forecast);

// Takes in a run that ends within `patience` of its start; true if there was one.
bool forecast_collect(Forecast *forecast, double patience);

bool forecast_is_due(const Forecast *forecast);

// Takes over a run that has its recipe and its surroundings, and plays the take in it.
void forecast_start(Forecast *forecast, Run run, const Take *take);

bool forecast_is_behind(const Forecast *forecast);
