#include "lab/session_state.h"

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

void tracks_add_recent(const Session *session, Track *track, const Scene *scene, double dt) {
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
    tracks_add_recent(session, &session->recent, session->scene, dt);
    if (!ghost->scene || ghost->halted) return;
    Error error;
    if (!scene_step_noting(ghost->scene, &session->input, dt, &session->changed, &error))
        session_notify(session, true, "The ghost's script stopped: %s", error.message);
    tracks_add_recent(session, &ghost->recent, ghost->scene, dt);
}

// ---- All of them

void tracks_regroup(Session *session) {
    track_clear(&session->recent);
    tracks_add_recent(session, &session->recent, session->scene, 0);
    ghost_restart(session);
}

void tracks_advance(Session *session, double patience) {
    Ghost *ghost = &session->ghost;
    if (tend_forecast(session, &session->path, patience))
        start_forecast(session, &session->path,
                       recipe_of_scene(session->scene, &session->desk->tuning));
    if (tend_forecast(session, &ghost->path, patience) && ghost->pinned)
        start_forecast(session, &ghost->path, recipe_clone(&ghost->recipe));
    ghost_advance(session);
}
