// Sees a scene's cameras from outside. The viewer keeps one OutsideView while scenes come and go,
// so that a reload loses neither its switches nor its place. It never changes a scene: it turns the
// scene's PaneLayout into the one that is shown. Pixels count from the top left corner of the
// picture.
#pragma once

#include "panes/pane_layout.h"
#include "world/world.h"

typedef struct OutsideView OutsideView;

OutsideView *outside_view_create(void);
void outside_view_destroy(OutsideView *outside_view);

// Forgets the switches, the place and the point, for when a different scene is opened.
void outside_view_reset(OutsideView *outside_view);

// What the user's keys switch. A scene's own request wins whenever that request changes.
void outside_view_toggle_outside(OutsideView *outside_view);
void outside_view_toggle_depth(OutsideView *outside_view);

// Turns a copy of the scene's pane layout into the one to draw: applies the switches, adds the
// outside view with its guides, and lays it all out. The guides last until the next call.
void outside_view_show(OutsideView *outside_view, PaneLayout *pane_layout, int width, int height);

// What becomes of one event.
typedef struct Routed {
    Event events[2]; // For the scene.
    int count;
    bool changed; // The outside view has something new to show.
} Routed;

// Routes an event by the pane layout that was last shown. The mouse in the outside view orbits it
// and never reaches the scene, a click in any pane picks a point of `world`, and the scene learns
// where the cursor is in its own layout. A `captured` mouse is all the scene's.
Routed outside_view_route(OutsideView *outside_view, Event event, const World *world,
                          bool captured);
