#include "session/ghost/ghost.h"

#include "base/text.h"
#include "session/ghost/ghost_title.h"
#include "system/clock.h"

// The real seconds of a frame that a ghost may use to catch up with the replay.
static const double CATCH_UP_BUDGET = 0.02;

static void drop_scene(Ghost *ghost) {
    worker_stop(&ghost->loader);
    scene_free(ghost->scene);
    ghost->scene = NULL;
    take_player_free(&ghost->replay);
    track_clear(&ghost->recent);
    ghost->unplayable = ghost->halted = false;
}

void ghost_clear(Ghost *ghost) {
    drop_scene(ghost);
    take_preview_clear(&ghost->preview);
    scene_snapshot_free(&ghost->snapshot);
    tuning_free(&ghost->values);
    tuning_free(&ghost->compared);
    ghost->pinned = false;
}

bool ghost_free(Ghost *ghost) {
    ghost_clear(ghost);
    bool ended = take_preview_free(&ghost->preview);
    return worker_free(&ghost->loader) && ended;
}

void ghost_pin(Ghost *ghost, const LiveScene *live) {
    ghost_clear(ghost);
    ghost->pinned = true;
    ghost->snapshot = live_snapshot(live);
    ghost->values = tuning_of_every_knob(&live->open->tuning, live->scene);
    ghost->compared = ghost_title_values(&live->open->tuning, live->scene);
}

// ---- While the user drives

void ghost_restart(Ghost *ghost, const LiveScene *live, TakeCue replay) {
    drop_scene(ghost);
    if (!ghost->pinned || replay.take) return;

    // The live scene's state holds such values as `eye_height`, which may have been tuned since.
    tuning_fill_from(&ghost->snapshot.tuning, &ghost->values, &live->open->tuning);
    LoadRun load = live_plan_load(live, scene_snapshot_clone(&ghost->snapshot), true);
    worker_start(&ghost->loader, &load.run, sizeof load);
}

static void join_driver(Ghost *ghost, const LiveScene *live, LoadRun *load) {
    if (!live_catch_up(live, load)) {
        console_notify(live->context->console, true, "The ghost cannot start: %s",
                       load->error.message);
        return;
    }
    ghost->scene = load->scene;
    load->scene = NULL;
    tuning_apply_state(&load->run.snapshot.tuning, ghost->scene);
    track_add_recent(&ghost->recent, ghost->scene, 0, true);
}

void ghost_step(Ghost *ghost, LiveScene *live, const Input *input, double dt, double seconds) {
    // After an endless frame, the ghost's script would most likely hold the window as long again.
    ghost->halted |= seconds >= live->context->limits.frame_seconds;
    if (!ghost->scene || ghost->halted) return;
    Error error;
    if (!live_step_shown(live, ghost->scene, input, dt, &error))
        console_notify(live->context->console, true, "The ghost's script stopped: %s",
                       error.message);
    track_add_recent(&ghost->recent, ghost->scene, dt, true);
}

// ---- While the take replays

// By more than half of the step that brought it there.
static bool is_ahead(const Ghost *ghost, TakeCue replay) {
    return ghost->replay.time - replay.position > 0.51 * ghost->replay.dt;
}

// The ghost goes no further than its preview has, so that the window never waits for a frame in
// which its script fails, perhaps by never ending.
static bool is_behind(const Ghost *ghost, TakeCue replay) {
    return take_player_is_before(&ghost->replay, fmin(replay.position, ghost->preview.good_until));
}

static void join_replay(Ghost *ghost, LoadRun *load, const Take *take) {
    drop_scene(ghost);
    ghost->unplayable = !load->loaded;
    if (!load->loaded) return;
    ghost->scene = load->scene;
    load->scene = NULL;
    ghost->replay = load_run_hand_over_replay(load, take);
}

// Only a fresh load can go back in time.
static void cue_if_needed(Ghost *ghost, const LiveScene *live, TakeCue replay) {
    if (!ghost->pinned || ghost->unplayable || worker_is_behind(&ghost->loader) ||
        (ghost->scene && !is_ahead(ghost, replay)))
        return;
    replay.timing = ghost->preview.timing;
    LoadRun load = live_plan_take(live, scene_snapshot_clone(&ghost->snapshot), replay);
    worker_start(&ghost->loader, &load.run, sizeof load);
}

bool ghost_keep_up(Ghost *ghost, TakeCue replay) {
    if (!ghost->scene || !replay.take || !is_behind(ghost, replay)) return false;
    double deadline = clock_now() + CATCH_UP_BUDGET;
    do {
        take_player_next(&ghost->replay);
        scene_step(ghost->scene, &ghost->replay.input, ghost->replay.dt, IGNORE_ERROR);
    } while (is_behind(ghost, replay) && clock_now() < deadline);
    return true;
}

// ---- Either way

void ghost_advance(Ghost *ghost, LiveScene *live, TakeCue replay) {
    if (ghost->halted && !scene_has_failed(live->scene)) ghost_restart(ghost, live, replay);
    Run *run = worker_take(&ghost->loader, 0);
    if (run) {
        if (replay.take)
            join_replay(ghost, (LoadRun *)run, replay.take);
        else
            join_driver(ghost, live, (LoadRun *)run);
        run_free(run);
        live->changed = true;
    }
    if (replay.take) cue_if_needed(ghost, live, replay);
}

const World *ghost_world(const Ghost *ghost, TakeCue replay) {
    if (!ghost->scene || (replay.take && (take_preview_is_behind(&ghost->preview) ||
                                          is_ahead(ghost, replay) || is_behind(ghost, replay))))
        return NULL;
    return scene_world(ghost->scene);
}

void ghost_describe(const Ghost *ghost, const LiveScene *live, TakeCue replay,
                    char text[PANE_TEXT_CAPACITY]) {
    text[0] = '\0';
    if (!ghost->pinned) return;
    ghost_title_list(text, &ghost->snapshot, &ghost->compared, &live->open->tuning, live->scene);
    if (replay.take) ghost_title_add_timing(text, ghost->preview.timing, replay.timing);
    if (text[0]) return;

    // While the user drives, a value that was changed and changed back leaves the scenes apart.
    bool apart = !replay.take && ghost->scene && !scenes_look_alike(ghost->scene, live->scene);
    text_copy(text, PANE_TEXT_CAPACITY,
              apart ? "an equal tuning, in another state" : "the same values");
}
