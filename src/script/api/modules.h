// How bindings read the files that a script names.
#pragma once

#include "script/sandbox/sources.h"

#include <lua.h>

// Reads a file, or raises. The contents last as long as the scene, and the file is watched.
Source script_read_file(lua_State *L, const char *name);

// Pushes a source as a function, or raises its syntax error.
void script_load_source(lua_State *L, Source source);
