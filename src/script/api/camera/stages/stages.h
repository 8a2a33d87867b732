// A script's stage is a userdata that holds a StageValue. It serves one camera: any other that is
// given it gets a copy, which has state of its own and follows assignments to the original.
#pragma once

#include "script/api/camera/stages/stage_value.h"
#include "script/api/userdata.h"

extern const ApiType stage_type;

// Replaces the stage on top of the stack with the one that serves the camera at `camera`.
StageValue *stage_value_attach(lua_State *L, int camera);
