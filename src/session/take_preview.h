// The track of a whole take, which is worked out again whenever it goes out of date. Where `draw`
// makes that slow and has no say in where the camera goes, a sketch that leaves it out comes first,
// so that the path can keep up with a slider. A TakePreview owns its track, and {0} is an empty
// one.
#pragma once

#include "session/worker.h"

typedef struct TakePreview {
    Worker worker;            // Ask it when the track goes out of date.
    FrameTiming frame_timing; // Of the last run to start.
    Track track;
    double good_until;    // How far into the take the script ran without failing, in seconds.
    bool sketched;        // The track is a sketch, and the full run is still to come.
    bool confirming;      // The full run of a sketch is under way.
    bool sketch_misleads; // The last one differed from its full run, or saved no time.
    double sketch_seconds, full_seconds; // What the last of each cost.
} TakePreview;

// Empties it, and asks for a run.
void take_preview_clear(TakePreview *take_preview);

// Takes in a run that ends within `patience` of its start; true if there was one.
bool take_preview_collect(TakePreview *take_preview, double patience);

bool take_preview_is_due(const TakePreview *take_preview);

// Takes over a run that has its snapshot and its surroundings, and plays the take in it.
void take_preview_start(TakePreview *take_preview, Run run, const Take *take);

bool take_preview_is_behind(const TakePreview *take_preview);
