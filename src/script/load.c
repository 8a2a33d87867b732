// Loading a scene: a fresh Lua state, the file run in it, and its settings and saved state applied.
#include "base/text.h"
#include "script/api/areas.h"
#include "script/api/camera/camera_value.h"
#include "script/api/camera/cameras.h"
#include "script/api/camera/pane_step.h"
#include "script/api/camera/panes.h"
#include "script/api/camera/saved_cameras.h"
#include "script/api/marking.h"
#include "script/api/modules.h"
#include "script/api/shapes/lights.h"
#include "script/api/shapes/world_binding.h"
#include "script/errors/source_search.h"
#include "script/expect.h"
#include "script/origins.h"
#include "script/sandbox/guard.h"
#include "script/sandbox/sandbox.h"
#include "script/sandbox/undefined_globals.h"
#include "script/state.h"
#include "system/path.h"
#include "world/import/import.h"

// Lua's default pace fits a whole collection into the frame that starts it. This one spreads it
// over about as much allocation as there is live data, so every frame pays the same small share.
enum { COLLECTOR_PAUSE = 125, COLLECTOR_PACE = 1, COLLECTOR_STEP_BITS = 13 };

SceneConfig scene_config(const char *path) {
    return (SceneConfig){
        .path = path,
        .width = DEFAULT_VIEWPORT.width,
        .height = DEFAULT_VIEWPORT.height,
        .limits = {.load_seconds = 10, .frame_seconds = 2, .memory_bytes = 1 << 30},
    };
}

Scene *scene_new(const SceneConfig *config) {
    Scene *scene = memory_new(1, sizeof *scene);
    sources_init(&scene->sources, config->path, config->folders, config->folder_count);
    scene->sources.restrictions = config->restrictions;
    if (config->base_folder)
        text_copy(scene->sources.base_folder, PATH_CAPACITY, config->base_folder);
    if (config->source)
        sources_supply(&scene->sources,
                       (Source){config->path, config->source, config->source_size});
    for (int i = 0; i < config->stand_in_count; i++)
        sources_supply(&scene->sources, config->stand_ins[i]);
    scene->models = (ModelStore){&scene->sources, NULL, model_files_share(config->models),
                                 config->models_stand_in};
    for (int i = 0; i < config->setting_count; i++)
        arrput(scene->knobs.settings, config->settings[i]);
    scene->knobs.lenient = config->lenient;
    scene->path = scene->sources.scene_path;
    text_copy(scene->title, sizeof scene->title, path_name(config->path));
    scene->starting_state = config->state ? text_clone(config->state) : NULL;
    scene->undeclared = config->undeclared;
    scene->hide_note = config->hide_note;
    scene->hide_readout = config->hide_readout;
    scene_set_host(scene, config->host);
    scene->limits = config->limits;
    scene->no_input = input_create((Viewport){config->width, config->height});
    scene->input = &scene->no_input;
    scene->world = world_create();
    world_inherit_images(scene->world, config->images);
    scene->update = scene->draw = LUA_NOREF;
    return scene;
}

static void open_state(lua_State *L) {
    lua_gc(L, LUA_GCSTOP); // Nothing here is garbage.
    // Taken first, this reference ends up in the registry's array part, which is quicker to index.
    lua_pushboolean(L, false);
    script_scene(L)->vec3_metatable = luaL_ref(L, LUA_REGISTRYINDEX);
    sandbox_open(L);
    for (const ApiArea *const *area = api_areas; *area; area++) api_open(L, *area);
    lua_rawgetp(L, LUA_REGISTRYINDEX, &vec3_type);
    lua_rawseti(L, LUA_REGISTRYINDEX, script_scene(L)->vec3_metatable);
    world_binding_open(script_scene(L));
    camera_binding_open(L);
    scene_panes_open(L);
    marking_withhold(L, script_scene(L)->sources.restrictions);
    undefined_globals_open(L);
    lua_gc(L, LUA_GCRESTART);
    lua_settop(L, 0);
}

static void declare_if_needed(lua_State *L) {
    Scene *scene = script_scene(L);
    if (scene->declared) return;
    if (!scene->undeclared) {
        Error error;
        int assigned = SOURCE_SEARCH_FIND(scene->source, "scene", "=");
        error_at(&error, scene->path, assigned ? assigned : 1, "the file never calls scene{}; %s",
                 assigned ? "remove the = after scene" : "add a line that says scene {}");
        script_raise(L, &error);
    }
    lights_declare(L, 0);
    camera_binding_declare(L, 0);
    scene->declared = true;
}

// Settings are for the camera that the state makes active. They act on that state as an edit of the
// file would, except that a setting of the pose itself always wins.
static void apply_settings(lua_State *L) {
    Scene *scene = script_scene(L);
    Error error;
    if (scene->starting_state) state_restore_cameras(L, 1);
    if (!knobs_apply_settings(&scene->knobs, 0, &error)) script_raise(L, &error);
    if (!scene->starting_state || !scene->knobs.settings) return;
    state_restore_cameras(L, 1);
    if (!knobs_apply_settings(&scene->knobs, OPTION_STATE, &error)) script_raise(L, &error);
}

static void run_file(lua_State *L, void *context) {
    Scene *scene = context;
    open_state(L);
    if (scene->starting_state) state_restore_script(L, scene->starting_state);
    script_load_source(L, scene->source);
    lua_call(L, 0, 0);

    declare_if_needed(L);
    guard_end(scene->guard); // Indexing the shapes is not charged to the script.
    world_binding_finish_load(L);
    guard_begin(scene->guard, JOB_LOAD);
    camera_binding_finish_load(L);
    knobs_sort(&scene->knobs);
    apply_settings(L);
    camera_binding_keep_aim(scene);
    lua_gc(L, LUA_GCINC, COLLECTOR_PAUSE, COLLECTOR_PACE, COLLECTOR_STEP_BITS);
}

bool scene_load(Scene *scene, Error *error) {
    bool opened = model_has_extension(scene->path)
                      ? model_store_open_scene(&scene->models, &scene->source, error)
                      : sources_open(&scene->sources, &scene->source, error);
    if (!opened) return false;
    scene->guard = guard_new(scene, error);
    if (!scene->guard) return error_locate(error, scene->path, 0);
    guard_begin(scene->guard, JOB_LOAD);
    bool ok = script_protect(scene, run_file, scene, error);
    guard_end(scene->guard);
    scene->phase = PHASE_IDLE;
    if (ok) scene_panes_finish_load(scene);
    return ok;
}

Scene *scene_open(const SceneConfig *config, Error *error) {
    Scene *scene = scene_new(config);
    if (scene_load(scene, error)) return scene;
    scene_free(scene);
    return NULL;
}

Scene *scene_start(const SceneConfig *config, const Input *input, Error *error) {
    Scene *scene = scene_open(config, error);
    if (!scene || scene_first_frame(scene, input, error)) return scene;
    scene_free(scene);
    return NULL;
}

void scene_free(Scene *scene) {
    if (!scene) return;
    guard_free(scene->guard);
    scene_panes_close(scene);
    camera_binding_close(scene);
    world_binding_close(scene);
    expect_binding_close(scene);
    world_destroy(scene->world);
    origins_free(scene);
    knobs_free(&scene->knobs);
    arrfree(scene->characters);
    model_store_free(&scene->models);
    sources_free(&scene->sources);
    input_free(&scene->no_input);
    arrfree(scene->plots);
    arrfree(scene->undefined_reads);
    free(scene->starting_state);
    free(scene);
}
