// A camera's `stages`: assigning and reading them, and their part in a saved state.
#pragma once

#include "script/api/camera/camera_value.h"

// Whether the value at `index` is a list that starts with a stage.
bool stage_list_test(lua_State *L, int index);

// These take the camera by its stack index. The first gives it the list, or the nil, at `list`.
void stage_list_read(lua_State *L, int camera, int list);
void stage_list_push(lua_State *L, int camera);

// These write and read a field of the table at `saved`: the state of a camera's stages, and the
// scene's impulses. What they read may come from an edited scene or a damaged file.
void stage_list_save(lua_State *L, int camera, int saved);
void stage_list_restore(lua_State *L, int camera, int saved);
void impulses_save(lua_State *L, int saved);
void impulses_restore(lua_State *L, int saved);
