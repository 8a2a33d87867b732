#include "session/session_state.h"

#include "session/take_file.h"
#include "system/path.h"

static const double RECORDING_SECONDS_LIMIT = 3600;

bool takes_are_replaying(const Session *session) {
    return session->mode == TAKE_REPLAYING && !session->blank;
}

double takes_length(const Session *session) {
    if (session->mode == TAKE_RECORDING) return session->recording.duration;
    if (session->replay.take) return session->replay.end;
    return session->desk->take.duration;
}

void takes_invalidate(Session *session) {
    worker_ask(&session->path.worker);
    if (takes_are_replaying(session)) rerun_ask(session, RERUN_TO_RETUNE);
}

// ---- Saving

// Where the scene's folder cannot be written, the current one serves.
static bool write_take(const Take *take, const Desk *desk, char path[PATH_CAPACITY], Error *error) {
    char stem[PATH_CAPACITY];
    scene_path_stem(desk->path, stem);
    size_t size;
    char *text = take_format(take, &size);
    Error later;
    bool saved = file_create_numbered(path, stem, ".take", text, size, error) ||
                 file_create_numbered(path, path_name(stem), ".take", text, size, &later);
    free(text);
    return saved;
}

// For a take that is about to go. If no file can be made, the log gets its text.
static bool rescue_take(const Take *take, const Desk *desk, FILE *log, char path[PATH_CAPACITY],
                        Error *error) {
    bool saved = write_take(take, desk, path, error);
    if (saved) {
        fprintf(log, "Saved the take as %s\n", path);
    } else {
        error_print(error, log);
        size_t size;
        char *text = take_format(take, &size);
        fwrite(text, 1, size, log);
        free(text);
    }
    fflush(log);
    return saved;
}

static bool has_unsaved_take(const Desk *desk) {
    return desk->has_take && !desk->take_saved;
}

static void rescue_earlier_take(Session *session) {
    const Desk *desk = session->desk;
    if (!has_unsaved_take(desk)) return;
    char path[PATH_CAPACITY];
    Error error;
    if (rescue_take(&desk->take, desk, session->console.log, path, &error))
        session_notify(session, false, "Saved the earlier take as %s", path);
    else
        session_notify_error(session, "The earlier take is printed, as it was not saved", &error);
}

void takes_rescue_all(Session *session) {
    char path[PATH_CAPACITY];
    Error error;
    FILE *log = session->console.log;
    mutex_lock(&session->takes_mutex);
    for (int i = 0; i < arrlen(session->desks); i++) {
        const Desk *desk = session->desks[i];
        if (has_unsaved_take(desk)) rescue_take(&desk->take, desk, log, path, &error);
    }
    if (arrlen(session->recording.frames) > 0)
        rescue_take(&session->recording, session->desk, log, path, &error);
    mutex_unlock(&session->takes_mutex);
}

static void mark_saved(Session *session) {
    mutex_lock(&session->takes_mutex);
    session->desk->take_saved = true;
    mutex_unlock(&session->takes_mutex);
}

// ---- The loop

// Only a fresh load can go back in time.
static void seek(Session *session, double position) {
    session->position = position;
    session->cued &= position >= session->replay.time;
    if (!session->cued) rerun_ask(session, RERUN_TO_CUE);
}

static void begin(Session *session, TakeMode mode) {
    session->mode = mode;
    session->position = 0;
    session->cued = false;
    session->sim_clock.paused = false;
    rerun_start_over(session);
}

static void start_replay(Session *session) {
    begin(session, TAKE_REPLAYING);
    rerun_ask(session, RERUN_TO_RETUNE); // An error from the driving is none of the take's.
    session->shown.has_overview = false;
    session_skip_input(session);
    tracks_regroup(session);
}

void takes_cue(Session *session, Run *run) {
    session->cued = true;
    if (session->mode == TAKE_RECORDING) {
        session->step_count = 0; // So that uneven frames fall as they will in the replay.
        tracks_regroup(session);
        return;
    }
    take_player_free(&session->replay);
    session->replay = run_hand_over_replay(run, &session->desk->take);
    session->cued = session->position >= run->until;
    if (!session->cued) rerun_ask(session, RERUN_TO_CUE);
}

// It takes over `*take` and leaves that empty. NULL clears the desk.
static void put_take_on_desk(Session *session, Take *take, bool saved) {
    Desk *desk = session->desk;
    take_player_free(&session->replay);
    mutex_lock(&session->takes_mutex);
    rescue_earlier_take(session);
    take_free(&desk->take);
    desk->take = take ? *take : (Take){0};
    desk->has_take = take != NULL;
    desk->take_saved = saved;
    if (take) *take = (Take){0};
    mutex_unlock(&session->takes_mutex);
    tracks_forget_take(session);
}

static void replace_recording(Session *session, Take recording) {
    mutex_lock(&session->takes_mutex);
    take_free(&session->recording);
    session->recording = recording;
    mutex_unlock(&session->takes_mutex);
}

void takes_shelve(Session *session) {
    TakeMode mode = session->mode;
    if (mode != TAKE_RECORDING && mode != TAKE_REPLAYING) return;

    if (arrlen(session->recording.frames) > 0)
        put_take_on_desk(session, &session->recording, false);
    replace_recording(session, (Take){0});
    session->mode = session->desk->has_take ? TAKE_SHELVED : TAKE_NONE;

    rerun_start_over(session);
    if (mode == TAKE_REPLAYING) tracks_regroup(session);
}

static void discard_take(Session *session) {
    takes_shelve(session);
    mark_saved(session); // The user wants it gone.
    put_take_on_desk(session, NULL, false);
    session->mode = TAKE_NONE;
}

// ---- Recording

// What a script holds outside `keep` cannot be saved, so a recording begins as its replays will:
// in a fresh load of the saved state.
static void start_recording(Session *session) {
    takes_shelve(session);
    Error error;
    char *state = scene_save_start(session->scene, &error);
    if (!state) {
        session_notify_error(session, "Not recording", &error);
        return;
    }
    replace_recording(session, take_begin_recording(session->input.now, state));
    free(state);
    begin(session, TAKE_RECORDING);
}

static void stop_recording(Session *session) {
    bool empty = arrlen(session->recording.frames) == 0;
    takes_shelve(session);
    if (!empty) start_replay(session);
}

// ---- Files

bool takes_open(Session *session, const char *path, Error *error) {
    Take take;
    if (!take_read(&take, path, error)) return false;
    takes_shelve(session);
    put_take_on_desk(session, &take, true);
    start_replay(session);
    return true;
}

static void save_take(Session *session) {
    if (session->mode == TAKE_RECORDING) stop_recording(session);
    Desk *desk = session->desk;
    if (!desk->has_take) return;

    char path[PATH_CAPACITY];
    Error error;
    if (!write_take(&desk->take, desk, path, &error)) {
        session_notify_error(session, "The take was not saved", &error);
        return;
    }
    mark_saved(session);
    session_notify(session, false, "Saved the take as %s", path);
}

// ---- Requests, and time

static void toggle_replay(Session *session) {
    if (session->mode == TAKE_RECORDING) {
        stop_recording(session);
    } else if (session->mode == TAKE_SHELVED) {
        start_replay(session);
    } else if (session->mode == TAKE_REPLAYING) {
        takes_shelve(session);
        session->sim_clock.paused = false;
    }
}

static void scrub(Session *session, double position) {
    if (session->mode == TAKE_SHELVED) start_replay(session);
    if (!takes_are_replaying(session)) return;
    session->sim_clock.paused = true;
    seek(session, position > 0 ? fmin(position, takes_length(session)) : 0);
}

bool takes_request(Session *session, const Request *request) {
    bool has_scene =
        !session->blank && !session->files.opening && session->rerun.reason != RERUN_TO_RESTART;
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
        if (has_scene) ghost_pin(session);
        return true;
    case REQUEST_CLEAR_GHOST: ghost_clear(session); return true;
    default: return false;
    }
}

static bool is_loop_over(const Session *session) {
    const SimClock *sim_clock = &session->sim_clock;
    return takes_are_replaying(session) && session->cued && session->position > 0 &&
           take_player_peek(&session->replay) == 0 &&
           (!sim_clock->paused || sim_clock->single_steps > 0);
}

void takes_advance(Session *session) {
    if (session->mode == TAKE_RECORDING && session->recording.duration >= RECORDING_SECONDS_LIMIT) {
        stop_recording(session);
        session_notify(session, false, "The recording stopped at its limit of an hour");
    }
    if (is_loop_over(session)) {
        session->sim_clock.owed = 0;
        session->sim_clock.single_steps = 0;
        seek(session, 0);
    }
}
