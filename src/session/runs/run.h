// Slow work that runs scripts, kept away from the frame loop: a load, a take's preview, an
// exercise's verdict, a survey, a search or a save. Each kind is a struct on the heap that starts
// with a Run. It works in steps and can be resumed, so either a thread or the frames of a browser
// can drive it. A run owns all that it points to but its context.
#pragma once

#include "session/console.h"
#include "session/runs/scene_snapshot.h"

// What all the runs of a session share. It does not change, and must outlive them.
typedef struct RunContext {
    char base_folder[PATH_CAPACITY]; // As in SceneConfig.
    const char **folders;            // Further ones that scenes may read: an stb_ds array.
    SceneLimits limits;
    bool no_ui;
    Console *console;
} RunContext;

typedef struct Run Run;
struct Run {
    // Does the next piece of the work, such as a load or one frame. False once there is no more.
    bool (*step)(Run *run);
    void (*release)(Run *run); // Frees what the kind has added to this struct; may be NULL.

    const RunContext *context;
    SceneSnapshot snapshot;
    Image *images;      // Decoded already, and shared with another scene: an stb_ds array.
    ModelFile **models; // The same for models.
    atomic_bool cancel; // Any thread may set it to make the run end soon.
    bool is_long;       // With no thread, it is given a larger share of each frame.
    double seconds;     // Real time spent in run_advance.
};

// Takes steps, at least one, until the run ends or clock_now passes `deadline`. True if it ended.
bool run_advance(Run *run, double deadline);

void run_free(Run *run);

// The start of a run within this one, which borrows its files and tuning and must not be freed.
Run run_borrow(const Run *run);

// For a scene that the run may cancel. Unless `aloud`, what the scene prints is dropped.
SceneHost run_host(const Run *run, bool aloud);

// For loading the snapshot's files, with none of its tuning.
SceneConfig run_scene_config(const Run *run, bool aloud);
