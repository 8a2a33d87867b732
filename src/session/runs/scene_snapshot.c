#include "session/runs/scene_snapshot.h"

#include "base/text.h"

SceneSnapshot scene_snapshot_make(const char *path, const Source *sources, int count,
                                  const Tuning *tuning) {
    SceneSnapshot snapshot = {.path = text_clone(path), .tuning = tuning_clone(tuning)};
    for (int i = 0; i < count; i++) {
        Source copy = {.path = text_clone(sources[i].path),
                       .bytes = memory_copy(sources[i].bytes, sources[i].size),
                       .size = sources[i].size};
        arrput(snapshot.sources, copy);
    }
    return snapshot;
}

SceneSnapshot scene_snapshot_of_scene(const Scene *scene, const Tuning *tuning) {
    int count;
    const Source *sources = scene_sources(scene, &count);
    SceneSnapshot snapshot = scene_snapshot_make(scene_path(scene), sources, count, tuning);
    snapshot.models = model_files_share(scene_models(scene));
    return snapshot;
}

SceneSnapshot scene_snapshot_clone(const SceneSnapshot *snapshot) {
    SceneSnapshot clone = scene_snapshot_make(snapshot->path, snapshot->sources,
                                              (int)arrlen(snapshot->sources), &snapshot->tuning);
    clone.models = model_files_share(snapshot->models);
    return clone;
}

void scene_snapshot_free(SceneSnapshot *snapshot) {
    for (int i = 0; i < arrlen(snapshot->sources); i++) {
        free((char *)snapshot->sources[i].path);
        free((char *)snapshot->sources[i].bytes);
    }
    arrfree(snapshot->sources);
    model_files_free(snapshot->models);
    tuning_free(&snapshot->tuning);
    free(snapshot->path);
    *snapshot = (SceneSnapshot){0};
}
