// The scene's lights and its sky.
#pragma once

#include "world/light.h"

#include <lua.h>

// Takes the `light` of scene{} by its stack index, or 0, and adds the knobs.
void lights_declare(lua_State *L, int index);

// Reads the `background` of scene{}: a colour, or what sky{} made.
Sky check_background(lua_State *L, int index);
