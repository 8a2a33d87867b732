// A script's stage is a userdata that holds a StageValue. It serves one camera: any other that is
// given it gets a copy, which has state of its own and follows assignments to the original.
#pragma once

#include "camera/stages/stage.h"
#include "script/api/camera/camera_value.h"

typedef struct StageValue {
    Stage stage;    // A custom stage has no kind.
    Stage declared; // As its call made it.
    CallSite site;
    const CameraValue *owner; // Only ever compared.

    // A custom stage is a Lua controller that moves a stand-in for the camera.
    CameraValue *stand_in;
    OptionTable params;
} StageValue;

// The user values of a stage's userdata.
enum { STAGE_STAND_IN = 1, STAGE_COPIES, STAGE_USER_VALUES = STAGE_COPIES };

extern const ApiType stage_type;

// Its part of a knob's name, such as "frame".
const char *stage_value_name(const StageValue *value);

// Its options, and the struct that they are in.
const OptionTable *stage_value_options(const StageValue *value);
void *stage_value_object(StageValue *value);

// The `set` of a built-in stage's KnobSource.
bool stage_set_knob(void *object, const Option *option, OptionValue wanted, Error *error);

// Replaces the stage on top of the stack with the one that serves the camera at `camera`.
StageValue *stage_value_attach(lua_State *L, int camera);
