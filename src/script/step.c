// One frame of a scene: update, the camera step, draw.
#include "base/text.h"
#include "script/areas.h"
#include "script/errors/source_search.h"
#include "script/sandbox/sandbox.h"
#include "system/path.h"

static void call_update(lua_State *L, void *context) {
    const Scene *scene = context;
    lua_rawgeti(L, LUA_REGISTRYINDEX, scene->update);
    lua_pushnumber(L, scene->dt);
    lua_call(L, 1, 0);
}

static void call_draw(lua_State *L, void *context) {
    const Scene *scene = context;
    lua_rawgeti(L, LUA_REGISTRYINDEX, scene->draw);
    lua_call(L, 0, 0);
    world_binding_check_balance(L);
}

bool scene_may_tune(const Scene *scene, const char *name) {
    return (scene->update != LUA_NOREF || scene->draw != LUA_NOREF) &&
           source_search_call(&scene->sources, "tune", name);
}

// A shape needs no more than its call, so a beginner expects as much of a light or a camera.
static void warn_if_dropped(const Scene *scene, const char *kind) {
    int line = source_search_dropped(scene->source, kind);
    if (line == 0) return;
    char text[PATH_CAPACITY + 128];
    text_format(text, sizeof text,
                "%s:%d: this %s does nothing until you hand it over, as in scene { %s = ... }",
                scene->path, line, kind, kind);
    script_print(scene, text);
}

// These mistakes show only once the callbacks have had their first turn.
static void check_first_frame(lua_State *L, void *context) {
    const Scene *scene = context;
    if (scene->update == LUA_NOREF) sandbox_check_callback(L, "update");
    if (scene->draw == LUA_NOREF) sandbox_check_callback(L, "draw");
    warn_if_dropped(scene, "camera");
    warn_if_dropped(scene, "light");
    for (int i = 0; !scene->knobs.lenient && i < arrlen(scene->knobs.settings); i++) {
        const char *name = scene->knobs.settings[i].name;
        Error error;
        if (knobs_find(&scene->knobs, name, &error) < 0 && !scene_may_tune(scene, name))
            script_raise(L, &error);
    }
}

static void run_script(Scene *scene, GuardedBody body, Error *error) {
    if (!scene->failed && !script_protect(scene, body, scene, error)) scene->failed = true;
}

// Only the first failure is reported.
static void step_cameras(Scene *scene, Error *error) {
    if (!scene->failed && !scene_panes_step_cameras(scene, error)) scene->failed = true;
    Error later_error;
    if (!camera_binding_step(scene, scene->failed ? &later_error : error)) scene->failed = true;
}

// Kahan's summation.
static void advance_time(Scene *scene) {
    double step = scene->dt - scene->time_error, time = scene->time + step;
    scene->time_error = (time - scene->time) - step;
    scene->time = time;
}

static void run_frame(Scene *scene, Error *error) {
    scene->phase = PHASE_UPDATE;
    if (scene->update != LUA_NOREF) run_script(scene, call_update, error);
    step_cameras(scene, error);

    scene->phase = PHASE_DRAW;
    world_binding_begin_frame(scene);
    if (scene->draw != LUA_NOREF) {
        run_script(scene, call_draw, error);
        // `draw` may have moved the camera.
        camera_keep_clear(scene_camera(scene), &scene->world->collider, scene->input->now.viewport);
    }
    if (!scene->failed && !scene_panes_draw(scene, error)) scene->failed = true;
    if (!scene->stepped) run_script(scene, check_first_frame, error);
    world_binding_end_frame(scene, scene_view(scene).eye, !scene->failed);
    scene_panes_end_step(scene);
    scene->phase = PHASE_IDLE;
}

static void hash_motion(Scene *scene) {
    View view = scene_view(scene);
    struct {
        Matrix matrix;
        Vec3 eye, target;
        double fov, height;
    } shown = {view_matrix_at_eye(&view), view.eye, .fov = view.lens.fov, view.lens.height};
    camera_target(scene_camera(scene), &shown.target);
    scene->motion_hash = stbds_hash_bytes(&shown, sizeof shown, scene->motion_hash);
}

bool scene_step(Scene *scene, const Input *input, double dt, Error *error) {
    bool had_failed = scene->failed;
    scene->input = scene_panes_begin_step(scene, input);
    scene->dt = dt;
    if (!had_failed && dt > 0) advance_time(scene);
    arrclear(scene->plots);

    guard_begin(scene->guard, JOB_FRAME);
    run_frame(scene, error);
    guard_end(scene->guard);
    hash_motion(scene);

    scene->no_input.now.viewport = input->now.viewport;
    scene->input = &scene->no_input;
    scene->stepped = true;
    return had_failed || !scene->failed;
}

bool scene_first_frame(Scene *scene, Error *error) {
    return scene_step(scene, &scene->no_input, 0, error);
}
