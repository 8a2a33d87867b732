// What `split`, `inspect` and `note` have asked for (bind_stage.c), from which each step brings the
// scene's Stage up to date (stage_binding.c). Only those two files include this.
#pragma once

#include "camera/ticker.h"
#include "camera/trail.h"
#include "script/areas.h"

// What stands behind one of the stage's panes.
typedef struct Seat {
    Camera *camera;                   // NULL for whichever camera is active.
    bool repeats;                     // An earlier pane shows the same camera, and steps it.
    Ticker ticker;                    // With no rate, the camera keeps the scene's.
    char caption[PANE_TEXT_CAPACITY]; // So far in this step.
    int camera_ref, draw_ref;         // In the registry, or LUA_NOREF.
} Seat;

typedef struct StageBinding {
    Seat seats[STAGE_CAMERA_LIMIT];
    Trail trails[STAGE_CAMERA_LIMIT];
    bool split;
    bool ignores_rates;
    Seat *drawing; // Whose `draw` is running, or NULL.

    Inspection asked; // By every call of `inspect` so far.
    int outside_draw_ref;

    char live_note[NOTE_CAPACITY]; // So far in this step.
    int most_live_lines;

    Input input; // This step's, as the cameras get it.
} StageBinding;
