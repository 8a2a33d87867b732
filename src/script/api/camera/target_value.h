// Targets between Lua and C: a character, a point, or a list of those. Declare such an option with
// `.lua_type = "Target"`.
#pragma once

#include "camera/target.h"
#include "script/api/userdata.h"

// The tag of a userdata that starts with a Character. actors/characters.c describes it.
extern const ApiType character_type;

// False for any other kind of value. Raises for a list that is too long.
bool to_target(lua_State *L, int index, Target *target);

// The same, but raises an error about the option `name`.
Target check_target(lua_State *L, int index, const char *name);

// Pushes a character, a vec3 or a new list; nil for none.
void push_target(lua_State *L, const Target *target);
