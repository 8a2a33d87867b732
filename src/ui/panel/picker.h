// The list at the top of the Tune page that picks which camera, character or zone it shows. It
// follows the active camera until the user picks one or changes a value, and never changes while
// the user is at the panel. A Picker is a plain value, and {0} follows.
#pragma once

#include "ui/pass.h"

typedef struct Picker {
    bool pinned;
    int camera;                    // A camera's number, as in Knob.
    char name[KNOB_NAME_CAPACITY]; // A character's or a zone's; empty for a camera.
    char path[PATH_CAPACITY];      // Of the scene that these belong to.
} Picker;

// Brings it up to date with the scene, and shows the list if there is more than one to pick from.
void picker_show(Picker *picker, UiPass *pass);

// Whether a knob belongs to what is picked.
bool picker_holds(const Picker *picker, const Knob *knob);
