// The Lua that a scene gets: the standard libraries that cannot reach the system, with their
// escapes from the limits closed and their sources of chance removed.
#pragma once

#include <lua.h>

// Opens the libraries in an empty state.
void sandbox_open(lua_State *L);
