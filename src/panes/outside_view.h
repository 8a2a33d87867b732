// The outside view shows a scene's cameras in the third person. The viewer keeps one OutsideView
// while scenes come and go, so that a reload loses neither its switches nor its place. It never
// changes a scene: it turns the scene's PaneLayout into the one that is shown. Pixels count from
// the top left corner of the picture.
#pragma once

#include "panes/pane_layout.h"
#include "world/world.h"

typedef struct OutsideView OutsideView;

OutsideView *outside_view_create(void);
void outside_view_destroy(OutsideView *outside);

// Forgets the switches, the viewpoint and the picked point, for when a different scene is opened.
void outside_view_reset(OutsideView *outside);

// The user's toggles. A scene's `inspect` call overrides them whenever its request changes.
// Depth goes from off to coloured, to raw, and off again.
void outside_view_toggle_outside(OutsideView *outside);
void outside_view_toggle_depth(OutsideView *outside);

// Turns a copy of the scene's pane layout into the one to draw: applies the switches, adds the
// outside view with its guides, and lays it all out. The guides last until the next call.
void outside_view_show(OutsideView *outside, PaneLayout *layout, int width, int height);

// The result of routing one event.
typedef struct Routed {
    Event events[2]; // The events to pass on to the scene.
    int count;
    bool changed; // The outside view has something new to show.
} Routed;

// Routes an event by the pane layout that was last shown. The mouse in the outside view orbits it
// and never reaches the scene, a click in any pane picks a point of `world`, and the scene learns
// where the cursor is in its own layout. A `captured` mouse goes to the scene alone.
Routed outside_view_route(OutsideView *outside, Event event, const World *world, bool captured);
