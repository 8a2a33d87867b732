#include "script/api/camera/camera_step.h"

#include "camera/controller.h"
#include "script/api/camera/keys.h"
#include "script/api/camera/lua_controller.h"
#include "script/api/camera/pane_binding.h"
#include "script/sandbox/guard.h"

// With the script stopped, a camera that only the script could move becomes one that flies.
static void fall_back_to_flying(Scene *scene, CameraValue *value) {
    Camera *camera = &value->camera;
    if (camera->controller->step) return;
    Camera stopped = *camera, flying = camera_create(&fly_controller);
    flying.view.lens = stopped.view.lens;
    flying.controls.mouse = stopped.controls.mouse;
    camera_take_over(&flying, &stopped, &scene->world->collider);
    flying.inherited_roll = true;
    *camera = flying;
    camera->staged = (Staged){0};
    value->keys = bindings_default();
    camera_renew_knobs(scene, value);
}

// A built-in controller's step. One in Lua is left to the caller, and then this returns false.
static bool step_without_lua(Scene *scene, Camera *camera, const Command *command, double dt) {
    if (scene->failed && !input_is_idle(scene->input))
        fall_back_to_flying(scene, camera_value_of(camera));
    camera_track_target(camera_value_of(camera));
    camera_step(camera, command, &scene->world->collider, dt);
    return !camera->controller->scripted || scene->failed;
}

void camera_binding_drive(lua_State *L, int index, const Command *command, double dt) {
    if (!step_without_lua(script_scene(L), camera_binding_test(L, index), command, dt))
        lua_controller_step(L, index, command, dt);
}

typedef struct ScriptedStep {
    const Camera *camera;
    const Command *command;
} ScriptedStep;

static void call_controller(lua_State *L, void *context) {
    const ScriptedStep *step = context;
    camera_push(L, step->camera);
    lua_controller_step(L, lua_gettop(L), step->command, script_scene(L)->dt);
}

// A camera may be in the blend twice, and a split view steps those that it shows.
static bool is_stepped_elsewhere(const Scene *scene, const Blend *blend, int layer) {
    const Camera *camera = blend->layers[layer].camera;
    const PaneBinding *pane = pane_binding_of(scene, camera);
    if (layer == blend->count - 1) return pane && pane_binding_has_rate(scene, pane, camera);
    for (int i = layer + 1; i < blend->count; i++)
        if (blend->layers[i].camera == camera) return true;
    return camera == &blend->still || pane;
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
    return true;
}
