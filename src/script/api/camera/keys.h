// A camera's `keys` option: { turn_left = "left", run = { "r", "pad_a" }, up = false }.
#pragma once

#include "camera/camera.h"
#include "script/api/userdata.h"

extern const ApiType camera_keys_type;

// Changes the camera's key bindings by the value at `index`.
void camera_read_keys(lua_State *L, int index, Camera *camera);

// Pushes `cam.keys` for the camera at `index`.
void camera_push_keys(lua_State *L, int index);
