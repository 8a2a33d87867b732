#include "script/api/camera/pane_step.h"

#include "base/text.h"
#include "script/api/camera/camera_step.h"
#include "script/api/camera/camera_value.h"
#include "script/api/camera/keys.h"
#include "script/api/camera/pane_binding.h"
#include "script/api/shapes/world_binding.h"
#include "script/sandbox/guard.h"

#include <string.h>

void scene_panes_skip_draw(Scene *scene) {
    ScenePanes *panes = scene->panes;
    for (int i = 0; i < scene->pane_layout.pane_count; i++) panes->bindings[i].draw_ref = LUA_NOREF;
    panes->outside_draw_ref = LUA_NOREF;
}

static bool has_own_draw(const Scene *scene) {
    const ScenePanes *panes = scene->panes;
    for (int i = 0; i < scene->pane_layout.pane_count; i++)
        if (panes->bindings[i].draw_ref != LUA_NOREF) return true;
    return panes->outside_draw_ref != LUA_NOREF;
}

bool scene_panes_is_moving(const Scene *scene) {
    for (int i = 0; i < scene->pane_layout.pane_count; i++) {
        const PaneBinding *binding = &scene->panes->bindings[i];
        // A camera with a rate may hold mouse movement that its next frame has yet to use.
        if (binding->camera && (binding->fixed_step.rate > 0 || binding->camera->staged.applies ||
                                !camera_is_at_rest(binding->camera)))
            return true;
    }
    return has_own_draw(scene);
}

static void lay_out(Scene *scene, Viewport size) {
    PaneLayout *layout = &scene->pane_layout;
    if (scene->hide_readout) layout->inspection.matrices = false;
    if (scene->hide_note) {
        layout->note[0] = '\0';
        layout->note_spare_lines = 0;
    }
    pane_layout_arrange(layout, size.width, size.height);
}

void scene_panes_finish_load(Scene *scene) {
    PaneLayout *layout = &scene->pane_layout;
    layout->note_live = (int)strlen(layout->note);
    layout->size = scene->input->now.viewport;
    scene_panes_end_step(scene);
}

const Input *scene_panes_begin_step(Scene *scene, const Input *input) {
    ScenePanes *panes = scene->panes;
    panes->live_note[0] = '\0';
    for (int i = 0; i < scene->pane_layout.pane_count; i++) panes->bindings[i].caption[0] = '\0';
    lay_out(scene, input->now.viewport);
    panes->input = pane_layout_narrow_input(&scene->pane_layout, input);
    return &panes->input;
}

static void step_pane_camera(lua_State *L, const Scene *scene, PaneBinding *binding) {
    bool has_rate = pane_binding_has_rate(scene, binding, active_camera(scene));
    // camera_binding_step sees to the active camera.
    if (!has_rate && binding->camera == active_camera(scene)) return;
    lua_settop(L, 0);
    lua_rawgeti(L, LUA_REGISTRYINDEX, binding->camera_ref);
    Command command = camera_command(binding->camera, scene->input, scene->dt);
    if (!has_rate || scene->dt == 0) {
        camera_binding_drive(L, 1, &command, scene->dt);
        return;
    }
    fixed_step_add(&binding->fixed_step, &command, scene->time, scene->dt);
    // Between a camera's own frames, solids still move it.
    const CameraValue *value = camera_value_of(binding->camera);
    bool collides = !value->camera.controller->scripted || value->pushed_frame > 0;
    if (binding->fixed_step.due < 1 && collides && arrlen(scene->world->motion.movers) > 0)
        camera_binding_drive(L, 1, &(Command){.viewport = command.viewport}, 0);
    while (fixed_step_next(&binding->fixed_step, &command))
        camera_binding_drive(L, 1, &command, 1 / binding->fixed_step.rate);
}

static void step_pane_cameras(lua_State *L, void *context) {
    const Scene *scene = context;
    for (int i = 0; i < scene->pane_layout.pane_count; i++) {
        PaneBinding *binding = &scene->panes->bindings[i];
        if (binding->camera && !binding->repeats) step_pane_camera(L, scene, binding);
    }
}

bool scene_panes_step_cameras(Scene *scene, Error *error) {
    return !scene->panes->split || script_protect(scene, step_pane_cameras, scene, error);
}

// Calls the function on the stack, below its arguments.
static void draw_layer(lua_State *L, int layer, int arguments) {
    World *world = script_scene(L)->world;
    DrawnCount before = world_drawn_count(world);
    lua_call(L, arguments, 0);
    world_set_layer(world, before, layer);
    world_binding_check_balance(L);
}

static void draw_layers(lua_State *L, void *context) {
    const Scene *scene = context;
    ScenePanes *panes = scene->panes;
    for (int i = 0; i < scene->pane_layout.pane_count; i++) {
        PaneBinding *binding = &panes->bindings[i];
        if (binding->draw_ref == LUA_NOREF) continue;
        lua_rawgeti(L, LUA_REGISTRYINDEX, binding->draw_ref);
        if (binding->camera)
            lua_rawgeti(L, LUA_REGISTRYINDEX, binding->camera_ref);
        else
            camera_binding_push_active(L);
        panes->drawing = binding;
        draw_layer(L, scene->pane_layout.panes[i].layer, 1);
        panes->drawing = NULL;
    }
    if (panes->outside_draw_ref == LUA_NOREF) return;
    lua_rawgeti(L, LUA_REGISTRYINDEX, panes->outside_draw_ref);
    draw_layer(L, PANE_OUTSIDE_LAYER, 0);
}

bool scene_panes_draw(Scene *scene, Error *error) {
    return !has_own_draw(scene) || script_protect(scene, draw_layers, scene, error);
}

// The note's area never shrinks, so that the picture does not jump as lines come and go.
static void show_live_note(PaneLayout *layout, ScenePanes *panes) {
    const char *live = panes->live_note;
    if (!live[0] && panes->most_live_lines == 0) return;
    int lines = live[0] != '\0';
    for (const char *end = strchr(live, '\n'); end; end = strchr(end + 1, '\n')) lines++;
    if (lines > panes->most_live_lines) panes->most_live_lines = lines;
    layout->note_spare_lines = panes->most_live_lines - lines;
    text_format(layout->note + layout->note_live, NOTE_CAPACITY - (size_t)layout->note_live, "%s%s",
                layout->note_live > 0 && live[0] ? "\n" : "", live);
}

static void update_pane(const Scene *scene, PaneBinding *binding, Pane *pane, bool active) {
    const Camera *camera = active ? active_camera(scene) : binding->camera;
    pane_set_view(pane, active ? blend_view(&scene->camera_binding->blend) : camera_view(camera));
    pane->has_target = camera_target(camera, &pane->target);
    Trail *trail = &scene->panes->trails[binding - scene->panes->bindings];
    if (scene->phase == PHASE_DRAW) trail_extend(trail, pane->view.eye, scene->time);
    pane->trail = trail_points(trail, &pane->trail_count);
    if (!scene->failed) text_copy(pane->caption, sizeof pane->caption, binding->caption);
}

void scene_panes_end_step(Scene *scene) {
    PaneLayout *layout = &scene->pane_layout;
    ScenePanes *panes = scene->panes;
    layout->inspected = 0;
    for (int i = layout->pane_count - 1; i >= 0; i--) {
        PaneBinding *binding = &panes->bindings[i];
        bool active = !binding->camera || binding->camera == active_camera(scene);
        update_pane(scene, binding, &layout->panes[i], active);
        if (active) layout->inspected = i;
    }
    if (!scene->failed) show_live_note(layout, panes);
    lay_out(scene, layout->size);
}
