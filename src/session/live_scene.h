// The scene on screen. It is only ever replaced by one that a LoadRun has brought through its first
// frame, so a bad save changes nothing. A LiveScene owns its scene, and borrows the rest.
#pragma once

#include "session/open_scene.h"
#include "session/runs/load_run.h"

typedef struct LiveScene {
    const RunContext *context;
    OpenScene *open;
    Scene *scene;
    Viewport viewport;
    Viewport take_viewport; // For a take with no size of its own, so that all its runs agree.
    bool blank;             // No load has worked, and `scene` is a grid that stands in.
    bool editing;           // Edit mode is on, so loads record origins.
    bool undrawn;           // The scene has been changed since its last step.
    bool changed;           // The window has something new to show.
    Problem problem;        // An error while running.
} LiveScene;

// Its files as they were loaded, with the present tuning.
SceneSnapshot live_snapshot(const LiveScene *live);

// These begin a run, and take over the snapshot. The first leaves `step` and `release` unset.
Run live_plan_run(const LiveScene *live, SceneSnapshot snapshot);
LoadRun live_plan_load(const LiveScene *live, SceneSnapshot snapshot, bool from_present_state);
LoadRun live_plan_take(const LiveScene *live, SceneSnapshot snapshot, TakeCue cue);

// To be released with free; or NULL, with a notice that says why.
char *live_save_state(const LiveScene *live);

// Brings a scene that was loaded from a state up to the present one, since the live scene has run
// on meanwhile. False, with the run's error set, if the run's scene is of no use.
bool live_catch_up(const LiveScene *live, LoadRun *load);

// Takes the run's scene in place of the present one.
void live_swap(LiveScene *live, LoadRun *load);
void live_show_blank(LiveScene *live);

// Steps a scene that is on screen, the live one or a ghost's, and notes any change of picture.
bool live_step_shown(LiveScene *live, Scene *scene, const Input *input, double dt, Error *error);

// These two report an error as the scene's `problem`. If `quiet`, what it prints is dropped.
void live_step(LiveScene *live, const Input *input, double dt, bool quiet);
void live_redraw(LiveScene *live, Viewport viewport);
