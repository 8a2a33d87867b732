#include "session/run.h"

#include "check/exercise.h"
#include "system/clock.h"

// A longer take keeps only some of its steps in its track, though all of them are scored.
enum { TRACK_POINT_LIMIT = 20000 };

static bool step_in_place(Scene *scene, Viewport viewport, Error *error) {
    Input input = input_create(viewport);
    return scene_step(scene, &input, 0, error);
}

bool scene_step_noting(Scene *scene, const Input *input, double dt, bool *changed, Error *error) {
    View before = scene_view(scene);
    *changed |= scene_is_animated(scene) ||
                (scene_pane_layout(scene)->pane_count > 1 && !input_is_idle(input));
    bool stepped = scene_step(scene, input, dt, error);
    View after = scene_view(scene);
    *changed |= !view_is_placed_as(&before, &after) || before.lens.height != after.lens.height;
    return stepped;
}

bool scene_redraw(Scene *scene, Viewport viewport, Error *error) {
    Error ignored; // What cannot be saved cannot be put back, which does no harm to a picture.
    char *state = scene_save_state(scene, &ignored);
    bool stepped = step_in_place(scene, viewport, error);
    if (state) scene_restore(scene, state, &ignored);
    free(state);
    return stepped;
}

static SceneHost host_of(const Run *run, bool aloud, const atomic_bool *cancel) {
    SceneHost host = console_host(run->console, !aloud);
    host.cancel = cancel;
    return host;
}

static SceneConfig config_of(const Run *run, const atomic_bool *cancel) {
    SceneConfig config = scene_config(run->snapshot.path);
    config.stand_ins = run->snapshot.sources;
    config.stand_in_count = (int)arrlen(run->snapshot.sources);
    config.images = run->images;
    config.folders = run->folders;
    config.folder_count = (int)arrlen(run->folders);
    config.limits = run->limits;
    config.host = host_of(run, run->aloud, cancel);
    return config;
}

static bool load(Run *run, Tuning *tuning, const atomic_bool *cancel) {
    Setting *settings = tuning_load_settings(tuning);
    SceneConfig config = config_of(run, cancel);
    config.settings = settings;
    config.setting_count = (int)arrlen(settings);
    config.hide_note = config.hide_readout = run->no_overlay;
    config.lenient = true;
    config.state = run->start == RUN_FROM_TAKE ? run->take.scene_state : run->state;
    config.width = run->viewport.width;
    config.height = run->viewport.height;

    scene_free(run->scene);
    run->scene = scene_new(&config);
    arrfree(settings);
    if (!scene_load(run->scene, &run->error)) return false;
    tuning_follow_cameras(tuning, run->scene);

    // The state may be that of another controller, or a pose that only the tuned limits allow.
    if (tuning_apply_cameras(tuning, run->scene) && config.state &&
        !scene_catch_up(run->scene, config.state, &run->error))
        return false;
    tuning_apply_state(tuning, run->scene);
    return true;
}

static bool make_first_frame(Run *run) {
    switch (run->start) {
    case RUN_FROM_STATE: return scene_redraw(run->scene, run->viewport, &run->error);
    case RUN_FROM_TAKE: return scene_step(run->scene, &run->replay.input, 0, &run->error);
    default: return step_in_place(run->scene, run->viewport, &run->error);
    }
}

// Only a load shows that the file has changed a tune, and by then it may have used our value, or
// even failed because of it.
static bool load_with_tuning(Run *run, const atomic_bool *cancel) {
    Tuning tuning = tuning_clone(&run->snapshot.tuning);
    bool loaded;
    do loaded = load(run, &tuning, cancel) && make_first_frame(run);
    while (!atomic_load(cancel) && tuning_drop_edited_tunes(&tuning, run->scene, !loaded));
    tuning_free(&tuning);
    return loaded;
}

static void add_to_track(Run *run, double dt) {
    const TakePlayer *playback = &run->replay;
    Track *track = &run->track;
    track_measure(track, run->scene, dt);
    scorer_add_step(&track->scorer, &track->motion, run->scene, &run->replay.input, dt);
    if (playback->time < playback->end * (double)arrlen(track->times) / TRACK_POINT_LIMIT) return;
    track_keep(track, run->scene, playback->time);
    track_find_ground(track, run->scene);
}

static void play(Run *run, const atomic_bool *cancel) {
    TakePlayer *replay = &run->replay;
    scene_set_host(run->scene, host_of(run, false, cancel));
    if (run->tracking) add_to_track(run, 0);
    if (run->sketching) scene_skip_draw(run->scene);

    while (!atomic_load(cancel) && take_player_is_before(replay, run->until)) {
        take_player_next(replay);
        double dt = replay->dt;
        if (!scene_step(run->scene, &replay->input, dt, &run->error)) run->failed = true;
        if (!run->failed) run->good_until = replay->time;
        if (run->tracking) add_to_track(run, dt);
    }
}

// At the size that `vantage check` uses and not the window's, so that the two agree.
static void judge(Run *run, const atomic_bool *cancel) {
    SceneConfig config = config_of(run, cancel);
    Scene *scene = scene_open(&config, &run->error);
    config.host = host_of(run, true, cancel); // A student may print from what only `check` calls.
    for (int i = 0; scene && (i == 0 || run->exercise.state == EXERCISE_CHECKING); i++)
        run->exercise = exercise_judge(&config, scene, i);
    scene_free(scene);
}

void run_perform(Run *run, const atomic_bool *cancel) {
    if (run->judging) {
        judge(run, cancel);
        return;
    }
    double start = clock_now();
    if (run->start == RUN_FROM_TAKE) {
        run->replay = take_player_start(&run->take, run->frame_timing, WHOLE_TAKE, run->viewport);
        run->viewport = run->replay.input.now.viewport;
    }
    run->loaded = load_with_tuning(run, cancel);
    run->failed = !run->loaded;
    if (run->loaded && run->start == RUN_FROM_TAKE) play(run, cancel);
    run->seconds = clock_now() - start;

    // Freeing a large scene takes long enough to be worth doing on this thread.
    if (run->tracking || atomic_load(cancel)) {
        scene_free(run->scene);
        run->scene = NULL;
    } else {
        scene_set_host(run->scene, host_of(run, false, NULL)); // It may outlive `cancel`.
    }
}

TakePlayer run_hand_over_replay(Run *run, const Take *original) {
    TakePlayer replay = run->replay;
    replay.take = original;
    run->replay = (TakePlayer){0};
    return replay;
}

void run_free(Run *run) {
    scene_free(run->scene);
    scene_snapshot_free(&run->snapshot);
    images_free(run->images);
    free(run->state);
    take_free(&run->take);
    take_player_free(&run->replay);
    track_clear(&run->track);
}
