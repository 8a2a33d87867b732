// The calls in a scene's text that declare its knobs. Lua tells only a call's line, so finding one
// takes some judgement; write-back settles it by loading the edited text.
#pragma once

#include "edit/lua/lua_edit.h"
#include "script/scene.h"

// Finds the bracket of the call that declared a knob of `scene`, whose own file holds `text`.
bool knob_call_find(Scene *scene, LuaText text, const Knob *knob, size_t *open, Error *error);

// The brace of a param's description, as in `{ 2, min = 0 }`, among the options at `open`; else 0.
size_t knob_call_description(LuaText text, size_t open, const Knob *knob);

// Gives `scene {}` the call that makes its default camera or light, so that there is one to edit.
// If the call cannot be added, the draft stays as it is.
void knob_call_add(Scene *scene, Draft *draft, const Knob *knob);

// A scene that is nothing but the text's `tune` call of this name, on the same line. It stands
// in for a call that the first frame does not reach. NULL if that call cannot run by itself.
Scene *knob_call_run_alone(const SceneConfig *config, LuaText text, const char *name);
