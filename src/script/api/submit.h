// submit{}: a scene hands functions to whoever marks it. The marker may have a Lua state of its
// own, so arguments and results cross between the two as plain data (see data.h).
#pragma once

#include "script/scene.h"

#include <lua.h>

// A marker's link to the scene that it is judging. {0} between judgements.
typedef struct SubmitLink {
    Scene *subject;
    char *message; // Values on their way to or from it: an stb_ds array.
} SubmitLink;

// The Lua function `submit`.
int submit_declare(lua_State *L);

// Whether a loaded scene has submitted any function.
bool submit_has_functions(Scene *scene);

// Pushes a table that gives the subject's submitted functions by name. `link` must last as long as
// the Lua state. They can be called until it is closed.
void submit_push_functions(lua_State *L, SubmitLink *link);
void submit_close_link(SubmitLink *link);
