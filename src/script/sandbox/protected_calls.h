// pcall, xpcall and coroutines as Lua defines them, except that they cannot catch a passed limit.
#pragma once

#include <lua.h>

// Replaces pcall, xpcall and the coroutine functions with ones that the limits reach through.
void protected_calls_open(lua_State *L);
