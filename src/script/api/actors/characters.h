// A scene's characters: stepping them, and carrying their state across a reload or into a take.
#pragma once

#include "input/bindings.h"
#include "script/scene_types.h"

#include <lua.h>

// Steps each by scene->input and scene->dt. It runs no Lua, so they move after a failure too.
void characters_step(Scene *scene);

bool characters_are_moving(const Scene *scene);

// As scene_player_keys.
const char *characters_player_keys(const Scene *scene, int index, Bindings *keys);

// Pushes their state as plain data. `anchored` is as for scene_save_start.
void characters_save(lua_State *L, bool anchored);

// Restores them from such a table, which may be damaged. An edit of `at` wins over the state.
void characters_restore(lua_State *L, int saved);
