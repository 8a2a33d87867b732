#include "script/api/camera/camera_value.h"

#include "camera/pose.h"
#include "script/api/camera/pane_binding.h"
#include "script/errors/raise.h"

// Tables in the registry.
static const char loaded_key;  // A list of the cameras that the file made.
static const char living_key;  // Every camera by its address, weakly.
static const char showing_key; // The cameras in the blend, to keep them alive.

const ApiType camera_type = {.name = "Camera"};

void camera_binding_open(lua_State *L) {
    script_scene(L)->camera_binding = memory_new(1, sizeof(CameraBinding));
    script_make_weak_table(L, &living_key, "v");
}

void camera_binding_close(Scene *scene) {
    if (scene->camera_binding) arrfree(scene->camera_binding->loaded);
    free(scene->camera_binding);
}

Camera *camera_binding_test(lua_State *L, int index) {
    CameraValue *value = api_test(L, index, &camera_type);
    return value ? &value->camera : NULL;
}

// Has a reload carry over the state of the camera on top of the stack.
static void add_to_loaded(lua_State *L) {
    int loaded = script_push_registry_table(L, &loaded_key);
    lua_Integer count = (lua_Integer)lua_rawlen(L, loaded);
    if (count < CAMERA_MATCH_CAPACITY) {
        lua_pushvalue(L, loaded - 1);
        lua_rawseti(L, loaded, count + 1);
        CameraValue *value = api_test(L, loaded - 1, &camera_type);
        value->number = (int)count + 1;
        arrput(script_scene(L)->camera_binding->loaded, value);
    }
    lua_pop(L, 1);
}

CameraValue *camera_push_loaded(lua_State *L, lua_Integer n) {
    lua_rawgeti(L, script_push_registry_table(L, &loaded_key), n);
    lua_remove(L, -2);
    return api_test(L, -1, &camera_type);
}

void camera_push(lua_State *L, const Camera *camera) {
    lua_rawgetp(L, script_push_registry_table(L, &living_key), camera);
    lua_remove(L, -2);
}

bool camera_binding_is_moving(const Scene *scene) {
    const Camera *active = active_camera(scene);
    return scene->camera_binding->blend.count > 1 || active->staged.applies ||
           !camera_is_at_rest(active);
}

// A tuned value is also written to `start`. So a reload, which applies it again, finds the start
// pose unchanged, while a take that was recorded with another `distance` finds it changed.
static bool set_knob(void *object, const Option *option, OptionValue wanted, Error *error) {
    CameraValue *value = object;
    if (!camera_set(&value->camera, option, wanted, error)) return false;
    if (option->flags & OPTION_STATE) stage_list_restart(&value->stages);
    if (!(option->flags & OPTION_STATE) && value->start.controller == value->camera.controller)
        camera_set(&value->start, option, wanted, IGNORE_ERROR);
    return true;
}

static void keep_aim(CameraValue *value, unsigned set) {
    Camera *camera = &value->camera;
    bool yaw = value->aims_yaw && !(set & ROLE_YAW);
    bool pitch = value->aims_pitch && !(set & ROLE_PITCH);
    bool moved = set & (ROLE_EYE | ROLE_UP_AXIS);
    if (!moved || !(yaw || pitch) || camera->controller->look_at) return;
    Angles given = camera->angles;
    camera_look_at(camera, camera->look_at);
    pose_set_angles(camera, (Angles){yaw ? camera->angles.yaw : given.yaw,
                                     pitch ? camera->angles.pitch : given.pitch, given.roll});
}

void camera_binding_keep_aim(Scene *scene) {
    CameraValue **loaded = scene->camera_binding->loaded;
    for (int i = 0; i < arrlen(loaded); i++)
        keep_aim(loaded[i], knobs_setting_roles(&scene->knobs, i + 1));
}

void camera_track_target(CameraValue *value) {
    if (!target_is_live(&value->target)) return;
    const Option *option = camera_option(&value->camera, "target", NULL);
    if (!option || option->type != OPTION_POINT) return; // It has been given another controller.
    camera_set(&value->camera, option, (OptionValue){.vector = target_point(&value->target)},
               IGNORE_ERROR);
    if (target_has_teleported(&value->target)) camera_snap(&value->camera);
}

// A camera that was switched to another controller has no call in the file to save values in.
static void add_knobs(Knobs *knobs, CameraValue *value) {
    const Controller *controller = value->camera.controller;
    bool switched = controller != value->declared.controller;
    Camera declared = value->declared;
    if (switched) camera_convert(&declared, controller, NULL, IGNORE_ERROR);
    knobs_add(knobs, (KnobSource){.kind = KNOB_CAMERA,
                                  .camera = value->number,
                                  .prefix = value->name,
                                  .target = &value->target,
                                  .has_params = controller->scripted,
                                  .callee = controller->options->name,
                                  .table = controller->options,
                                  .object = value,
                                  .declared = &declared,
                                  .site = switched ? (CallSite){0} : value->site,
                                  .set = set_knob});
    stage_list_add_knobs(&value->stages, knobs, value->number, value->name);
}

void camera_remember(lua_State *L) {
    int living = script_push_registry_table(L, &living_key);
    lua_pushvalue(L, living - 1);
    lua_rawsetp(L, living, camera_binding_test(L, living - 1));
    lua_pop(L, 1);
}

void camera_register(lua_State *L) {
    Scene *scene = script_scene(L);
    CameraValue *value = api_test(L, -1, &camera_type);
    camera_remember(L);
    if (scene->phase == PHASE_LOADING) add_to_loaded(L);
    knobs_count_call(&scene->knobs, value->site, value->camera.controller->options->name);
    if (value->number > 0) add_knobs(&scene->knobs, value);
}

void camera_renew_knobs(Scene *scene, CameraValue *value) {
    if (value->number == 0 && &value->camera != active_camera(scene)) return;
    knobs_remove_camera(&scene->knobs, value->number);
    add_knobs(&scene->knobs, value);
}

CameraValue *camera_value_at(const Scene *scene, int number) {
    CameraValue **loaded = scene->camera_binding->loaded;
    if (number == 0) return camera_value_of(active_camera(scene));
    return number <= arrlen(loaded) ? loaded[number - 1] : NULL;
}

void camera_activate(lua_State *L, int index, double seconds, Easing easing) {
    Scene *scene = script_scene(L);
    Blend *blend = &scene->camera_binding->blend;
    Camera *camera = camera_binding_test(L, index);
    bool changes = blend->count == 0 || blend_active(blend) != camera;
    if (!changes && (seconds > 0 || blend->count == 1)) return;

    // All that can fail comes before the blend has a camera that nothing keeps alive.
    lua_createtable(L, blend->count + 1, 0);
    for (int i = 0; i <= blend->count; i++) {
        camera_push(L, i < blend->count ? blend->layers[i].camera : camera);
        lua_rawseti(L, -2, i + 1);
    }
    lua_rawsetp(L, LUA_REGISTRYINDEX, &showing_key);
    // An off-screen camera is not stepped, so its velocity and lag are stale.
    CameraValue *value = camera_value_of(camera);
    if (!blend_shows(blend, camera) && !pane_binding_of(scene, camera)) {
        camera_track_target(value);
        camera_snap(camera);
    }
    blend_to(blend, camera, seconds, easing);
    if (!changes) return;
    if (scene->knobs.active_camera == 0) knobs_remove_camera(&scene->knobs, 0);
    scene->knobs.active_camera = value->number;
    if (value->number == 0) add_knobs(&scene->knobs, value);
}

bool camera_value_convert(Scene *scene, CameraValue *value, const Controller *controller,
                          Error *error) {
    Camera *camera = &value->camera;
    if (controller == camera->controller) return true;
    if (controller == value->start.controller) {
        Camera from = *camera;
        *camera = value->start;
        camera_take_over(camera, &from, &scene->world->collider);
    } else if (!camera_convert(camera, controller, &scene->world->collider, error)) {
        return false;
    }
    camera_renew_knobs(scene, value);
    return true;
}

void camera_binding_push_active(lua_State *L) {
    const Blend *blend = &script_scene(L)->camera_binding->blend;
    if (blend->count == 0)
        script_fail(L, "there is no active camera until scene{} has been called");
    camera_push(L, blend_active(blend));
}

bool camera_reserves(lua_State *L, const char *name) {
    const ApiType *type = api_description(L, &camera_type);
    for (const ApiField *field = type->fields; field->name; field++)
        if (text_equal(field->name, name)) return true;
    for (const ApiFunction *method = type->methods; method->name; method++)
        if (text_equal(method->name, name)) return true;
    return false;
}

Suggestion camera_suggest(lua_State *L, const Camera *camera, const char *typed) {
    const ApiType *type = api_description(L, &camera_type);
    Suggestion suggestion = suggestion_for(typed);
    const Option *option;
    for (int i = 0; (option = options_at(camera->controller->options, i)); i++)
        if (!(camera->controller->scripted && option->flags & OPTION_OVERRIDABLE))
            suggestion_offer(&suggestion, option->name);
    for (const ApiField *field = type->fields; field->name; field++)
        suggestion_offer(&suggestion, field->name);
    for (const ApiFunction *method = type->methods; method->name; method++)
        suggestion_offer(&suggestion, method->name);
    return suggestion;
}
