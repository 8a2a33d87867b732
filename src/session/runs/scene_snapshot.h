// A scene's files and tuning, from which it can be loaded again however the files change. A
// SceneSnapshot owns everything in it; {0} may be freed.
#pragma once

#include "script/scene_models.h"
#include "session/tuning.h"

typedef struct SceneSnapshot {
    char *path;
    Source *sources;    // These stand in for files, and any others are read: an stb_ds array.
    ModelFile **models; // The same for models' files.
    Tuning tuning;
} SceneSnapshot;

// Copies its arguments.
SceneSnapshot scene_snapshot_make(const char *path, const Source *sources, int count,
                                  const Tuning *tuning);
SceneSnapshot scene_snapshot_of_scene(const Scene *scene, const Tuning *tuning);
SceneSnapshot scene_snapshot_clone(const SceneSnapshot *snapshot);

void scene_snapshot_free(SceneSnapshot *snapshot);
