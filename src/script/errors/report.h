// Turns what Lua knows of a failure into an Error: the user's file and line, and a traceback.
#pragma once

#include "base/error.h"

#include <lua.h>

// A Lua function that puts any error value into words.
int report_push_message(lua_State *L);

// Fills an error from a message, which may start with its own place, and the thread that raised it.
void report_error(lua_State *L, const char *message, Error *error);

// Gives an error the line and the traceback of what a thread is running. It allocates nothing.
void report_place(lua_State *L, Error *error);
