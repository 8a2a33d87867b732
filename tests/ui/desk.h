// A user at a 1280 x 720 window, with no window: an interface over a made-up session, which takes
// its values and remembers what got past it to the scene.
#pragma once

#include "support/testing.h"
#include "ui/ui.h"

enum { DESK_KNOB_LIMIT = 16 };

// Where the open panel's parts are.
enum { PANEL_LEFT = 923, SLIDER_LEFT = 935, SLIDER_WIDTH = 233, FIELD_X = 1200, RESET_X = 1255 };

typedef struct Desk {
    Ui *ui;
    UiFrame frame;
    Status status;
    PaneLayout pane_layout;
    World *world;
    Camera camera;
    KeyLabels labels;
    Knob knobs[DESK_KNOB_LIMIT];
    KnobStatus knob_statuses[DESK_KNOB_LIMIT];
    char clipboard[256];

    bool captured;
    Pixels cursor;
    Input scene_input; // Every event that the interface let through.
    Request *requests; // An array of all that it has asked for.
} Desk;

// It is past the first hint.
Desk *desk_create(void);
void desk_destroy(Desk *desk);

// Adds a `tune`, at its option's initial value.
KnobStatus *desk_tune(Desk *desk, const Option *option);

// Runs one frame, and answers its requests.
void desk_frame(Desk *desk);

// Runs frames until the interface wants no more.
void desk_settle(Desk *desk);
void desk_toggle(Desk *desk, RequestKind kind);

// The middle of a line of the Tune page; line 0 is the first under the first heading.
double desk_row(int line);

// None of these runs a frame.
void desk_move(Desk *desk, double x, double y);
void desk_key(Desk *desk, Key key, bool down);
void desk_tap(Desk *desk, Key key);
void desk_click(Desk *desk, double x, double y);
void desk_type(Desk *desk, const char *text);
void desk_event(Desk *desk, Event event);
