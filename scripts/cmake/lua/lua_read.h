// Our addition to Lua's API: reading values where they lie, with one call in place of several for
// each. A scene may make tens of thousands of shapes and vectors a frame, where the standard calls
// cost as much as the script. Indices are of the stack, never pseudo-indices. Nothing here raises
// or runs Lua.
#pragma once

#include "lua.h"

// NaN for any value that is not a number, even a string that reads as one.
lua_Number lua_readnumber(lua_State *L, int index);

// Copies a list of up to `most` numbers, and returns its length; -1 for any other value.
int lua_readlist(lua_State *L, int index, int most, lua_Number *numbers);

// As lua_next, but it keeps its place in `*position`, which starts at 0, and pushes only the value.
// `*name` is the key, or NULL unless that is a string with no zero byte.
int lua_nextfield(lua_State *L, int index, unsigned *position, const char **name);
