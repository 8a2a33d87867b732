// Our addition to Lua's API: a way to stop a script that needs no thread, signal or hook. Lua
// counts steps of work, in loops, calls, pattern matches and library functions, and polls its host
// whenever they run out. A step is roughly one turn of a short loop.
#pragma once

#include "lua.h"

// What one call of a C function counts as.
enum { LUA_C_CALL_STEPS = 32 };

// Returns how many steps may pass before the next poll, or 0 to stop the script: Lua then raises
// nil, calls no message handler, and polls again at its next step. It may inspect the calls of `L`,
// but must leave the stack alone. It is also called just before Lua raises a memory error.
typedef int (*lua_Poll)(lua_State *L, int out_of_memory);

// Applies to all threads of the state.
void lua_setpoll(lua_State *L, lua_Poll poll);

// Counts work that the host did. It may poll, and so raise.
void lua_spend(lua_State *L, int steps);
