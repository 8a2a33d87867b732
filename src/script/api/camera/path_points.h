// A path camera's `points`, as Lua gives them.
#pragma once

#include <lua.h>

// Gives the path camera at `self` the list of points at `list`.
void path_points_read(lua_State *L, int self, int list);
