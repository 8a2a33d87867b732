// Works out what is shown, from the poses that the controllers have left: it runs the stages of
// every camera on screen, and then advances the blend. With the script stopped it runs no Lua.
#pragma once

#include "script/scene_types.h"

bool scene_step_stages(Scene *scene, Error *error);

// The same with no time passing, for only those cameras that have been moved since.
bool scene_refresh_stages(Scene *scene, Error *error);
