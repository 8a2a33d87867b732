// camera.walk and the other constructors, and a camera's fields.
#pragma once

#include <lua.h>

// These take the `camera` of scene{} by its stack index, or 0. The first raises if it is no camera.
// The second activates it, or else a default one, and adds the knobs.
void camera_binding_check_declared(lua_State *L, int camera);
void camera_binding_declare(lua_State *L, int camera);
