// Sees a scene's cameras from outside. The viewer keeps one Inspector while scenes come and go, so
// that a reload loses neither its switches nor its place. It never changes a scene: it turns the
// scene's Stage into the one that is shown. Pixels count from the top left corner of the picture.
#pragma once

#include "camera/stage.h"
#include "world/world.h"

typedef struct Inspector Inspector;

Inspector *inspector_create(void);
void inspector_destroy(Inspector *inspector);

// What the user's keys and flags switch. A scene's own request wins whenever that request changes.
void inspector_toggle_outside(Inspector *inspector);
void inspector_toggle_depth(Inspector *inspector);

// Turns a copy of the scene's stage into the one to draw: applies the switches, adds the outside
// view with its guides, and lays it all out. The guides last until the next call.
void inspector_show(Inspector *inspector, Stage *stage, int width, int height);
