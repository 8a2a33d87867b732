// split, inspect and note: how a script shows its cameras to an audience.
#pragma once

#include "script/scene_types.h"

#include <lua.h>

// `open` runs before the file does, and `close` after the Lua state is gone, even with no `open`.
void scene_panes_open(lua_State *L);
void scene_panes_close(Scene *scene);
