#include "lab/session_state.h"

#include "base/scalar.h"
#include "base/text.h"
#include "system/path.h"

#include <string.h>

static const double RECORDING_SECONDS_LIMIT = 3600;

bool takes_are_replaying(const Session *session) {
    return session->mode == TAKE_REPLAYING && !session->blank;
}

// ---- The paths and the ghost

void takes_invalidate_path(Session *session) {
    session->path.stale = true;
}

void takes_invalidate(Session *session) {
    takes_invalidate_path(session);
    if (!takes_are_replaying(session)) return;
    session->run_problem.present = false;
    reload_again_soon(session);
}

static void forecast_clear(Forecast *forecast) {
    worker_stop(&forecast->worker);
    track_clear(&forecast->track);
    forecast->stale = true;
}

// Takes in a finished run. True if it is time to start another.
static bool forecast_collect(Session *session, Forecast *forecast) {
    Run *run = worker_result(&forecast->worker, 0);
    if (run) {
        track_clear(&forecast->track);
        forecast->track = run->track;
        run->track = (Track){0};
        worker_stop(&forecast->worker);
        session->changed = true;
    }
    return forecast->stale && session->desk->has_take && !session->blank &&
           (!worker_is_busy(&forecast->worker) || worker_is_slow(&forecast->worker));
}

static void forecast_start(Session *session, Forecast *forecast, Recipe recipe) {
    Run run = session_plan_run(session, recipe);
    run.start = RUN_FROM_TAKE;
    run.take = take_clone(&session->desk->take);
    run.until = INFINITY;
    run.tracking = true;
    worker_start(&forecast->worker, &run);
    forecast->stale = false;
}

static void stop_live_ghost(Ghost *ghost) {
    worker_stop(&ghost->loader);
    if (ghost->scene) scene_free(ghost->scene);
    ghost->scene = NULL;
    track_clear(&ghost->recent);
}

static void start_live_ghost(Session *session) {
    Ghost *ghost = &session->ghost;
    stop_live_ghost(ghost);
    if (!ghost->pinned || takes_are_replaying(session)) return;

    Run run = session_plan_run(session, recipe_clone(&ghost->recipe));
    run.start = RUN_FROM_STATE;
    run.state = session_save_state(session);
    worker_start(&ghost->loader, &run);
}

static void add_recent_step(Track *track, const Scene *scene, const Input *input, double dt) {
    double now = scene_time(scene);
    track_measure(track, scene, input, arrlen(track->times) > 0 ? dt : 0);
    track_keep(track, scene, now);
    if (track->times[0] < now - 1.2 * RECENT_SECONDS)
        track_forget_before(track, now - RECENT_SECONDS);
}

static void collect_live_ghost(Session *session) {
    Ghost *ghost = &session->ghost;
    Run *run = worker_result(&ghost->loader, 0);
    if (!run) return;

    char *state = session_save_state(session);
    if (run->loaded && (!state || scene_catch_up(run->scene, state, &run->error))) {
        scene_set_host(run->scene, console_host(&session->console, true));
        ghost->scene = run->scene;
        run->scene = NULL;
        add_recent_step(&ghost->recent, ghost->scene, &session->input, 0);
    } else {
        session_notify(session, true, "The ghost cannot start: %s", run->error.message);
    }
    free(state);
    worker_stop(&ghost->loader);
    session->changed = true;
}

void takes_clear_ghost(Session *session) {
    Ghost *ghost = &session->ghost;
    stop_live_ghost(ghost);
    forecast_clear(&ghost->path);
    recipe_free(&ghost->recipe);
    arrfree(ghost->values);
    ghost->pinned = false;
}

static void pin_ghost(Session *session) {
    Ghost *ghost = &session->ghost;
    takes_clear_ghost(session);
    ghost->pinned = true;
    ghost->recipe = recipe_of_scene(session->scene, &session->desk->tuning);
    ghost->values = show_knob_values(session->scene);
    text_copy(ghost->controller, sizeof ghost->controller,
              controller_name(scene_camera(session->scene)->controller));
    start_live_ghost(session);
    session_notify(session, false, "Pinned this tuning as the ghost. Now change a value.");
}

void takes_regroup(Session *session) {
    track_clear(&session->recent);
    add_recent_step(&session->recent, session->scene, &session->input, 0);
    start_live_ghost(session);
}

// ---- The loop

static void seek(Session *session, double position) {
    session->position = position;
    session->cued = false;
    reload_again_soon(session);
}

static void start_replay(Session *session) {
    session->mode = TAKE_REPLAYING;
    session->position = 0;
    session->cued = false;
    session->pace.paused = false;
    session->shown.has_overview = false;
    stop_live_ghost(&session->ghost);
    session_skip_input(session);
    reload_again_now(session);
}

void takes_cue(Session *session, Replay *replay, bool up_to_date) {
    session->cued = true;
    if (session->mode == TAKE_RECORDING) {
        session->step_count = 0; // So that uneven frames fall as they will in the replay.
        takes_regroup(session);
        return;
    }
    replay_free(&session->replay);
    session->replay = *replay;
    session->replay.playback.take = &session->desk->take;
    *replay = (Replay){0};
    if (up_to_date) session->position = session->replay.playback.time;
}

static void put_take_on_desk(Session *session, Take take, bool saved) {
    Desk *desk = session->desk;
    replay_free(&session->replay);
    take_free(&desk->take);
    desk->take = take;
    desk->has_take = true;
    desk->take_saved = saved;
    forecast_clear(&session->path);
    forecast_clear(&session->ghost.path);
}

void takes_shelve(Session *session) {
    TakeMode mode = session->mode;
    if (mode != TAKE_RECORDING && mode != TAKE_REPLAYING) return;

    if (arrlen(session->recording.frames) > 0)
        put_take_on_desk(session, session->recording, false);
    else
        take_free(&session->recording);
    session->recording = (Take){0};
    session->mode = session->desk->has_take ? TAKE_SHELVED : TAKE_NONE;

    // A run that is under way would put the scene somewhere in the take.
    if (worker_is_busy(&session->reload.worker)) reload_again_now(session);
    if (mode == TAKE_REPLAYING) takes_regroup(session);
}

static void discard_take(Session *session) {
    takes_shelve(session);
    put_take_on_desk(session, (Take){0}, false);
    session->desk->has_take = false;
    session->mode = TAKE_NONE;
}

// ---- Recording

// What a script holds outside `keep` cannot be saved, so a recording begins as its replays will:
// in a fresh load of the saved state.
static void start_recording(Session *session) {
    takes_shelve(session);
    char *state = session_save_state(session);
    if (!state) return;
    session->recording = take_begin_recording(session->input.now, state);
    free(state);
    session->mode = TAKE_RECORDING;
    session->cued = false;
    session->pace.paused = false;
    reload_again_now(session);
}

static void stop_recording(Session *session) {
    bool empty = arrlen(session->recording.frames) == 0;
    takes_shelve(session);
    if (!empty) start_replay(session);
}

void takes_follow_step(Session *session, double dt) {
    Ghost *ghost = &session->ghost;
    add_recent_step(&session->recent, session->scene, &session->input, dt);
    if (ghost->scene) {
        Error error;
        session->changed |= scene_is_animated(ghost->scene);
        if (!scene_step(ghost->scene, &session->input, dt, &error))
            session_notify(session, true, "The ghost's script stopped: %s", error.message);
        add_recent_step(&ghost->recent, ghost->scene, &session->input, dt);
    }
    if (session->mode == TAKE_RECORDING) {
        take_record_step(&session->recording, &session->input, dt);
        session->changed = true;
    }
}

// ---- Files

bool takes_open(Session *session, const char *path, Error *error) {
    size_t size;
    char *text = file_read(path, TAKE_SIZE_LIMIT, &size, error);
    Take take;
    bool parsed = text && take_parse(&take, text, size, path, error);
    free(text);
    if (!parsed) return false;
    takes_shelve(session);
    put_take_on_desk(session, take, true);
    start_replay(session);
    return true;
}

// Beside the scene, or in the current folder for a scene that is built in.
static void take_stem(char stem[PATH_CAPACITY], const char *scene_path) {
    bool builtin = text_starts_with(scene_path, BUILTIN_PREFIX);
    text_copy(stem, PATH_CAPACITY,
              builtin ? path_name(scene_path + strlen(BUILTIN_PREFIX)) : scene_path);
    if (text_ends_with(stem, ".lua")) stem[strlen(stem) - strlen(".lua")] = '\0';
}

static void save_take(Session *session) {
    if (session->mode == TAKE_RECORDING) stop_recording(session);
    Desk *desk = session->desk;
    if (!desk->has_take) return;

    char stem[PATH_CAPACITY], path[PATH_CAPACITY];
    take_stem(stem, desk->path);
    size_t size;
    char *text = take_format(&desk->take, &size);
    Error error;
    if (file_create_numbered(path, stem, ".take", text, size, &error)) {
        desk->take_saved = true;
        session_notify(session, false, "Saved the take as %s", path);
    } else {
        session_notify_error(session, "The take was not saved", &error);
    }
    free(text);
}

// ---- Requests, and time

static void toggle_replay(Session *session) {
    if (session->mode == TAKE_RECORDING) {
        stop_recording(session);
    } else if (session->mode == TAKE_SHELVED) {
        start_replay(session);
    } else if (session->mode == TAKE_REPLAYING) {
        takes_shelve(session);
        session->pace.paused = false;
    }
}

static void scrub(Session *session, double position) {
    if (session->mode == TAKE_SHELVED) start_replay(session);
    if (!takes_are_replaying(session)) return;
    session->pace.paused = true;
    seek(session, position > 0 ? fmin(position, takes_length(session)) : 0);
}

bool takes_request(Session *session, const Request *request) {
    bool has_scene = !session->blank && !session->reload.opening && !session->reload.restart;
    Error error;
    switch (request->kind) {
    case REQUEST_TOGGLE_RECORDING:
        if (session->mode == TAKE_RECORDING)
            stop_recording(session);
        else if (has_scene)
            start_recording(session);
        return true;
    case REQUEST_TOGGLE_REPLAY:
        if (has_scene) toggle_replay(session);
        return true;
    case REQUEST_SEEK:
        if (has_scene) scrub(session, request->value.number);
        return true;
    case REQUEST_SAVE_TAKE: save_take(session); return true;
    case REQUEST_OPEN_TAKE:
        if (has_scene && !takes_open(session, request->text, &error))
            session_notify_error(session, "The take was not opened", &error);
        return true;
    case REQUEST_DISCARD_TAKE: discard_take(session); return true;
    case REQUEST_PIN_GHOST:
        if (has_scene) pin_ghost(session);
        return true;
    case REQUEST_CLEAR_GHOST: takes_clear_ghost(session); return true;
    default: return false;
    }
}

double takes_length(const Session *session) {
    if (session->mode == TAKE_RECORDING) return session->recording.duration;
    if (session->replay.playback.take == &session->desk->take) return session->replay.playback.end;
    return session->desk->take.duration;
}

static bool is_loop_over(const Session *session) {
    const Pace *pace = &session->pace;
    return takes_are_replaying(session) && session->cued && !reload_is_pending(session) &&
           session->position > 0 && replay_peek(&session->replay) == 0 &&
           (!pace->paused || pace->single_steps > 0);
}

void takes_advance(Session *session) {
    Ghost *ghost = &session->ghost;
    if (session->mode == TAKE_RECORDING && session->recording.duration >= RECORDING_SECONDS_LIMIT) {
        stop_recording(session);
        session_notify(session, false, "The recording stopped at its limit of an hour");
    }
    if (is_loop_over(session)) {
        session->pace.owed = 0;
        session->pace.single_steps = 0;
        seek(session, 0);
    }
    if (forecast_collect(session, &session->path))
        forecast_start(session, &session->path,
                       recipe_of_scene(session->scene, &session->desk->tuning));
    if (forecast_collect(session, &ghost->path) && ghost->pinned)
        forecast_start(session, &ghost->path, recipe_clone(&ghost->recipe));
    collect_live_ghost(session);
}

void takes_free(Session *session) {
    takes_clear_ghost(session);
    worker_free(&session->ghost.loader);
    worker_free(&session->ghost.path.worker);
    worker_free(&session->path.worker);
    track_clear(&session->path.track);
    track_clear(&session->recent);
    take_free(&session->recording);
    replay_free(&session->replay);
}
