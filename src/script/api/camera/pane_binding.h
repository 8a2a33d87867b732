// What `split`, `inspect` and `note` have asked for (panes.c), from which each step brings the
// scene's PaneLayout up to date (pane_step.c).
#pragma once

#include "camera/camera.h"
#include "camera/fixed_step.h"
#include "panes/trail.h"
#include "script/runtime.h"

// The script's side of one of the pane layout's panes.
typedef struct PaneBinding {
    Camera *camera;                   // NULL for whichever camera is active.
    bool repeats;                     // An earlier pane shows the same camera, and steps it.
    FixedStep fixed_step;             // With no rate, the camera keeps the scene's.
    char caption[PANE_TEXT_CAPACITY]; // So far in this step.
    int camera_ref, draw_ref;         // In the registry, or LUA_NOREF.
} PaneBinding;

typedef struct ScenePanes {
    PaneBinding bindings[PANE_CAMERA_LIMIT];
    Trail trails[PANE_CAMERA_LIMIT];
    bool split;
    bool ignores_rates;
    PaneBinding *drawing; // Whose `draw` is running, or NULL.

    Inspection asked; // By every call of `inspect` so far.
    int outside_draw_ref;

    char live_note[NOTE_CAPACITY]; // So far in this step.
    int most_live_lines;

    Input input; // This step's, as the cameras get it.
} ScenePanes;

// The first pane that shows this camera, or NULL. Once the script has failed, panes hold no camera.
static inline const PaneBinding *pane_binding_of(const Scene *scene, const Camera *camera) {
    for (int i = 0; !scene->failed && i < scene->pane_layout.pane_count; i++)
        if (scene->panes->bindings[i].camera == camera) return &scene->panes->bindings[i];
    return NULL;
}

// Whether the pane steps its camera at a rate of its own.
static inline bool pane_binding_has_rate(const Scene *scene, const PaneBinding *binding,
                                         const Camera *active) {
    return binding->fixed_step.rate > 0 &&
           !(scene->panes->ignores_rates && binding->camera == active);
}
