// A scene's zones: switching cameras by them, and carrying their state across a reload or into a
// take. Call these only for a scene that has `zones`.
#pragma once

#include <lua.h>

// Switches camera if another zone, or none, now wins. Call it after the characters have moved. It
// may raise.
void zones_step(lua_State *L, void *scene);

// Pushes their state as plain data, and restores it from such a table, which may be damaged.
// Restore the cameras first.
void zones_save(lua_State *L);
void zones_restore(lua_State *L, int saved);
