// The stage's part of each step: the panes' cameras, their own `draw`s, and what the Stage shows.
#include "script/stage_binding.h"

#include "base/text.h"
#include "script/camera_binding.h"

#include <string.h>

static const Seat *seat_of(const Scene *scene, const Camera *camera) {
    for (int i = 0; !scene->failed && i < scene->stage.pane_count; i++)
        if (scene->stage_binding->seats[i].camera == camera) return &scene->stage_binding->seats[i];
    return NULL;
}

static bool keeps_own_rate(const Scene *scene, const Seat *seat) {
    return seat->ticker.rate > 0 &&
           !(scene->stage_binding->ignores_rates && seat->camera == scene_camera(scene));
}

bool stage_binding_shows(const Scene *scene, const Camera *camera) {
    return seat_of(scene, camera) != NULL;
}

bool stage_binding_paces(const Scene *scene, const Camera *camera) {
    const Seat *seat = seat_of(scene, camera);
    return seat && keeps_own_rate(scene, seat);
}

void scene_ignore_pane_rate(Scene *scene) {
    scene->stage_binding->ignores_rates = true;
}

void stage_binding_skip_draw(Scene *scene) {
    StageBinding *binding = scene->stage_binding;
    for (int i = 0; i < scene->stage.pane_count; i++) binding->seats[i].draw_ref = LUA_NOREF;
    binding->outside_draw_ref = LUA_NOREF;
}

static bool has_own_draw(const Scene *scene) {
    const StageBinding *binding = scene->stage_binding;
    for (int i = 0; i < scene->stage.pane_count; i++)
        if (binding->seats[i].draw_ref != LUA_NOREF) return true;
    return binding->outside_draw_ref != LUA_NOREF;
}

bool stage_binding_is_moving(const Scene *scene) {
    for (int i = 0; i < scene->stage.pane_count; i++) {
        const Seat *seat = &scene->stage_binding->seats[i];
        // A camera with a rate may hold mouse movement that its next frame has yet to use.
        if (seat->camera && (seat->ticker.rate > 0 || !camera_is_at_rest(seat->camera)))
            return true;
    }
    return has_own_draw(scene);
}

static void lay_out(Scene *scene, Viewport size) {
    Stage *stage = &scene->stage;
    if (scene->hide_readout) stage->inspection.matrices = false;
    if (scene->hide_note) {
        stage->note[0] = '\0';
        stage->note_spare_lines = 0;
    }
    stage_layout(stage, size.width, size.height);
}

void stage_binding_finish_load(Scene *scene) {
    Stage *stage = &scene->stage;
    stage->note_live = (int)strlen(stage->note);
    stage->size = scene->input->now.viewport;
    stage_binding_end_step(scene);
}

const Input *stage_binding_begin_step(Scene *scene, const Input *input) {
    StageBinding *binding = scene->stage_binding;
    binding->live_note[0] = '\0';
    for (int i = 0; i < scene->stage.pane_count; i++) binding->seats[i].caption[0] = '\0';
    lay_out(scene, input->now.viewport);
    binding->input = stage_narrow_input(&scene->stage, input);
    return &binding->input;
}

static void step_seat(lua_State *L, const Scene *scene, Seat *seat) {
    bool paced = keeps_own_rate(scene, seat);
    if (!paced && seat->camera == scene_camera(scene)) return; // The scene steps that one anyway.
    lua_settop(L, 0);
    lua_rawgeti(L, LUA_REGISTRYINDEX, seat->camera_ref);
    Command command = camera_command(seat->camera, scene->input, scene->dt);
    if (!paced || scene->dt == 0) {
        camera_binding_drive(L, 1, &command, scene->dt);
        return;
    }
    ticker_add(&seat->ticker, &command, scene->time, scene->dt);
    // Between a camera's own frames, solids still move it.
    const CameraValue *value = (const CameraValue *)seat->camera;
    bool collides = !value->camera.controller->scripted || value->pushed_frame > 0;
    if (seat->ticker.due < 1 && collides && arrlen(scene->world->motion.movers) > 0)
        camera_binding_drive(L, 1, &(Command){.viewport = command.viewport}, 0);
    while (ticker_next(&seat->ticker, &command))
        camera_binding_drive(L, 1, &command, 1 / seat->ticker.rate);
}

static void step_seats(lua_State *L, void *context) {
    const Scene *scene = context;
    for (int i = 0; i < scene->stage.pane_count; i++) {
        Seat *seat = &scene->stage_binding->seats[i];
        if (seat->camera && !seat->repeats) step_seat(L, scene, seat);
    }
}

bool stage_binding_step_cameras(Scene *scene, Error *error) {
    return !scene->stage_binding->split || script_protect(scene, step_seats, scene, error);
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
    StageBinding *binding = scene->stage_binding;
    for (int i = 0; i < scene->stage.pane_count; i++) {
        Seat *seat = &binding->seats[i];
        if (seat->draw_ref == LUA_NOREF) continue;
        lua_rawgeti(L, LUA_REGISTRYINDEX, seat->draw_ref);
        if (seat->camera)
            lua_rawgeti(L, LUA_REGISTRYINDEX, seat->camera_ref);
        else
            camera_binding_push_active(L);
        binding->drawing = seat;
        draw_layer(L, scene->stage.panes[i].layer, 1);
        binding->drawing = NULL;
    }
    if (binding->outside_draw_ref == LUA_NOREF) return;
    lua_rawgeti(L, LUA_REGISTRYINDEX, binding->outside_draw_ref);
    draw_layer(L, STAGE_OUTSIDE_LAYER, 0);
}

bool stage_binding_draw(Scene *scene, Error *error) {
    return !has_own_draw(scene) || script_protect(scene, draw_layers, scene, error);
}

// The band never shrinks, so that the picture does not jump as lines come and go.
static void show_live_note(Stage *stage, StageBinding *binding) {
    const char *live = binding->live_note;
    if (!live[0] && binding->most_live_lines == 0) return;
    int lines = live[0] != '\0';
    for (const char *end = strchr(live, '\n'); end; end = strchr(end + 1, '\n')) lines++;
    if (lines > binding->most_live_lines) binding->most_live_lines = lines;
    stage->note_spare_lines = binding->most_live_lines - lines;
    text_format(stage->note + stage->note_live, NOTE_CAPACITY - (size_t)stage->note_live, "%s%s",
                stage->note_live > 0 && live[0] ? "\n" : "", live);
}

static void show_seat(const Scene *scene, Seat *seat, Pane *pane, bool active) {
    const Camera *camera = active ? scene_camera(scene) : seat->camera;
    pane_set_view(pane, active ? scene_view(scene) : camera_view(camera));
    pane->has_target = camera_target(camera, &pane->target);
    Trail *trail = &scene->stage_binding->trails[seat - scene->stage_binding->seats];
    if (scene->phase == PHASE_DRAW) trail_extend(trail, pane->view.eye, scene->time);
    pane->trail = trail_points(trail, &pane->trail_count);
    if (!scene->failed) text_copy(pane->caption, sizeof pane->caption, seat->caption);
}

void stage_binding_end_step(Scene *scene) {
    Stage *stage = &scene->stage;
    StageBinding *binding = scene->stage_binding;
    stage->inspected = 0;
    for (int i = stage->pane_count - 1; i >= 0; i--) {
        Seat *seat = &binding->seats[i];
        bool active = !seat->camera || seat->camera == scene_camera(scene);
        show_seat(scene, seat, &stage->panes[i], active);
        if (active) stage->inspected = i;
    }
    if (!scene->failed) show_live_note(stage, binding);
    lay_out(scene, stage->size);
}
