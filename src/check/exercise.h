// Plays `expect` cases, each on a fresh load of the scene: for the checker, and for the window.
#pragma once

#include "script/expect.h"
#include "session/status.h"

// Plays case `index` of `declarer` on the scene of `config`. The declarer is a load of that same
// scene, unless it `is_teacher`. The host hears only what `check` prints. False if the script
// fails.
bool exercise_try_case(SceneConfig config, Scene *declarer, bool is_teacher, int index,
                       Verdict *verdict, Error *error);

// Plays a scene's own cases, up to the first that fails.
Exercise exercise_judge(const SceneConfig *config, Scene *loaded);
