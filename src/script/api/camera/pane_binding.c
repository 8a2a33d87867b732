// The pane layout's part of each step: the panes' cameras, their own `draw`s, and what the
// PaneLayout shows.
#include "script/api/camera/pane_binding.h"

#include "base/text.h"
#include "script/api/camera/camera_value.h"

#include <string.h>

static const PaneBinding *seat_of(const Scene *scene, const Camera *camera) {
    for (int i = 0; !scene->failed && i < scene->pane_layout.pane_count; i++)
        if (scene->pane_layout_binding->seats[i].camera == camera)
            return &scene->pane_layout_binding->seats[i];
    return NULL;
}

static bool keeps_own_rate(const Scene *scene, const PaneBinding *seat) {
    return seat->fixed_step.rate > 0 &&
           !(scene->pane_layout_binding->ignores_rates && seat->camera == scene_camera(scene));
}

bool scene_panes_shows(const Scene *scene, const Camera *camera) {
    return seat_of(scene, camera) != NULL;
}

bool scene_panes_paces(const Scene *scene, const Camera *camera) {
    const PaneBinding *seat = seat_of(scene, camera);
    return seat && keeps_own_rate(scene, seat);
}

void scene_ignore_pane_rate(Scene *scene) {
    scene->pane_layout_binding->ignores_rates = true;
}

void scene_panes_skip_draw(Scene *scene) {
    ScenePanes *binding = scene->pane_layout_binding;
    for (int i = 0; i < scene->pane_layout.pane_count; i++) binding->seats[i].draw_ref = LUA_NOREF;
    binding->outside_draw_ref = LUA_NOREF;
}

static bool has_own_draw(const Scene *scene) {
    const ScenePanes *binding = scene->pane_layout_binding;
    for (int i = 0; i < scene->pane_layout.pane_count; i++)
        if (binding->seats[i].draw_ref != LUA_NOREF) return true;
    return binding->outside_draw_ref != LUA_NOREF;
}

bool scene_panes_is_moving(const Scene *scene) {
    for (int i = 0; i < scene->pane_layout.pane_count; i++) {
        const PaneBinding *seat = &scene->pane_layout_binding->seats[i];
        // A camera with a rate may hold mouse movement that its next frame has yet to use.
        if (seat->camera && (seat->fixed_step.rate > 0 || !camera_is_at_rest(seat->camera)))
            return true;
    }
    return has_own_draw(scene);
}

static void lay_out(Scene *scene, Viewport size) {
    PaneLayout *pane_layout = &scene->pane_layout;
    if (scene->hide_readout) pane_layout->inspection.matrices = false;
    if (scene->hide_note) {
        pane_layout->note[0] = '\0';
        pane_layout->note_spare_lines = 0;
    }
    pane_layout_arrange(pane_layout, size.width, size.height);
}

void scene_panes_finish_load(Scene *scene) {
    PaneLayout *pane_layout = &scene->pane_layout;
    pane_layout->note_live = (int)strlen(pane_layout->note);
    pane_layout->size = scene->input->now.viewport;
    scene_panes_end_step(scene);
}

const Input *scene_panes_begin_step(Scene *scene, const Input *input) {
    ScenePanes *binding = scene->pane_layout_binding;
    binding->live_note[0] = '\0';
    for (int i = 0; i < scene->pane_layout.pane_count; i++) binding->seats[i].caption[0] = '\0';
    lay_out(scene, input->now.viewport);
    binding->input = pane_layout_narrow_input(&scene->pane_layout, input);
    return &binding->input;
}

static void step_seat(lua_State *L, const Scene *scene, PaneBinding *seat) {
    bool paced = keeps_own_rate(scene, seat);
    if (!paced && seat->camera == scene_camera(scene)) return; // The scene steps that one anyway.
    lua_settop(L, 0);
    lua_rawgeti(L, LUA_REGISTRYINDEX, seat->camera_ref);
    Command command = camera_command(seat->camera, scene->input, scene->dt);
    if (!paced || scene->dt == 0) {
        camera_binding_drive(L, 1, &command, scene->dt);
        return;
    }
    fixed_step_add(&seat->fixed_step, &command, scene->time, scene->dt);
    // Between a camera's own frames, solids still move it.
    const CameraValue *value = (const CameraValue *)seat->camera;
    bool collides = !value->camera.controller->scripted || value->pushed_frame > 0;
    if (seat->fixed_step.due < 1 && collides && arrlen(scene->world->motion.movers) > 0)
        camera_binding_drive(L, 1, &(Command){.viewport = command.viewport}, 0);
    while (fixed_step_next(&seat->fixed_step, &command))
        camera_binding_drive(L, 1, &command, 1 / seat->fixed_step.rate);
}

static void step_seats(lua_State *L, void *context) {
    const Scene *scene = context;
    for (int i = 0; i < scene->pane_layout.pane_count; i++) {
        PaneBinding *seat = &scene->pane_layout_binding->seats[i];
        if (seat->camera && !seat->repeats) step_seat(L, scene, seat);
    }
}

bool scene_panes_step_cameras(Scene *scene, Error *error) {
    return !scene->pane_layout_binding->split || script_protect(scene, step_seats, scene, error);
}

// Calls the function on the stack, below its arguments.
static void draw_layer(lua_State *L, int layer, int arguments) {
    World *world = script_scene(L)->world;
    WorldMark mark = world_mark(world);
    lua_call(L, arguments, 0);
    world_set_layer(world, mark, layer);
    world_binding_check_balance(L);
}

static void draw_layers(lua_State *L, void *context) {
    const Scene *scene = context;
    ScenePanes *binding = scene->pane_layout_binding;
    for (int i = 0; i < scene->pane_layout.pane_count; i++) {
        PaneBinding *seat = &binding->seats[i];
        if (seat->draw_ref == LUA_NOREF) continue;
        lua_rawgeti(L, LUA_REGISTRYINDEX, seat->draw_ref);
        if (seat->camera)
            lua_rawgeti(L, LUA_REGISTRYINDEX, seat->camera_ref);
        else
            camera_binding_push_active(L);
        binding->drawing = seat;
        draw_layer(L, scene->pane_layout.panes[i].layer, 1);
        binding->drawing = NULL;
    }
    if (binding->outside_draw_ref == LUA_NOREF) return;
    lua_rawgeti(L, LUA_REGISTRYINDEX, binding->outside_draw_ref);
    draw_layer(L, PANE_OUTSIDE_LAYER, 0);
}

bool scene_panes_draw(Scene *scene, Error *error) {
    return !has_own_draw(scene) || script_protect(scene, draw_layers, scene, error);
}

// The band never shrinks, so that the picture does not jump as lines come and go.
static void show_live_note(PaneLayout *pane_layout, ScenePanes *binding) {
    const char *live = binding->live_note;
    if (!live[0] && binding->most_live_lines == 0) return;
    int lines = live[0] != '\0';
    for (const char *end = strchr(live, '\n'); end; end = strchr(end + 1, '\n')) lines++;
    if (lines > binding->most_live_lines) binding->most_live_lines = lines;
    pane_layout->note_spare_lines = binding->most_live_lines - lines;
    text_format(pane_layout->note + pane_layout->note_live,
                NOTE_CAPACITY - (size_t)pane_layout->note_live, "%s%s",
                pane_layout->note_live > 0 && live[0] ? "\n" : "", live);
}

static void show_seat(const Scene *scene, PaneBinding *seat, Pane *pane, bool active) {
    const Camera *camera = active ? scene_camera(scene) : seat->camera;
    pane_set_view(pane, active ? scene_view(scene) : camera_view(camera));
    pane->has_target = camera_target(camera, &pane->target);
    Trail *trail = &scene->pane_layout_binding->trails[seat - scene->pane_layout_binding->seats];
    if (scene->phase == PHASE_DRAW) trail_extend(trail, pane->view.eye, scene->time);
    pane->trail = trail_points(trail, &pane->trail_count);
    if (!scene->failed) text_copy(pane->caption, sizeof pane->caption, seat->caption);
}

void scene_panes_end_step(Scene *scene) {
    PaneLayout *pane_layout = &scene->pane_layout;
    ScenePanes *binding = scene->pane_layout_binding;
    pane_layout->inspected = 0;
    for (int i = pane_layout->pane_count - 1; i >= 0; i--) {
        PaneBinding *seat = &binding->seats[i];
        bool active = !seat->camera || seat->camera == scene_camera(scene);
        show_seat(scene, seat, &pane_layout->panes[i], active);
        if (active) pane_layout->inspected = i;
    }
    if (!scene->failed) show_live_note(pane_layout, binding);
    lay_out(scene, pane_layout->size);
}
