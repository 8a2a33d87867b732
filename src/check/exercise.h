// Plays `expect` cases, each on a fresh load of the scene: for the checker, and for the window.
#pragma once

#include "check/exercise_status.h"
#include "script/expect.h"

// Plays case `index` of `declarer` on the scene of `config`. `declarer` is a load of that same
// scene, or of a marker's file. Only what `check` prints reaches the host. False if a script fails.
bool exercise_try_case(SceneConfig config, Scene *declarer, bool by_marker, int index,
                       Verdict *verdict, Error *error);

// The path of the camera through a case's take at a rate, as far as the scene gets and at most
// CASE_PATH_LIMIT: an stb_ds array.
ShownPose *exercise_trace_case(SceneConfig config, const Expectation *expectation, bool by_marker,
                               double rate);

// Plays the scene's own case `index`, or that of a lesson's marker. While the result is
// EXERCISE_CHECKING, call it with the next.
Exercise exercise_judge(const SceneConfig *config, Scene *loaded, int index);
