// A scene's stages, built-in or in Lua, and their knobs. Lua owns each one: see stages.h.
#pragma once

#include "camera/stages/stage.h"
#include "script/knobs.h"

typedef struct StageValue {
    Stage stage;    // A custom stage has no kind.
    Stage declared; // As its call made it.
    CallSite site;
    const Camera *owner; // Only ever compared.

    // A custom stage is a Lua controller that moves a stand-in for the camera.
    Camera *stand_in, *declared_stand_in;
    OptionTable params;
} StageValue;

enum { STAGE_LIMIT = 16 };

typedef struct StageList {
    StageValue *at[STAGE_LIMIT];
    int count;
} StageList;

const OptionTable *stage_value_options(const StageValue *value);

// A stage's part of its knobs' names: "frame", or "frame2" for a second one. Returns `label`.
const char *stage_list_label(const StageList *list, int index, char label[KNOB_NAME_CAPACITY]);

// Adds knobs such as side.frame.lag, for the camera with that number and name.
void stage_list_add_knobs(const StageList *list, Knobs *knobs, int camera, const char *name);

// Has each stage begin again, as when the user has put the camera elsewhere.
void stage_list_restart(const StageList *list);
