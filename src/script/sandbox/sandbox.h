// The Lua that a scene gets: the standard libraries that cannot reach the system, with their
// escapes from the limits closed and their sources of chance removed.
#pragma once

#include "base/suggest.h"

#include <lua.h>
#include <stdbool.h>

// Opens the libraries in an empty state.
void sandbox_open(lua_State *L);

// Raises if the script has defined a function of this callback's name, and never used it.
void sandbox_check_callback(lua_State *L, const char *name);

// Offers the string keys of the table at `index`, which must outlast the suggestion.
void sandbox_offer_keys(lua_State *L, int index, Suggestion *suggestion);

// Replaces pcall, xpcall and the coroutine functions with ones that the limits reach through.
void sandbox_open_protected_calls(lua_State *L);

// Replaces `pairs` with one whose order is the same on every run.
void sandbox_open_pairs(lua_State *L);

// Pushes a list of the keys of the table at `index` in that order, but for the integers from 1 to
// `skipped`, and returns how many there are. With none, it pushes nil.
int sandbox_push_keys(lua_State *L, int index, lua_Integer skipped);
