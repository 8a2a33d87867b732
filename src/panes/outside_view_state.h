// The inside of an OutsideView. outside_view.c keeps the switches and makes the pane layout that is
// shown, and outside_view_mouse.c routes the mouse by that pane layout.
#pragma once

#include "camera/camera.h"
#include "panes/outside_view.h"

// Who has the mouse from when a button goes down until all are up.
typedef enum Owner { OWNER_NOBODY, OWNER_SCENE, OWNER_INSPECTOR } Owner;

struct OutsideView {
    Inspection asked; // By the scene, when it was last shown.
    Inspection now;
    int chosen; // The pane that the user last clicked in, or -1.

    Camera orbit;
    bool orbit_placed;
    Vec3 anchor; // What the orbit follows, where it last was.
    Input orbit_input;

    Area scene_areas[PANE_LAYOUT_PANE_LIMIT]; // The scene's own layout.
    PaneLayout shown;
    Shape *guides; // An array.

    InputState mouse;
    Owner owner;
    double travel; // Of the mouse since a button went down.
};
