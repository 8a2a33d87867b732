// A scene's cameras: which one is active, stepping them, and their knobs.
#include "script/api/camera/camera_value.h"

#include "camera/pose.h"
#include "script/api/options.h"
#include "script/api/values.h"

// Tables in the registry.
static const char living_key;  // Every camera by its address, weakly.
static const char showing_key; // Those in the blend, to keep them alive.

static CameraValue *value_of(const Camera *camera) {
    return (CameraValue *)camera;
}

void camera_binding_open(lua_State *L) {
    script_scene(L)->camera_binding = memory_new(1, sizeof(CameraBinding));
    script_make_weak_table(L, &living_key, "v");
}

void camera_binding_close(Scene *scene) {
    if (scene->camera_binding) arrfree(scene->camera_binding->loaded);
    free(scene->camera_binding);
}

void camera_register(lua_State *L) {
    Scene *scene = script_scene(L);
    int self = lua_gettop(L);
    const CameraValue *value = api_test(L, self, &camera_type);
    int living = script_push_registry_table(L, &living_key);
    lua_pushvalue(L, self);
    lua_rawsetp(L, living, value);
    lua_settop(L, self);
    if (scene->phase == PHASE_LOADING) camera_carry(L);
    knobs_count_call(&scene->knobs, value->site, value->camera.controller->options->name);
}

void camera_push(lua_State *L, const Camera *camera) {
    lua_rawgetp(L, script_push_registry_table(L, &living_key), camera);
    lua_remove(L, -2);
}

Camera *scene_camera(const Scene *scene) {
    return blend_active(&scene->camera_binding->blend);
}

const Camera *scene_camera_at(const Scene *scene, int number) {
    CameraValue **loaded = scene->camera_binding->loaded;
    return number > 0 && number <= arrlen(loaded) ? &loaded[number - 1]->camera : NULL;
}

View scene_view(const Scene *scene) {
    return blend_view(&scene->camera_binding->blend);
}

bool camera_binding_is_moving(const Scene *scene) {
    return scene->camera_binding->blend.count > 1 || !camera_is_at_rest(scene_camera(scene));
}

// Tuning goes into the start too. So a reload, which applies it again, sees no edit, and a take
// that was recorded with another `distance` sees one.
static bool set_knob(void *object, const Option *option, OptionValue wanted, Error *error) {
    CameraValue *value = object;
    if (!camera_set(&value->camera, option, wanted, error)) return false;
    Error ignored;
    if (!(option->flags & OPTION_STATE) && value->start.controller == value->camera.controller)
        camera_set(&value->start, option, wanted, &ignored);
    return true;
}

void camera_binding_keep_aim(Scene *scene) {
    const Knobs *knobs = &scene->knobs;
    CameraValue *value = value_of(scene_camera(scene));
    Camera *camera = &value->camera;
    bool yaw = value->aims_yaw && !knobs_have_setting(knobs, "camera.yaw");
    bool pitch = value->aims_pitch && !knobs_have_setting(knobs, "camera.pitch");
    bool moved =
        knobs_have_setting(knobs, "camera.eye") || knobs_have_setting(knobs, "camera.up_axis");
    if (!moved || !(yaw || pitch) || camera->controller->look_at) return;
    Angles given = camera->angles;
    camera_look_at(camera, camera->look_at);
    pose_set_angles(camera, (Angles){yaw ? camera->angles.yaw : given.yaw,
                                     pitch ? camera->angles.pitch : given.pitch, given.roll});
}

// A camera that was switched to another controller has no call in the file to save values in.
static void add_knobs(Knobs *knobs, CameraValue *value) {
    const Controller *controller = value->camera.controller;
    bool switched = controller != value->declared.controller;
    Camera declared = value->declared;
    Error ignored;
    if (switched) camera_convert(&declared, controller, NULL, &ignored);
    knobs_add(knobs, (KnobSource){.kind = KNOB_CAMERA,
                                  .prefix = "camera",
                                  .maker = controller->options->name,
                                  .table = controller->options,
                                  .object = value,
                                  .declared = &declared,
                                  .site = switched ? (CallSite){0} : value->site,
                                  .set = set_knob});
}

// For when a camera has become the active one, or has got another controller.
static void renew_knobs(Scene *scene, CameraValue *value) {
    if (&value->camera != scene_camera(scene)) return;
    knobs_remove(&scene->knobs, KNOB_CAMERA);
    add_knobs(&scene->knobs, value);
}

static CameraValue *value_at(const Scene *scene, int number) {
    return value_of(number > 0 ? scene_camera_at(scene, number) : scene_camera(scene));
}

Knobs *camera_binding_knobs(Scene *scene, int camera) {
    if (camera == 0 || camera == scene_camera_number(scene)) return &scene->knobs;
    knobs_borrow(&scene->inactive_knobs, &scene->knobs);
    if (value_at(scene, camera)) add_knobs(&scene->inactive_knobs, value_at(scene, camera));
    return &scene->inactive_knobs;
}

void camera_activate(lua_State *L, int index, double seconds) {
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
    // Off screen it has stood still, with the speed that it left with and a target that ran on.
    if (!blend_shows(blend, camera) && !scene_panes_shows(scene, camera)) camera_snap(camera);
    blend_to(blend, camera, seconds);
    if (changes) renew_knobs(scene, value_of(camera));
}

// An orbit that looks at the origin from a little above and to one side.
static void push_default_camera(lua_State *L) {
    lua_newtable(L);
    put_number(L, "yaw", 30);
    put_number(L, "pitch", -25);
    camera_push_new(L, &orbit_controller, lua_gettop(L))->site = (CallSite){0};
    lua_remove(L, -2);
}

void camera_binding_check_declared(lua_State *L, int camera) {
    if (camera && !camera_binding_test(L, camera))
        options_refuse(L, camera, "camera",
                       lua_isfunction(L, camera) ? "a camera: call its maker, as in camera.walk {}"
                                                 : "a camera, such as camera.walk {}");
}

void camera_binding_declare(lua_State *L, int camera) {
    if (camera) {
        camera_activate(L, camera, 0);
    } else if (script_scene(L)->camera_binding->blend.count == 0) {
        push_default_camera(L);
        camera_activate(L, lua_gettop(L), 0);
        lua_pop(L, 1);
    }
}

static bool convert(Scene *scene, CameraValue *value, const Controller *controller, Error *error) {
    Camera *camera = &value->camera;
    if (controller == camera->controller) return true;
    if (controller == value->start.controller) {
        Camera from = *camera;
        *camera = value->start;
        camera_take_over(camera, &from, &scene->world->collider);
    } else if (!camera_convert(camera, controller, &scene->world->collider, error)) {
        return false;
    }
    renew_knobs(scene, value);
    return true;
}

const char *scene_declared_controller_for(const Scene *scene, int camera) {
    const CameraValue *value = value_at(scene, camera);
    return value ? controller_name(value->declared.controller) : "";
}

bool scene_use_controller(Scene *scene, int camera, const char *name, Error *error) {
    CameraValue *value = value_at(scene, camera);
    const Controller *controller = value->declared.controller;
    if (!text_equal(name, controller->name)) controller = controller_find(name, error);
    return controller && convert(scene, value, controller, error);
}

// With the script stopped, a camera that only the script could move becomes one that flies.
static void rescue(Scene *scene, CameraValue *value) {
    Camera *camera = &value->camera;
    if (camera->controller->step) return;
    Camera stranded = *camera, flying = camera_create(&fly_controller);
    flying.view.lens = stranded.view.lens;
    flying.controls.mouse = stranded.controls.mouse;
    camera_take_over(&flying, &stranded, &scene->world->collider);
    flying.inherited_roll = true;
    *camera = flying;
    renew_knobs(scene, value);
}

void camera_binding_push_active(lua_State *L) {
    const Blend *blend = &script_scene(L)->camera_binding->blend;
    if (blend->count == 0)
        script_fail(L, "there is no active camera until scene{} has been called");
    camera_push(L, blend_active(blend));
}

// A built-in controller's step. One in Lua is left to the caller, and then this returns false.
static bool step_without_lua(Scene *scene, Camera *camera, const Command *command, double dt) {
    if (scene->failed && !input_is_idle(scene->input)) rescue(scene, value_of(camera));
    camera_step(camera, command, &scene->world->collider, dt);
    return !camera->controller->scripted || scene->failed;
}

void camera_binding_drive(lua_State *L, int index, const Command *command, double dt) {
    if (!step_without_lua(script_scene(L), camera_binding_test(L, index), command, dt))
        scripted_step(L, index, command, dt);
}

typedef struct ScriptedStep {
    const Camera *camera;
    const Command *command;
} ScriptedStep;

static void call_controller(lua_State *L, void *context) {
    const ScriptedStep *step = context;
    camera_push(L, step->camera);
    scripted_step(L, lua_gettop(L), step->command, script_scene(L)->dt);
}

// A camera may be in the blend twice, and a split view steps those that it shows.
static bool is_stepped_elsewhere(const Scene *scene, const Blend *blend, int layer) {
    const Camera *camera = blend->layers[layer].camera;
    if (layer == blend->count - 1) return scene_panes_paces(scene, camera);
    for (int i = layer + 1; i < blend->count; i++)
        if (blend->layers[i].camera == camera) return true;
    return camera == &blend->still || scene_panes_shows(scene, camera);
}

// Only the active camera gets the input. One that is fading out coasts.
bool camera_binding_step(Scene *scene, Error *error) {
    Blend *blend = &scene->camera_binding->blend;
    // A controller that calls camera.use changes the blend, and that ends this frame's stepping.
    const Camera *active = blend_active(blend);
    for (int i = 0; i < blend->count && blend_active(blend) == active; i++) {
        if (is_stepped_elsewhere(scene, blend, i)) continue;
        Camera *camera = blend->layers[i].camera;
        Command command = camera == active ? camera_command(camera, scene->input, scene->dt)
                                           : (Command){.viewport = scene->input->now.viewport};
        if (!step_without_lua(scene, camera, &command, scene->dt) &&
            !script_protect(scene, call_controller, &(ScriptedStep){camera, &command}, error))
            return false;
    }
    blend_advance(blend, scene->dt);
    return true;
}
