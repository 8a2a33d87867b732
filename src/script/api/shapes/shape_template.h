// The first step of a shape function: see shape_call.h.
#pragma once

#include "script/api/shapes/shape_call.h"

#include <lua.h>

// Makes a template of the options table at `index`, and may leave values on the stack.
void shape_template_make(lua_State *L, ShapeFunction function, int index, ShapeTemplate *template);
