// Decides when the scene must be loaded, and loads it in the background. There are two kinds of
// load, which may be under way at once. A *reload* reads the files, when one is saved or another
// scene is opened. A *rerun* runs the files that already work again: for a tune that is read while
// loading, for a restart, and to reach a moment of a take. {0} is an idle Loader.
#pragma once

#include "session/live_scene.h"
#include "session/runs/worker.h"
#include "session/watch.h"

// Each reason includes those before it.
typedef enum RerunReason {
    RERUN_TO_CUE, // Nothing has changed, but the take needs the scene at another moment.
    RERUN_TO_RETUNE,
    RERUN_TO_RESTART,
} RerunReason;

typedef struct Loader {
    Watch watch;
    Worker reload;
    OpenScene *opening; // The other scene that the reload is to open, or NULL.
    bool from_scratch;  // The reload is to start from time 0.
    bool after_save;    // It follows a save, and is not a retry of files that failed.
    bool awaiting_rest; // Of a save that looks half written.
    bool goes_first;    // No rerun starts until it has ended.
    Problem problem;    // With the files as they are on disk.

    Worker rerun;
    RerunReason reason; // The strongest pending reason to rerun the scene.
} Loader;

// False if a run is left going.
bool loader_free(Loader *loader);

// ---- Reloads

// Reloads from scratch: another scene, or with NULL the live one's.
void loader_open(Loader *loader, OpenScene *other);

// Tries files that failed to load again, since they may work with other values or from time 0.
void loader_retry(Loader *loader, bool from_scratch);

// Reloads before any rerun. Use it when the text and the tuning have changed together, since a
// rerun of the earlier text would drop tuned values.
void loader_reload_first(Loader *loader);

// Looks for saves. `elapsed` is the real seconds since the last look. True if a file has
// changed, which cancels any reload that is under way.
bool loader_watch(Loader *loader, const LiveScene *live, double elapsed);

// Starts a reload if one is due; true if so.
bool loader_start_reload(Loader *loader, const LiveScene *live);

// A reload that ends within `patience` seconds of its start, for the caller to free; else NULL.
// `*opened` is then the other scene that it is of, or NULL.
LoadRun *loader_take_reload(Loader *loader, const LiveScene *live, double patience,
                            OpenScene **opened);

// ---- Reruns

// Asks for one. A quick one that is under way finishes first.
void loader_ask_rerun(Loader *loader, RerunReason reason);

// Drops the one under way, which is of other files or other input, and asks for another if a reason
// is pending or the scene is `for_take`.
void loader_redo_rerun(Loader *loader, bool for_take);

// Starts a rerun if one is due, to the cue if that has a take; true if so.
bool loader_start_rerun(Loader *loader, const LiveScene *live, TakeCue cue);

// As loader_take_reload. `*reason` is what the rerun was for.
LoadRun *loader_take_rerun(Loader *loader, double patience, RerunReason *reason);
