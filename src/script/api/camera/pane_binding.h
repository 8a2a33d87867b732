// What `split`, `inspect` and `note` have asked for (panes.c), from which each step brings the
// scene's PaneLayout up to date (pane_binding.c). Only those two files include this.
#pragma once

#include "camera/fixed_step.h"
#include "panes/trail.h"
#include "script/areas.h"

// What stands behind one of the pane layout's panes.
typedef struct PaneBinding {
    Camera *camera;                   // NULL for whichever camera is active.
    bool repeats;                     // An earlier pane shows the same camera, and steps it.
    FixedStep fixed_step;             // With no rate, the camera keeps the scene's.
    char caption[PANE_TEXT_CAPACITY]; // So far in this step.
    int camera_ref, draw_ref;         // In the registry, or LUA_NOREF.
} PaneBinding;

typedef struct ScenePanes {
    PaneBinding seats[PANE_CAMERA_LIMIT];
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
