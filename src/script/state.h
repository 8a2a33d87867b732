// Restoring a saved state during a load. scene.h has the rest of state.c.
#pragma once

#include <lua.h>

// Before the file runs: restores the time and the kept tables, and pushes the state's table.
void state_restore_script(lua_State *L, const char *text);

// After it has: restores the cameras from that table.
void state_restore_cameras(lua_State *L, int state);
