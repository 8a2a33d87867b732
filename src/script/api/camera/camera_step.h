// Stepping a scene's cameras, whether their controllers are in C or in Lua.
#pragma once

#include "input/command.h"
#include "script/scene_types.h"

#include <lua.h>

// Steps the cameras on screen by scene->input and scene->dt. Once the script has failed it runs no
// Lua, and still leaves the user a camera that moves.
bool camera_binding_step(Scene *scene, Error *error);

// One step of the camera at a stack index.
void camera_binding_drive(lua_State *L, int index, const Command *command, double dt);
