// A Lua state that cannot outstay its limits. Its allocator counts memory, and a watchdog thread
// arms Lua's hook only once time is up or the work is cancelled, so that a script within the limits
// pays nothing for them: starting and ending a job are one store each.
#pragma once

#include "script/watchdog.h"

#include <lua.h>

typedef struct Guard Guard;
typedef void (*GuardedBody)(lua_State *L, void *context);

// An empty state for a scene, with that scene's limits and host. NULL if there is no room for one.
Guard *guard_new(Scene *scene, Error *error);
void guard_free(Guard *guard);
void guard_set_host(Guard *guard, SceneHost host);

// See scene_suspend.
void guard_suspend(Guard *guard);
bool guard_resume(Guard *guard, Error *error);

// The calls between these two share one time limit.
void guard_begin(Guard *guard, Job job);
void guard_end(Guard *guard);

// See script_protect.
bool guard_call(Guard *guard, GuardedBody body, void *context, Error *error);

// Raises if a limit has passed. A binding calls it inside any long loop that runs no Lua.
void guard_poll(Guard *guard, lua_State *L);

// Pushes a new coroutine with room for `slots` values, which Lua then never moves. Debian 12's Lua
// goes on using a stack that has moved during a __concat, as in "at " .. vector.
lua_State *guard_new_thread(lua_State *L, int slots);

// Whether a thread is the guard's, and not a coroutine that the script made.
bool guard_owns_thread(const Guard *guard, const lua_State *L);

// Notes which coroutine runs from now on, so that the watchdog can reach it.
void guard_follow(Guard *guard, lua_State *L);

// Looks at the status of a protected call by the script, and raises if a limit was what ended it.
void guard_check_status(Guard *guard, lua_State *L, int status);

// Whether a limit has passed, so that no more of the script may run.
bool guard_has_tripped(const Guard *guard);
