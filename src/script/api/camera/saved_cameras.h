// Saving and restoring a scene's cameras. A camera is recognised by the options that it was
// declared with, and failing that by its place in the order that the file made them.
#pragma once

#include <lua.h>
#include <stdbool.h>

// Records how the file left each camera. Call it after the world is sealed, and before settings.
void camera_binding_finish_load(lua_State *L);

// Pushes the state of every camera as a table of plain data, with no tuning; and takes such a
// table back, which may come from an edited scene or a damaged file.
void camera_binding_save(lua_State *L, bool anchored);
void camera_binding_restore(lua_State *L, int state);
