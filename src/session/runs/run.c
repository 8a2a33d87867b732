#include "session/runs/run.h"

#include "system/clock.h"

bool run_advance(Run *run, double deadline) {
    double start = clock_now();
    bool more;
    do more = run->step(run);
    while (more && clock_now() < deadline);
    run->seconds += clock_now() - start;
    return !more;
}

void run_free(Run *run) {
    if (run->release) run->release(run);
    scene_snapshot_free(&run->snapshot);
    images_free(run->images);
    model_files_free(run->models);
    free(run);
}

Run run_borrow(const Run *run) {
    return (Run){.context = run->context,
                 .snapshot = run->snapshot,
                 .images = run->images,
                 .models = run->models};
}

SceneHost run_host(const Run *run, bool aloud) {
    SceneHost host = console_host(run->context->console, !aloud);
    host.cancel = &run->cancel;
    return host;
}

SceneConfig run_scene_config(const Run *run, bool aloud) {
    SceneConfig config = scene_config(run->snapshot.path);
    config.base_folder = run->context->base_folder;
    config.stand_ins = run->snapshot.sources;
    config.stand_in_count = (int)arrlen(run->snapshot.sources);
    config.images = run->images;
    config.models_stand_in = run->snapshot.models != NULL;
    config.models = config.models_stand_in ? run->snapshot.models : run->models;
    config.folders = run->context->folders;
    config.folder_count = (int)arrlen(run->context->folders);
    config.limits = run->context->limits;
    config.host = run_host(run, aloud);
    return config;
}
