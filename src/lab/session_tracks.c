#include "lab/session_state.h"

#include "base/text.h"
#include "system/clock.h"

// A ghost that is behind catches up over several frames.
static const double GHOST_BUDGET = 0.02;

// ---- The paths over the take

// Takes in a finished run. True if it is time to start another.
static bool tend_forecast(Session *session, Forecast *forecast, double patience) {
    session->changed |= forecast_collect(forecast, patience);
    return forecast_is_due(forecast) && session->desk->has_take && !session->blank;
}

static void start_forecast(Session *session, Forecast *forecast, Recipe recipe) {
    Run run = session_plan_run(session, recipe);
    run.viewport = session->first_size;
    forecast_start(forecast, run, &session->desk->take);
}

void tracks_forget_take(Session *session) {
    forecast_clear(&session->path);
    forecast_clear(&session->ghost.path);
}

// ---- The recent tracks

static void add_recent_step(const Session *session, Track *track, const Scene *scene, double dt) {
    double now = scene_time(scene);
    if (scene_has_failed(scene)) return; // Its time stands still.
    track_measure(track, scene, dt);
    track_keep(track, scene, now);
    if (session->ghost.pinned) track_find_ground(track, scene); // Only then are paths shown.
    if (track->times[0] < now - 1.2 * RECENT_SECONDS)
        track_forget_before(track, now - RECENT_SECONDS);
}

void tracks_follow_step(Session *session, double dt) {
    Ghost *ghost = &session->ghost;
    add_recent_step(session, &session->recent, session->scene, dt);
    if (!ghost->scene) return;
    Error error;
    if (!scene_step_noting(ghost->scene, &session->input, dt, &session->changed, &error))
        session_notify(session, true, "The ghost's script stopped: %s", error.message);
    add_recent_step(session, &ghost->recent, ghost->scene, dt);
}

// ---- The ghost

static void stop_live_ghost(Ghost *ghost) {
    worker_stop(&ghost->loader);
    scene_free(ghost->scene);
    ghost->scene = NULL;
    replay_free(&ghost->replay);
    ghost->replay = (Replay){0};
    ghost->unplayable = false;
    track_clear(&ghost->recent);
}

static void start_live_ghost(Session *session) {
    Ghost *ghost = &session->ghost;
    stop_live_ghost(ghost);
    if (!ghost->pinned || session->mode == TAKE_REPLAYING) return;

    // The state that it joins holds such values as `eye_height`, which may have been tuned since.
    tuning_fill_from(&ghost->recipe.tuning, &ghost->values, &session->desk->tuning);
    Run run = session_plan_run(session, recipe_clone(&ghost->recipe));
    run.start = RUN_FROM_STATE;
    run.state = session_save_state(session);
    worker_start(&ghost->loader, &run);
}

// By more than half of the step that brought it there.
static bool is_ghost_ahead(const Session *session) {
    const Replay *replay = &session->ghost.replay;
    return replay->playback.time - session->position > 0.51 * replay->last_step;
}

// Only a fresh load can go back in time.
static void cue_ghost(Session *session) {
    Ghost *ghost = &session->ghost;
    Run run;
    if (worker_take(&ghost->loader, 0, &run)) {
        stop_live_ghost(ghost);
        ghost->unplayable = !run.loaded;
        if (run.loaded) {
            ghost->scene = run.scene;
            ghost->replay = run.replay;
            ghost->replay.playback.take = &session->desk->take;
            run.scene = NULL;
            run.replay = (Replay){0};
        }
        run_free(&run);
        session->changed = true;
    }
    if (!ghost->pinned || ghost->unplayable || worker_is_behind(&ghost->loader) ||
        (ghost->scene && !is_ghost_ahead(session)))
        return;
    run = session_plan_run(session, recipe_clone(&ghost->recipe));
    run.start = RUN_FROM_TAKE;
    run.viewport = session->first_size;
    run.cadence = ghost->path.cadence;
    run.take = take_clone(&session->desk->take);
    run.until = session->position;
    worker_start(&ghost->loader, &run);
}

void ghost_keep_up(Session *session) {
    Ghost *ghost = &session->ghost;
    if (!ghost->scene || !takes_are_replaying(session)) return;
    double deadline = clock_now() + GHOST_BUDGET;
    Error shown_by_its_path;
    while (replay_is_before(&ghost->replay, session->position) && clock_now() < deadline) {
        double dt = replay_next(&ghost->replay);
        scene_step(ghost->scene, &ghost->replay.input, dt, &shown_by_its_path);
        session->changed = true;
    }
}

const World *ghost_world(const Session *session) {
    const Ghost *ghost = &session->ghost;
    if (!ghost->scene ||
        (takes_are_replaying(session) &&
         (is_ghost_ahead(session) || replay_is_before(&ghost->replay, session->position))))
        return NULL;
    return scene_world(ghost->scene);
}

static void collect_live_ghost(Session *session) {
    Ghost *ghost = &session->ghost;
    Run run;
    if (!worker_take(&ghost->loader, 0, &run)) return;
    if (session_catch_up(session, &run)) {
        ghost->scene = run.scene;
        run.scene = NULL;
        tuning_apply_state(&run.recipe.tuning, ghost->scene);
        add_recent_step(session, &ghost->recent, ghost->scene, 0);
    } else {
        session_notify(session, true, "The ghost cannot start: %s", run.error.message);
    }
    run_free(&run);
    session->changed = true;
}

void ghost_clear(Session *session) {
    Ghost *ghost = &session->ghost;
    stop_live_ghost(ghost);
    forecast_clear(&ghost->path);
    recipe_free(&ghost->recipe);
    tuning_free(&ghost->values);
    ghost->pinned = false;
}

void ghost_pin(Session *session) {
    Ghost *ghost = &session->ghost;
    ghost_clear(session);
    ghost->pinned = true;
    ghost->recipe = recipe_of_scene(session->scene, &session->desk->tuning);
    ghost->values = tuning_of_every_knob(&session->desk->tuning, session->scene);
    text_copy(ghost->controller, sizeof ghost->controller,
              controller_name(scene_camera(session->scene)->controller));
    start_live_ghost(session);
    session_notify(session, false, "Pinned this tuning as the ghost");
}

// ---- All of them

void tracks_regroup(Session *session) {
    track_clear(&session->recent);
    add_recent_step(session, &session->recent, session->scene, 0);
    start_live_ghost(session);
}

void tracks_advance(Session *session, double patience) {
    Ghost *ghost = &session->ghost;
    if (tend_forecast(session, &session->path, patience))
        start_forecast(session, &session->path,
                       recipe_of_scene(session->scene, &session->desk->tuning));
    if (tend_forecast(session, &ghost->path, patience) && ghost->pinned)
        start_forecast(session, &ghost->path, recipe_clone(&ghost->recipe));
    if (takes_are_replaying(session))
        cue_ghost(session);
    else
        collect_live_ghost(session);
}
