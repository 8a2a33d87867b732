// One frame of a scene: update, the characters, the cameras, draw.
#include "script/api/actors/characters.h"
#include "script/api/actors/zones.h"
#include "script/api/camera/camera_step.h"
#include "script/api/camera/pane_step.h"
#include "script/api/camera/stages/stage_step.h"
#include "script/api/shapes/world_binding.h"
#include "script/errors/raise.h"
#include "script/errors/unused_code.h"
#include "script/origins.h"
#include "script/runtime.h"
#include "script/sandbox/guard.h"
#include "script/scene.h"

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

// Looks for mistakes that show only after the callbacks have run once.
static void check_first_frame(lua_State *L, void *context) {
    const Scene *scene = context;
    unused_code_check(L);
    for (int i = 0; !scene->knobs.lenient && i < arrlen(scene->knobs.settings); i++) {
        const char *name = scene->knobs.settings[i].name;
        Error error;
        if (knobs_find(&scene->knobs, 0, name, &error) < 0 && !scene_may_tune(scene, name))
            script_raise(L, &error);
    }
}

static void run_script(Scene *scene, GuardedBody body, Error *error) {
    if (!scene->failed && !script_protect(scene, body, scene, error)) scene->failed = true;
}

// Steps every camera on screen. Only the first failure is reported.
static void step_cameras(Scene *scene, Error *error) {
    if (!scene->failed && !scene_panes_step_cameras(scene, error)) scene->failed = true;
    Error later_error;
    if (!camera_binding_step(scene, scene->failed ? &later_error : error)) scene->failed = true;
    if (!scene_step_stages(scene, scene->failed ? &later_error : error)) scene->failed = true;
}

// Adds dt by Kahan's compensated summation.
static void advance_time(Scene *scene) {
    double step = scene->dt - scene->time_error, time = scene->time + step;
    scene->time_error = (time - scene->time) - step;
    scene->time = time;
}

static void hash_motion(Scene *scene, View *view) {
    struct {
        Quat rotation;
        Vec3 eye, target;
        double fov, height;
    } shown = {view->rotation, view->eye, .fov = view->lens.fov, view->lens.height};
    camera_target(scene_camera(scene), &shown.target);
    size_t hash = stbds_hash_bytes(&shown, sizeof shown, scene->motion_hash);
    if (view->has_view_matrix) hash = stbds_hash_bytes(&view->view_matrix, sizeof(Matrix), hash);
    scene->motion_hash = hash;
}

static void run_frame(Scene *scene, Error *error) {
    scene->phase = PHASE_UPDATE;
    if (scene->update != LUA_NOREF) run_script(scene, call_update, error);
    characters_step(scene);
    if (scene->zones) run_script(scene, zones_step, error);
    step_cameras(scene, error);

    scene->phase = PHASE_DRAW;
    world_binding_begin_frame(scene);
    origins_begin_frame(scene);
    if (scene->draw != LUA_NOREF) {
        run_script(scene, call_draw, error);
        // `draw` may have moved the camera.
        camera_keep_clear(scene_camera(scene), &scene->world->collider, scene->input->now.viewport);
    }
    if (!scene->failed && !scene_refresh_stages(scene, error)) scene->failed = true;
    if (!scene->failed && !scene_panes_draw(scene, error)) scene->failed = true;
    if (!scene->stepped) run_script(scene, check_first_frame, error);
    View view = scene_view(scene);
    hash_motion(scene, &view);
    world_binding_end_frame(scene, view.eye, !scene->failed);
    scene_panes_end_step(scene);
    scene->phase = PHASE_IDLE;
}

bool scene_step(Scene *scene, const Input *input, double dt, Error *error) {
    bool had_failed = scene->failed;
    scene->input = scene_panes_begin_step(scene, input);
    scene->dt = dt;
    if (!had_failed && dt > 0) advance_time(scene);
    arrclear(scene->plots);
    knobs_begin_frame(&scene->knobs);

    guard_begin(scene->guard, JOB_FRAME);
    run_frame(scene, error);
    guard_end(scene->guard);

    scene->no_input.now.viewport = input->now.viewport;
    scene->input = &scene->no_input;
    scene->stepped = true;
    return had_failed || !scene->failed;
}

bool scene_first_frame(Scene *scene, const Input *input, Error *error) {
    return scene_step(scene, input ? input : &scene->no_input, 0, error);
}
