// The track of a whole take, worked out in the background whenever it goes out of date. Where
// `draw` makes that slow and has no say in where the camera goes, a sketch that leaves it out comes
// first, so that the path keeps up with a slider. A TakePreview owns its track; {0} has none.
#pragma once

#include "session/runs/load_run.h"
#include "session/runs/worker.h"
#include "session/tracks/track.h"

typedef struct TakePreview {
    Worker worker;      // Ask it when the track goes out of date.
    FrameTiming timing; // Of the last run to start.
    Track track;
    double good_until;    // How far into the take the script ran without failing, in seconds.
    uint64_t motion_hash; // Of the run that made the track.
    bool sketched;        // The track is a sketch, and the full run is still to come.
    bool confirming;      // The full run of a sketch is under way.
    bool sketch_misleads; // The last sketch differed from its full run, or saved no time.
    double sketch_seconds, full_seconds; // What the last of each cost.
} TakePreview;

// Empties it, and asks for a run.
void take_preview_clear(TakePreview *preview);

// False if a run is left going.
bool take_preview_free(TakePreview *preview);

// Takes in a run that ends within `patience` seconds of its start; true if there was one.
bool take_preview_collect(TakePreview *preview, double patience);

bool take_preview_is_due(const TakePreview *preview);

// Takes over a load that is planned for a take, and plays all of that take in it.
void take_preview_start(TakePreview *preview, LoadRun load);

bool take_preview_is_behind(const TakePreview *preview);
