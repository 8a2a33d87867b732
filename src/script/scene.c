// The functions of scene.h that inspect and tune a loaded scene. The rest are in load.c, step.c
// and state.c.
#include "script/scene.h"

#include "base/text.h"
#include "camera/enter_level.h"
#include "script/api/actors/characters.h"
#include "script/api/camera/camera_value.h"
#include "script/api/camera/keys.h"
#include "script/api/camera/pane_binding.h"
#include "script/api/camera/pane_step.h"
#include "script/api/tune.h"
#include "script/errors/source_search.h"
#include "world/import/import.h"

void scene_set_host(Scene *scene, SceneHost host) {
    scene->host = host;
    scene->sources.opening = host.opening;
    scene->sources.context = host.context;
}

void scene_skip_update(Scene *scene) {
    scene->update = LUA_NOREF;
}

void scene_skip_draw(Scene *scene) {
    scene->draw = LUA_NOREF;
    scene_panes_skip_draw(scene);
}

void scene_ignore_print(void *context, const char *text) {
    (void)context, (void)text;
}

bool scene_has_failed(const Scene *scene) {
    return scene->failed;
}

bool scene_has_callbacks(const Scene *scene) {
    // A bare model's `draw` only follows the camera.
    return (scene->update != LUA_NOREF || scene->draw != LUA_NOREF) &&
           !model_has_extension(scene->path);
}

bool scene_is_animated(const Scene *scene) {
    return ((scene_has_callbacks(scene) || scene_panes_is_moving(scene)) && !scene->failed) ||
           camera_binding_is_moving(scene) || characters_are_moving(scene);
}

const char *scene_path(const Scene *scene) {
    return scene->path;
}

const char *scene_title(const Scene *scene) {
    return scene->title;
}

double scene_time(const Scene *scene) {
    return scene->time;
}

World *scene_world(const Scene *scene) {
    return scene->world;
}

PaneLayout *scene_pane_layout(Scene *scene) {
    return &scene->pane_layout;
}

const ScenePlot *scene_plots(const Scene *scene, int *count) {
    *count = (int)arrlen(scene->plots);
    return scene->plots;
}

const SourceFile *scene_files(const Scene *scene, int *count) {
    *count = (int)arrlen(scene->sources.files);
    return scene->sources.files;
}

const char *scene_source(const Scene *scene, size_t *size) {
    *size = scene->source.size;
    return scene->source.bytes;
}

const Source *scene_sources(const Scene *scene, int *count) {
    *count = (int)arrlen(scene->sources.loaded);
    return scene->sources.loaded;
}

const Knob *scene_find_knob_for(Scene *scene, int camera, const char *name, Error *error) {
    int index = knobs_find(&scene->knobs, camera, name, error);
    return index < 0 ? NULL : knobs_refresh(&scene->knobs, index);
}

bool scene_set(Scene *scene, int camera, const char *name, OptionValue value, Error *error) {
    int index = knobs_find(&scene->knobs, camera, name, error);
    return index >= 0 && knobs_set(&scene->knobs, index, value, error);
}

const Knob *scene_knobs(Scene *scene, int *count) {
    *count = (int)arrlen(scene->knobs.list);
    for (int i = 0; i < *count; i++) knobs_refresh(&scene->knobs, i);
    return scene->knobs.list;
}

const Knob *scene_find_knob(Scene *scene, const char *name, Error *error) {
    return scene_find_knob_for(scene, 0, name, error);
}

uint64_t scene_motion_hash(const Scene *scene) {
    return scene->motion_hash;
}

InputUse scene_input_use(const Scene *scene) {
    return scene->input_use;
}

void scene_inherit_tunes(Scene *scene, const Scene *earlier) {
    tune_inherit_all(scene, earlier);
}

bool scene_may_tune(const Scene *scene, const char *name) {
    return (scene->update != LUA_NOREF || scene->draw != LUA_NOREF) &&
           source_search_tune(&scene->sources, name);
}

Camera *scene_camera(const Scene *scene) {
    return active_camera(scene);
}

Bindings scene_camera_keys(const Scene *scene) {
    return camera_keys(active_camera(scene));
}

const char *scene_player_keys(const Scene *scene, int index, Bindings *keys) {
    return characters_player_keys(scene, index, keys);
}

Command scene_camera_command(const Scene *scene, const Input *input, double dt) {
    return camera_command(active_camera(scene), input, dt);
}

void scene_ignore_pane_rate(Scene *scene) {
    scene->panes->ignores_rates = true;
}

void scene_ignore_shake(Scene *scene) {
    scene->camera_binding->ignores_shake = true;
}

View scene_view(const Scene *scene) {
    return blend_view(&scene->camera_binding->blend);
}

const char *scene_declared_controller(const Scene *scene, int camera) {
    const CameraValue *value = camera_value_at(scene, camera);
    return value ? controller_name(value->declared.controller) : "";
}

bool scene_use_controller(Scene *scene, int camera, const char *name, Error *error) {
    CameraValue *value = camera_value_at(scene, camera);
    const Controller *controller = value->declared.controller;
    if (!text_equal(name, controller->name)) controller = controller_find(name, error);
    Camera from = value->camera;
    if (!controller || !camera_value_convert(scene, value, controller, error)) return false;
    if (controller != from.controller &&
        camera_enter_level(&value->camera, &from, &scene->world->collider))
        camera_renew_knobs(scene, value);
    return true;
}

const Camera *scene_camera_at(const Scene *scene, int number) {
    const CameraValue *value = number > 0 ? camera_value_at(scene, number) : NULL;
    return value ? &value->camera : NULL;
}

const char *scene_camera_name(const Scene *scene, int camera) {
    const CameraValue *value = camera_value_at(scene, camera);
    return value ? value->name : "camera";
}

int scene_camera_number(const Scene *scene) {
    return camera_value_of(active_camera(scene))->number;
}

int scene_first_camera(const Scene *scene) {
    return scene->camera_binding->first;
}

const CameraFingerprints *scene_camera_fingerprints(const Scene *scene) {
    return &scene->camera_binding->fingerprints;
}
