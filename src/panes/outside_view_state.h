// The fields of an OutsideView. outside_view.c keeps the switches and makes the pane layout that is
// shown, and outside_view_mouse.c routes the mouse by that pane layout.
#pragma once

#include "camera/camera.h"
#include "panes/outside_view.h"

// Who has the mouse from when a button goes down until all are up.
typedef enum MouseOwner {
    OWNER_NOBODY,
    OWNER_SCENE,
    OWNER_OUTSIDE_VIEW,
    OWNER_MORPH_SLIDER
} MouseOwner;

struct OutsideView {
    Inspection asked; // The scene's request, when it was last shown.
    Inspection now;   // That request, with the user's toggles applied.
    int chosen;       // The pane that the user last clicked in, or -1.

    Camera orbit;
    bool orbit_placed;
    double placed_distance; // Of the orbit, before the user zoomed it.
    Vec3 anchor;            // The last position of the point that the orbit follows.
    Input orbit_input;

    Area scene_areas[PANE_LIMIT]; // The scene's own layout.
    PaneLayout shown;
    Shape *guides; // An stb_ds array.

    InputState mouse;
    MouseOwner owner;
    double travel; // Pixels that the mouse has moved since a button went down.
};
