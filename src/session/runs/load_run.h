// The run that loads a scene in a fresh Lua state, gives it its tuning, makes its first frame and
// plays as much of a take as is asked. Every reload, rewind, preview and ghost starts as one of
// these, which is why they agree.
#pragma once

#include "input/take_player.h"
#include "session/runs/run.h"

// A moment in a take, which it borrows.
typedef struct TakeCue {
    const Take *take; // NULL for none.
    FrameTiming timing;
    double position; // In seconds.
} TakeCue;

typedef enum LoadStart {
    LOAD_FROM_SCRATCH,
    LOAD_FROM_STATE, // Its first frame is only a trial, and leaves no trace.
    LOAD_FROM_TAKE,
} LoadStart;

typedef struct LoadRun {
    Run run;
    LoadStart start;
    Viewport viewport;
    bool records_origins;
    bool aloud;  // Shows what the load and the first frame print. A take is always played quietly.
    char *state; // For LOAD_FROM_STATE.
    Take take;   // For LOAD_FROM_TAKE, as are the next two.
    FrameTiming timing;
    double until;

    // The results.
    Scene *scene; // Even if it did not load, for the sake of its files.
    bool loaded;  // And got through its first frame.
    bool failed;  // Then or later, as `error` says.
    bool undrawn; // The scene has been changed since its last step.
    Error error;
    TakePlayer replay;
} LoadRun;

// One that starts from scratch. It takes over what `run` owns.
LoadRun load_run_make(Run run, Viewport viewport);

// The steps of a LoadRun, for a kind of run that extends it. The first call loads, and each later
// one plays a frame of the take. False if the load failed or no frame was left.
bool load_run_next(LoadRun *load);
void load_run_release(Run *run);

// Moves the replay out of the run, to carry on in the take that the run's own is a copy of.
TakePlayer load_run_hand_over_replay(LoadRun *load, const Take *original);

// Steps by no time and with no input, to draw the scene anew, and then puts its state back.
bool scene_redraw(Scene *scene, Viewport viewport, Error *error);
