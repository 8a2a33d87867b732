// Uses a Driver's edit mode as a mouse would, in a picture of 640 x 360. Any failure fails the
// test.
#pragma once

#include "session/driver.h"

// Opens a scene and enters edit mode.
Driver editing_start(const char *scene);

// Waits for all loads, and draws a frame.
const EditStatus *editing_status(Driver *driver);

// Clicks where a point of the world is seen.
const EditStatus *editing_click(Driver *driver, Vec3 point);

// Presses at the first point, moves to the second in so many events, and lets go.
void editing_drag(Driver *driver, Vec3 from, Vec3 to, int moves);

// The same for the handle of an axis, from 0 for x, of a selection that is anchored at a point.
void editing_drag_axis(Driver *driver, Vec3 anchor, int axis, double metres, int moves);

// Gives an option of the selection a value, as --set would read it, in a gesture of its own.
void editing_set(Driver *driver, const char *option, const char *value);

// Saves, and returns the scene's file.
const char *editing_save(Driver *driver);
