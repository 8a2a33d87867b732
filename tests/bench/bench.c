#include "bench/bench.h"

#include "app/commands/commands.h"

#include <time.h>

double bench_processor_time(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

Scene *bench_load(const char *source) {
    SceneConfig config = scene_config("bench.lua");
    config.source = source;
    config.source_size = strlen(source);
    config.limits.load_seconds = 100;
    Error error;
    Scene *scene = scene_open(&config, &error);
    assert_ok(scene, &error);
    return scene;
}

Session *bench_open_session(const char *path, const char *take_path) {
    SessionConfig config = {.path = path,
                            .take_path = take_path,
                            .width = DEFAULT_VIEWPORT.width,
                            .height = DEFAULT_VIEWPORT.height,
                            .log = stderr};
    Error error;
    Session *session = session_create(&config, &error);
    assert_ok(session, &error);
    assert_null(session_status(session)->error);
    return session;
}

Easel easel_open(void) {
    Error error;
    Easel easel = {.headless = headless_create(&error)};
    assert_ok(easel.headless, &error);
    PictureConfig config = {.loader = headless_gl_function, .samples = DEFAULT_SAMPLES};
    easel.picture = picture_create(config, &error);
    assert_ok(easel.picture, &error);
    return easel;
}

void easel_close(Easel easel) {
    picture_destroy(easel.picture);
    headless_destroy(easel.headless);
}

void easel_draw(const Easel *easel, const World *world, const PaneLayout *pane_layout) {
    PictureFrame frame = {world, pane_layout, DEFAULT_VIEWPORT.width, DEFAULT_VIEWPORT.height,
                          .scale = 1};
    Error error;
    assert_ok(picture_draw(easel->picture, &frame, &error), &error);
    picture_finish(easel->picture);
}
