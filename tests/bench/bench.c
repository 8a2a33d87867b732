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

BenchGl bench_open_gl(void) {
    Error error;
    BenchGl gl = {.headless = headless_create(&error)};
    assert_ok(gl.headless, &error);
    PictureConfig config = {.loader = headless_gl_function, .samples = DEFAULT_SAMPLES};
    gl.picture = picture_create(config, &error);
    assert_ok(gl.picture, &error);
    return gl;
}

void bench_close_gl(BenchGl gl) {
    picture_destroy(gl.picture);
    headless_destroy(gl.headless);
}

void bench_draw(const BenchGl *gl, const World *world, const PaneLayout *pane_layout) {
    PictureFrame frame = {world, pane_layout, DEFAULT_VIEWPORT.width, DEFAULT_VIEWPORT.height,
                          .scale = 1};
    Error error;
    assert_ok(picture_draw(gl->picture, &frame, &error), &error);
    picture_finish(gl->picture);
}
