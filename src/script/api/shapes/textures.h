// Checkers, which are plain values, and image files, which are decoded once for each scene.
#pragma once

#include "script/api/userdata.h"
#include "world/world.h"

extern const ApiType texture_type;
int checker_call(lua_State *L);

// Reads the value of a `texture` option.
Texture check_texture(lua_State *L, int index);
