// Drives a 1280 x 720 Ui with no window. A fake session applies the values that the Ui asks for,
// and the rig records its requests and the events that it lets through to the scene.
#pragma once

#include "support/testing.h"
#include "ui/ui.h"

enum { RIG_KNOB_LIMIT = 16 };

// Where the open panel's parts are.
enum { PANEL_LEFT = 923, SLIDER_LEFT = 935, SLIDER_WIDTH = 233, FIELD_X = 1200, RESET_X = 1255 };

typedef struct UiRig {
    Ui *ui;
    UiFrame frame;
    Status status;
    CameraStatus camera_status;
    PaneLayout pane_layout;
    World *world;
    Camera camera;
    KeyLabels labels;
    Knob knobs[RIG_KNOB_LIMIT];
    KnobStatus knob_statuses[RIG_KNOB_LIMIT];
    char clipboard[256];

    bool captured;
    Pixels cursor;
    Input scene_input; // Every event that the interface let through.
    Request *requests; // An array of all that it has asked for.
} UiRig;

// The start-up hint has already expired.
UiRig *rig_create(void);
void rig_destroy(UiRig *rig);

// Adds a `tune`, at its option's initial value.
KnobStatus *rig_tune(UiRig *rig, const Option *option);

// Runs one frame, and answers its requests.
void rig_frame(UiRig *rig);

// Runs frames until the interface wants no more.
void rig_settle(UiRig *rig);
void rig_toggle(UiRig *rig, RequestKind kind);

// The middle of a line of the Tune page; line 0 is the first under the first heading.
double rig_row(int line);

// None of these runs a frame.
void rig_move(UiRig *rig, double x, double y);
void rig_key(UiRig *rig, Key key, bool down);
void rig_tap(UiRig *rig, Key key);
void rig_click(UiRig *rig, double x, double y);
void rig_type(UiRig *rig, const char *text);
void rig_event(UiRig *rig, Event event);
