// Sees a scene's cameras from outside. The viewer keeps one Inspector while scenes come and go, so
// that a reload loses neither its switches nor its place. It never changes a scene: it turns the
// scene's Stage into the one that is shown. Pixels count from the top left corner of the picture.
#pragma once

#include "camera/stage.h"
#include "world/world.h"

typedef struct Inspector Inspector;

Inspector *inspector_create(void);
void inspector_destroy(Inspector *inspector);

// Forgets the switches, the place and the point, for when a different scene is opened.
void inspector_reset(Inspector *inspector);

// What the user's keys switch. A scene's own request wins whenever that request changes.
void inspector_toggle_outside(Inspector *inspector);
void inspector_toggle_depth(Inspector *inspector);

// Turns a copy of the scene's stage into the one to draw: applies the switches, adds the outside
// view with its guides, and lays it all out. The guides last until the next call.
void inspector_show(Inspector *inspector, Stage *stage, int width, int height);

// What becomes of one event.
typedef struct Routed {
    Event events[2]; // For the scene.
    int count;
    bool changed; // The inspector has something new to show.
} Routed;

// Routes an event by the stage that was last shown. The mouse in the outside view orbits it and
// never reaches the scene, a click in any pane picks a point of `world`, and the scene learns where
// the cursor is in its own layout. A `captured` mouse is all the scene's.
Routed inspector_route(Inspector *inspector, Event event, const World *world, bool captured);
