#include "session/live_scene.h"

#include "base/text.h"

static const char BLANK_SCENE[] =
    "scene { camera = camera.fly { eye = { 0, 3, 8 }, pitch = -15 } }\n"
    "grid { size = 40 }\n";

SceneSnapshot live_snapshot(const LiveScene *live) {
    return scene_snapshot_of_scene(live->scene, &live->open->tuning);
}

Run live_plan_run(const LiveScene *live, SceneSnapshot snapshot) {
    return (Run){.context = live->context,
                 .snapshot = snapshot,
                 .images = images_share(scene_world(live->scene)->images),
                 .models = model_files_share(scene_models(live->scene))};
}

LoadRun live_plan_load(const LiveScene *live, SceneSnapshot snapshot, bool from_present_state) {
    LoadRun load = load_run_make(live_plan_run(live, snapshot), live->viewport);
    load.records_origins = live->editing;
    if (from_present_state) {
        load.start = LOAD_FROM_STATE;
        load.state = live_save_state(live);
    }
    return load;
}

LoadRun live_plan_take(const LiveScene *live, SceneSnapshot snapshot, TakeCue cue) {
    LoadRun load = load_run_make(live_plan_run(live, snapshot), live->take_viewport);
    load.records_origins = live->editing;
    load.start = LOAD_FROM_TAKE;
    load.take = take_clone(cue.take);
    load.timing = cue.timing;
    load.until = cue.position;
    return load;
}

char *live_save_state(const LiveScene *live) {
    Error error;
    char *state = scene_save_state(live->scene, &error);
    if (!state)
        console_notify_error(live->context->console, "The scene's state could not be kept", &error);
    return state;
}

bool live_catch_up(const LiveScene *live, LoadRun *load) {
    if (!load->loaded || !load->state) return load->loaded;
    char *state = live_save_state(live);
    load->undrawn = state && !text_equal(state, load->state);
    bool ok = !load->undrawn || scene_catch_up(load->scene, state, &load->error);
    free(state);
    return ok;
}

static void replace_scene(LiveScene *live, Scene *scene, bool blank, bool undrawn) {
    scene_free(live->scene);
    live->scene = scene;
    live->blank = blank;
    live->undrawn = undrawn;
    live->changed = true;
}

void live_swap(LiveScene *live, LoadRun *load) {
    scene_set_host(load->scene, console_host(live->context->console, false));
    replace_scene(live, load->scene, false, load->undrawn);
    load->scene = NULL;
}

void live_show_blank(LiveScene *live) {
    SceneConfig config = scene_config(BUILTIN_PREFIX "blank.lua");
    config.source = BLANK_SCENE;
    config.source_size = sizeof BLANK_SCENE - 1;
    Error error;
    Scene *scene = scene_open(&config, &error);
    if (!scene) {
        error_print(&error, stderr);
        abort();
    }
    replace_scene(live, scene, true, true);
}

static bool is_same_view(const View *a, const View *b) {
    return vec3_equal(a->eye, b->eye) && quat_equal(a->rotation, b->rotation) &&
           a->lens.height == b->lens.height;
}

bool live_step_shown(LiveScene *live, Scene *scene, const Input *input, double dt, Error *error) {
    View before = scene_view(scene);
    live->changed |= scene_is_animated(scene) ||
                     (scene_pane_layout(scene)->pane_count > 1 && !input_is_idle(input));
    bool stepped = scene_step(scene, input, dt, error);
    View after = scene_view(scene);
    live->changed |= !is_same_view(&before, &after);
    return stepped;
}

void live_step(LiveScene *live, const Input *input, double dt, bool quiet) {
    Console *console = live->context->console;
    live->changed |= live->undrawn;
    live->undrawn = false;
    Error error;
    if (quiet) scene_set_host(live->scene, console_host(console, true));
    if (!live_step_shown(live, live->scene, input, dt, &error))
        console_report(console, &live->problem, &error);
    if (quiet) scene_set_host(live->scene, console_host(console, false));
}

void live_redraw(LiveScene *live, Viewport viewport) {
    Error error;
    if (!scene_redraw(live->scene, viewport, &error))
        console_report(live->context->console, &live->problem, &error);
    live->undrawn = false;
    live->changed = true;
}
