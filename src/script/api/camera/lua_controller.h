// camera.controller: a controller whose step is a Lua function. Its params become an option table
// like a built-in's, so they are checked, tuned and saved by the same code.
#pragma once

#include "script/api/camera/camera_value.h"

#include <lua.h>

extern const OptionTable lua_controller_definition, custom_stage_definition;

// Makes a controller of the running function's arguments, which are read by one of the tables
// above. It lasts as long as the scene.
const Controller *lua_controller_define(lua_State *L, const OptionTable *options);

// These act on the camera at `index`. The first gives it the `state` fields that it lacks.
void lua_controller_fill_state(lua_State *L, int index);
void lua_controller_step(lua_State *L, int index, const Command *command, double dt);

// For __index and __newindex: the field's name is argument 2, and its new value argument 3.
void lua_controller_get_field(lua_State *L, CameraValue *value);
void lua_controller_set_field(lua_State *L, CameraValue *value);
