// The inside of an Inspector. inspector.c keeps the switches and makes the stage that is shown, and
// inspector_mouse.c routes the mouse by that stage.
#pragma once

#include "camera/camera.h"
#include "camera/inspector.h"

// Who has the mouse from when a button goes down until all are up.
typedef enum Owner { OWNER_NOBODY, OWNER_SCENE, OWNER_INSPECTOR } Owner;

struct Inspector {
    Inspection asked; // By the scene, when it was last shown.
    Inspection now;
    int chosen; // The pane that the user last clicked in, or -1.

    Camera orbit;
    bool orbit_placed;
    Vec3 anchor; // What the orbit follows, where it last was.
    Input orbit_input;

    Area scene_areas[STAGE_PANE_LIMIT]; // The scene's own layout.
    Stage shown;
    Shape *guides; // An array.

    InputState mouse;
    Owner owner;
    double travel; // Of the mouse since a button went down.
};
