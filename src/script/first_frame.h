// A scene's first frame is a step with dt = 0. It makes the first picture, and the `tune` calls
// that are in callbacks.
#pragma once

#include "script/scene.h"

// Loads a scene and makes its first frame, with the controls as in `input`, or at rest for NULL.
// Returns NULL if either fails.
Scene *scene_start(const SceneConfig *config, const Input *input, Error *error);
