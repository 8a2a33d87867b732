// A Lua state that is held to a scene's limits. Its allocator counts memory, and Lua polls it for
// the time every few dozen microseconds of work (see lua_poll.h), so it needs no thread or signal.
// Once a limit has passed, every further step of Lua raises, so `pcall` cannot carry on.
#pragma once

#include "script/scene_types.h"

#include <lua.h>

typedef struct Guard Guard;
typedef void (*GuardedBody)(lua_State *L, void *context);

// What the script is doing, which decides its time limit.
typedef enum GuardJob { JOB_NONE, JOB_LOAD, JOB_FRAME } GuardJob;

// An empty state that follows the scene's limits and its host's `cancel`. NULL if the memory
// limit leaves no room for one.
Guard *guard_new(Scene *scene, Error *error);
void guard_free(Guard *guard);

// The calls between these two share one time limit.
void guard_begin(Guard *guard, GuardJob job);
void guard_end(Guard *guard);

// Calls `body` under the limits, from C that is not itself inside Lua; there, use lua_call. It
// starts with an empty stack, and whatever it raises becomes `error`. Inside a load or a step it
// shares their time, and otherwise it has a frame's.
bool script_protect(Scene *scene, GuardedBody body, void *context, Error *error);

// Counts a little work, and may raise because a limit has passed. A binding calls it inside any
// long loop that runs no Lua.
void guard_poll(lua_State *L);

// The same, but it always reads the clock: for one call that may be slow, such as reading a file.
void guard_poll_now(lua_State *L);

// Whether a thread is the guard's, and not a coroutine that the script made.
bool guard_owns_thread(const Guard *guard, const lua_State *L);
