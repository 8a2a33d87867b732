// What a loaded scene tells its host, and lends its bindings.
#include "base/text.h"
#include "script/areas.h"
#include "script/errors/error_hints.h"

#include <string.h>

bool script_protect(Scene *scene, GuardedBody body, void *context, Error *error) {
    if (guard_call(scene->guard, body, context, error)) return true;
    if (!error->file[0]) error_locate(error, scene->path, 0);
    undefined_globals_explain(scene->undefined_reads, error);
    error_hints_improve(&scene->sources, error);
    text_disarm(error->message, strlen(error->message));
    text_disarm(error->source_line, strlen(error->source_line));
    text_disarm(error->traceback, strlen(error->traceback));
    return false;
}

int script_push_registry_table(lua_State *L, const void *key) {
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, key) == LUA_TNIL) {
        lua_pop(L, 1);
        lua_newtable(L);
        lua_pushvalue(L, -1);
        lua_rawsetp(L, LUA_REGISTRYINDEX, key);
    }
    return lua_gettop(L);
}

void script_make_weak_table(lua_State *L, const void *key, const char *mode) {
    int table = script_push_registry_table(L, key);
    lua_createtable(L, 0, 1);
    lua_pushstring(L, mode);
    lua_setfield(L, -2, "__mode");
    lua_setmetatable(L, table);
    lua_pop(L, 1);
}

void scene_set_host(Scene *scene, SceneHost host) {
    scene->host = host;
    scene->sources.opening = host.opening;
    scene->sources.context = host.context;
}

void scene_set_time_limits(Scene *scene, double load_seconds, double frame_seconds) {
    scene->limits.load_seconds = load_seconds;
    scene->limits.frame_seconds = frame_seconds;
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

bool scene_is_animated(const Scene *scene) {
    bool has_callback = scene->update != LUA_NOREF || scene->draw != LUA_NOREF;
    return ((has_callback || scene_panes_is_moving(scene)) && !scene->failed) ||
           camera_binding_is_moving(scene);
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

const Knob *scene_knobs_for(Scene *scene, int camera, int *count) {
    Knobs *knobs = camera_binding_knobs(scene, camera);
    knobs_refresh(knobs);
    *count = (int)arrlen(knobs->list);
    return knobs->list;
}

const Knob *scene_find_knob_for(Scene *scene, int camera, const char *name, Error *error) {
    Knobs *knobs = camera_binding_knobs(scene, camera);
    knobs_refresh(knobs);
    int index = knobs_find(knobs, name, error);
    return index < 0 ? NULL : &knobs->list[index];
}

bool scene_set_for(Scene *scene, int camera, const char *name, OptionValue value, Error *error) {
    Knobs *knobs = camera_binding_knobs(scene, camera);
    int index = knobs_find(knobs, name, error);
    return index >= 0 && knobs_set(knobs, index, value, error);
}

const Knob *scene_knobs(Scene *scene, int *count) {
    return scene_knobs_for(scene, 0, count);
}

const Knob *scene_find_knob(Scene *scene, const char *name, Error *error) {
    return scene_find_knob_for(scene, 0, name, error);
}

bool scene_set(Scene *scene, const char *name, OptionValue value, Error *error) {
    return scene_set_for(scene, 0, name, value, error);
}

uint64_t scene_motion_hash(const Scene *scene) {
    return scene->motion_hash;
}

const char *scene_declared_controller(const Scene *scene) {
    return scene_declared_controller_for(scene, 0);
}
