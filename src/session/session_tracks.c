#include "session/session_state.h"

// ---- The paths over the take

// Takes in a finished run. True if it is time to start another.
static bool tend_take_preview(Session *session, TakePreview *take_preview, double patience) {
    session->changed |= take_preview_collect(take_preview, patience);
    return take_preview_is_due(take_preview) && session->desk->has_take && !session->blank;
}

static void start_take_preview(Session *session, TakePreview *take_preview,
                               SceneSnapshot snapshot) {
    Run run = session_plan_run(session, snapshot);
    run.viewport = session->first_size;
    take_preview_start(take_preview, run, &session->desk->take);
}

void tracks_forget_take(Session *session) {
    take_preview_clear(&session->path);
    take_preview_clear(&session->ghost.path);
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
    if (tend_take_preview(session, &session->path, patience))
        start_take_preview(session, &session->path,
                           scene_snapshot_of_scene(session->scene, &session->desk->tuning));
    if (tend_take_preview(session, &ghost->path, patience) && ghost->pinned)
        start_take_preview(session, &ghost->path, scene_snapshot_clone(&ghost->snapshot));
    ghost_advance(session);
}
