#include "session/session_state.h"

#include "session/ghost_title.h"
#include "system/clock.h"

// A ghost that is behind catches up over several frames.
static const double GHOST_BUDGET = 0.02;

static void drop_scene(Ghost *ghost) {
    worker_stop(&ghost->loader);
    scene_free(ghost->scene);
    ghost->scene = NULL;
    take_player_free(&ghost->replay);
    ghost->unplayable = ghost->halted = false;
    track_clear(&ghost->recent);
}

void ghost_restart(Session *session) {
    Ghost *ghost = &session->ghost;
    drop_scene(ghost);
    if (!ghost->pinned || session->mode == TAKE_REPLAYING) return;

    // The state that it joins holds such values as `eye_height`, which may have been tuned since.
    tuning_fill_from(&ghost->snapshot.tuning, &ghost->values, &session->desk->tuning);
    Run run = session_plan_run(session, scene_snapshot_clone(&ghost->snapshot));
    run.start = RUN_FROM_STATE;
    run.state = session_save_state(session);
    worker_start(&ghost->loader, &run);
}

// By more than half of the step that brought it there.
static bool is_ghost_ahead(const Session *session) {
    const TakePlayer *replay = &session->ghost.replay;
    return replay->time - session->position > 0.51 * replay->dt;
}

static void collect_for_take(Session *session) {
    Ghost *ghost = &session->ghost;
    Run run;
    if (!worker_take(&ghost->loader, 0, &run)) return;
    drop_scene(ghost);
    ghost->unplayable = !run.loaded;
    if (run.loaded) {
        ghost->scene = run.scene;
        ghost->replay = run_hand_over_replay(&run, &session->desk->take);
        run.scene = NULL;
    }
    run_free(&run);
    session->changed = true;
}

// Only a fresh load can go back in time.
static void cue_for_take(Session *session) {
    Ghost *ghost = &session->ghost;
    if (!ghost->pinned || ghost->unplayable || worker_is_behind(&ghost->loader) ||
        (ghost->scene && !is_ghost_ahead(session)))
        return;
    Run run = session_plan_run(session, scene_snapshot_clone(&ghost->snapshot));
    run.start = RUN_FROM_TAKE;
    run.viewport = session->first_size;
    run.frame_timing = ghost->path.frame_timing;
    run.take = take_clone(&session->desk->take);
    run.until = session->position;
    worker_start(&ghost->loader, &run);
}

// The run of the ghost's path goes first, on its thread, so that a frame in which the script fails,
// perhaps by never ending, is not one that the window waits for.
static double safe_position(const Session *session) {
    return fmin(session->position, session->ghost.path.good_until);
}

void ghost_keep_up(Session *session) {
    Ghost *ghost = &session->ghost;
    if (!ghost->scene || !takes_are_replaying(session)) return;
    double deadline = clock_now() + GHOST_BUDGET;
    Error shown_by_its_path;
    while (take_player_is_before(&ghost->replay, safe_position(session)) &&
           clock_now() < deadline) {
        take_player_next(&ghost->replay);
        scene_step(ghost->scene, &ghost->replay.input, ghost->replay.dt, &shown_by_its_path);
        session->changed = true;
    }
}

const World *ghost_world(const Session *session) {
    const Ghost *ghost = &session->ghost;
    if (!ghost->scene || (takes_are_replaying(session) &&
                          (is_ghost_ahead(session) || take_preview_is_behind(&ghost->path) ||
                           take_player_is_before(&ghost->replay, safe_position(session)))))
        return NULL;
    return scene_world(ghost->scene);
}

static void collect_for_driving(Session *session) {
    Ghost *ghost = &session->ghost;
    Run run;
    if (!worker_take(&ghost->loader, 0, &run)) return;
    if (session_catch_up(session, &run)) {
        ghost->scene = run.scene;
        run.scene = NULL;
        tuning_apply_state(&run.snapshot.tuning, ghost->scene);
        tracks_add_recent(session, &ghost->recent, ghost->scene, 0);
    } else {
        session_notify(session, true, "The ghost cannot start: %s", run.error.message);
    }
    run_free(&run);
    session->changed = true;
}

void ghost_advance(Session *session) {
    if (takes_are_replaying(session)) {
        collect_for_take(session);
        cue_for_take(session);
    } else {
        if (session->ghost.halted && !scene_has_failed(session->scene)) ghost_restart(session);
        collect_for_driving(session);
    }
}

void ghost_clear(Session *session) {
    Ghost *ghost = &session->ghost;
    drop_scene(ghost);
    take_preview_clear(&ghost->path);
    scene_snapshot_free(&ghost->snapshot);
    tuning_free(&ghost->values);
    tuning_free(&ghost->compared);
    ghost->pinned = false;
}

void ghost_pin(Session *session) {
    Ghost *ghost = &session->ghost;
    ghost_clear(session);
    ghost->pinned = true;
    ghost->snapshot = scene_snapshot_of_scene(session->scene, &session->desk->tuning);
    ghost->values = tuning_of_every_knob(&session->desk->tuning, session->scene);
    ghost->compared = ghost_title_values(&session->desk->tuning, session->scene);
    ghost_restart(session);
    session_notify(session, false, "Pinned this tuning as the ghost");
}
