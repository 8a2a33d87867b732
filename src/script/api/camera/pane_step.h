// The panes' part in each step: their cameras, their own `draw` callbacks, and the PaneLayout.
// The functions are in the order in which a scene calls them.
#pragma once

#include "script/scene_types.h"

void scene_panes_finish_load(Scene *scene);

// Returns the input as the cameras get it, which lasts until the next step.
const Input *scene_panes_begin_step(Scene *scene, const Input *input);

// Steps the panes' cameras, but for the active one unless its pane has a rate.
bool scene_panes_step_cameras(Scene *scene, Error *error);
bool scene_panes_draw(Scene *scene, Error *error); // After the scene's own `draw`.
void scene_panes_skip_draw(Scene *scene);
void scene_panes_end_step(Scene *scene);

bool scene_panes_is_moving(const Scene *scene);
