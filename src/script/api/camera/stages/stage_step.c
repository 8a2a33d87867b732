#include "script/api/camera/stages/stage_step.h"

#include "script/api/camera/keys.h"
#include "script/api/camera/lua_controller.h"
#include "script/api/camera/pane_binding.h"
#include "script/api/camera/stages/stage_value.h"
#include "script/sandbox/guard.h"

typedef struct CustomStep {
    const Camera *camera;
    Camera *stand_in, *shown;
    double dt;
} CustomStep;

static void copy_pose(Camera *camera, const Camera *from) {
    camera->view = from->view;
    camera->up_axis = from->up_axis;
    camera->angles = from->angles;
}

static void call_custom(lua_State *L, void *context) {
    const CustomStep *step = context;
    const Scene *scene = script_scene(L);
    // On the stack, they outlive a step that takes the stage away.
    camera_push(L, step->camera);
    camera_push(L, step->stand_in);
    Command command = {.viewport = scene->input->now.viewport};
    if (step->camera == active_camera(scene) && step->dt > 0)
        command = camera_command(camera_takes_input(step->camera) ? step->camera : step->stand_in,
                                 scene->input, step->dt);
    copy_pose(step->stand_in, step->shown);
    step->stand_in->overrides.has_view_matrix = false;
    lua_controller_step(L, lua_gettop(L), &command, step->dt);
    Camera result = camera_as_shown(step->stand_in);
    copy_pose(step->shown, &result);
}

static bool run_stages(Scene *scene, CameraValue *value, const Step *frame, Error *error) {
    const CameraBinding *binding = scene->camera_binding;
    StageStep step = {*frame, scene->time, .impulses = &binding->impulses};
    // The time stops with the script, and a shake that stopped with it would leave a tilt.
    if (binding->ignores_shake || scene->failed) step.impulses = NULL;
    Camera shown = stages_begin(&value->camera);
    for (int i = 0; i < value->stages.count; i++) {
        StageValue *stage = value->stages.at[i];
        if (!stage->stand_in) {
            stage_apply(&stage->stage, &shown, step);
        } else if (!scene->failed) {
            CustomStep custom = {&value->camera, stage->stand_in, &shown, frame->dt};
            if (!script_protect(scene, call_custom, &custom, error)) return false;
        }
    }
    if (value->stages.count > 0) stages_end(&value->camera, &shown, frame);
    return true;
}

// The camera at an index among the blend's and then the panes'; NULL if it has none of its own.
static Camera *camera_on_screen(const Scene *scene, int index) {
    const Blend *blend = &scene->camera_binding->blend;
    if (index >= blend->count)
        return scene->failed ? NULL : scene->panes->bindings[index - blend->count].camera;
    return blend->layers[index].camera == &blend->still ? NULL : blend->layers[index].camera;
}

static bool is_first_on_screen(const Scene *scene, const Camera *camera, int index) {
    for (int i = 0; i < index; i++)
        if (camera_on_screen(scene, i) == camera) return false;
    return true;
}

static bool step_all(Scene *scene, bool only_stale, Error *error) {
    Blend *blend = &scene->camera_binding->blend;
    Step frame = {&(Command){.viewport = scene->input->now.viewport}, &scene->world->collider,
                  only_stale ? 0 : scene->dt};
    for (int i = 0; i < blend->count + scene->pane_layout.pane_count; i++) {
        Camera *camera = camera_on_screen(scene, i);
        if (!camera || camera_value_of(camera)->stages.count == 0 ||
            !is_first_on_screen(scene, camera, i) || (only_stale && !stages_are_stale(camera)))
            continue;
        if (!run_stages(scene, camera_value_of(camera), &frame, error)) return false;
    }
    blend_advance(blend, &frame);
    return true;
}

bool scene_step_stages(Scene *scene, Error *error) {
    return step_all(scene, false, error);
}

bool scene_refresh_stages(Scene *scene, Error *error) {
    return step_all(scene, true, error);
}
