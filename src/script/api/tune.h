// How a script describes a value to tune, which `tune` and a controller's params share.
#pragma once

#include "base/option.h"
#include "script/scene_types.h"

#include <lua.h>

enum { TUNE_CHOICE_LIMIT = 256 };
enum { TUNE_NAME = 1, TUNE_DEFAULT, TUNE_OPTIONS }; // The arguments of the running function.

// The option that those arguments describe. Its strings are Lua's, and last as long as they do.
Option tune_describe(lua_State *L, const char *choices[TUNE_CHOICE_LIMIT + 1]);

// See scene_inherit_tunes.
void tune_inherit_all(Scene *scene, const Scene *earlier);
