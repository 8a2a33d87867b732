// The key bindings of a scene's cameras, which turn input into their commands, and the `keys`
// option that changes them: { turn_left = "left", run = { "r", "pad_a" }, up = false }. Each Camera
// here is the first field of a CameraValue.
#pragma once

#include "camera/camera.h"
#include "script/api/userdata.h"

extern const ApiType camera_keys_type;

// The keys of the actions that the camera's controller uses.
Bindings camera_keys(const Camera *camera);

// What an input asks of the camera; nothing, if it takes no input.
Command camera_command(const Camera *camera, const Input *input, double dt);

// Changes bindings by the table at `index`, which may name only the actions whose bits are given.
void keys_read(lua_State *L, int index, Bindings *bindings, unsigned actions, const char *owner);

// Changes the camera's key bindings by the value at `index`.
void camera_read_keys(lua_State *L, int index, Camera *camera);

// Pushes `cam.keys` for the camera at `index`.
void camera_push_keys(lua_State *L, int index);
