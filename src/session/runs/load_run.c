#include "session/runs/load_run.h"

#include "script/origins.h"

bool scene_redraw(Scene *scene, Viewport viewport, Error *error) {
    // A state that cannot be saved is not put back, which does no harm to a picture.
    char *state = scene_save_state(scene, IGNORE_ERROR);
    Input input = input_create(viewport);
    bool stepped = scene_step(scene, &input, 0, error);
    if (state) scene_restore(scene, state, IGNORE_ERROR);
    free(state);
    return stepped;
}

static bool load_scene(LoadRun *load, Tuning *tuning) {
    Setting *settings = tuning_load_settings(tuning);
    SceneConfig config = run_scene_config(&load->run, load->aloud);
    config.settings = settings;
    config.setting_count = (int)arrlen(settings);
    config.hide_note = config.hide_readout = load->run.context->no_ui;
    config.lenient = true;
    config.state = load->start == LOAD_FROM_TAKE ? load->take.scene_state : load->state;
    config.width = load->viewport.width;
    config.height = load->viewport.height;

    scene_free(load->scene);
    load->scene = scene_new(&config);
    arrfree(settings);
    if (load->records_origins) scene_record_origins(load->scene);
    if (!scene_load(load->scene, &load->error)) return false;
    tuning_follow_cameras(tuning, load->scene);

    // The state may be that of another controller, or a pose that only the tuned limits allow.
    if (tuning_apply_cameras(tuning, load->scene) && config.state &&
        !scene_catch_up(load->scene, config.state, &load->error))
        return false;
    tuning_apply_state(tuning, load->scene);
    return true;
}

static bool make_first_frame(LoadRun *load) {
    if (load->start == LOAD_FROM_STATE)
        return scene_redraw(load->scene, load->viewport, &load->error);
    const Input *input = load->start == LOAD_FROM_TAKE ? &load->replay.input : NULL;
    return scene_first_frame(load->scene, input, &load->error);
}

// Only a load shows that the file has changed a tune. By then the script may have used the tuned
// value, or failed because of it, so the load is repeated without that value.
static void load_with_tuning(LoadRun *load) {
    if (load->start == LOAD_FROM_TAKE) {
        load->replay = take_player_start(&load->take, load->timing, WHOLE_TAKE, load->viewport);
        load->viewport = load->replay.input.now.viewport;
    }
    Tuning tuning = tuning_clone(&load->run.snapshot.tuning);
    do load->loaded = load_scene(load, &tuning) && make_first_frame(load);
    while (!atomic_load(&load->run.cancel) &&
           tuning_drop_edited_tunes(&tuning, load->scene, !load->loaded));
    tuning_free(&tuning);
    load->failed = !load->loaded;
    scene_set_host(load->scene, run_host(&load->run, false));
}

bool load_run_next(LoadRun *load) {
    if (atomic_load(&load->run.cancel)) return false;
    if (!load->scene) {
        load_with_tuning(load);
        return load->loaded;
    }
    if (load->start != LOAD_FROM_TAKE || !take_player_is_before(&load->replay, load->until))
        return false;
    take_player_next(&load->replay);
    if (!scene_step(load->scene, &load->replay.input, load->replay.dt, &load->error))
        load->failed = true;
    return true;
}

static bool step(Run *run) {
    LoadRun *load = (LoadRun *)run;
    if (load_run_next(load)) return true;
    if (atomic_load(&run->cancel)) {
        scene_free(load->scene); // A large one takes too long to free in the frame loop.
        load->scene = NULL;
    } else {
        // The scene outlives the run, and so must not look at its `cancel`.
        scene_set_host(load->scene, console_host(run->context->console, true));
    }
    return false;
}

void load_run_release(Run *run) {
    LoadRun *load = (LoadRun *)run;
    scene_free(load->scene);
    free(load->state);
    take_free(&load->take);
    take_player_free(&load->replay);
}

LoadRun load_run_make(Run run, Viewport viewport) {
    run.step = step;
    run.release = load_run_release;
    return (LoadRun){.run = run, .viewport = viewport};
}

TakePlayer load_run_hand_over_replay(LoadRun *load, const Take *original) {
    TakePlayer replay = load->replay;
    replay.take = original;
    load->replay = (TakePlayer){0};
    return replay;
}
