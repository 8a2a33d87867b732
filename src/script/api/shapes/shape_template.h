// The first step of a shape function: see shape_call.h.
#pragma once

#include "script/api/shapes/shape_call.h"

// Reads the options table at `index` into `call`, and makes a template of it. Both are large, and
// need not be zeroed. It may leave values on the stack.
void shape_template_make(lua_State *L, ShapeFunction function, int index, ShapeCall *call,
                         ShapeTemplate *template);
