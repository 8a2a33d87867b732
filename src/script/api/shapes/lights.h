// The scene's lights.
#pragma once

#include <lua.h>

// Takes the `light` of scene{} by its stack index, or 0, and adds the knobs.
void lights_declare(lua_State *L, int index);
