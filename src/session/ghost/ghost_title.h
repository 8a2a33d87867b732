// Works out how a ghost differs from the running scene, for the title of its pane.
#pragma once

#include "session/runs/scene_snapshot.h"
#include "session/sim_clock.h"

// The values and controllers that a ghost runs with, in the form that ghost_title_list compares:
// those of `tuning`, and the file's for every other knob of the scene but a camera's pose.
Tuning ghost_title_values(const Tuning *tuning, Scene *scene);

// Appends to `title` each of the ghost's controllers, values and files that is not the running
// scene's. `values` must follow that scene's camera numbers.
void ghost_title_list(char title[PANE_TEXT_CAPACITY], const SceneSnapshot *ghost,
                      const Tuning *values, const Tuning *tuning, Scene *scene);

// Appends the ghost's frame timing, if that differs.
void ghost_title_add_timing(char title[PANE_TEXT_CAPACITY], FrameTiming ghost, FrameTiming running);

// Whether two scenes have the same view, and have drawn the same shapes in the same places.
bool scenes_look_alike(const Scene *a, const Scene *b);
