#include "lab/session_state.h"

#include "base/scalar.h"
#include "system/clock.h"

// A scene too slow for its frame rate falls behind, and does not hold up the window.
static const double STEP_BUDGET = 0.05;

// ---- Input

void session_skip_input(Session *session) {
    arrclear(session->queue);
    input_reset(&session->input, session->devices);
}

void session_event(Session *session, Event event) {
    input_state_apply(&session->devices, event);
    session->changed |= event.kind == EVENT_SIZE;
    if (takes_are_replaying(session)) {
        session_skip_input(session);
        return;
    }
    // What the mouse does during a pause would otherwise arrive all at once, as a leap.
    if (session->pace.paused && event.kind == EVENT_WHEEL) return;
    if (session->pace.paused && event.kind == EVENT_MOVE)
        event = (Event){.kind = EVENT_CURSOR, .pixels = session->devices.cursor};

    bool supersedes = event.kind == EVENT_CURSOR && arrlen(session->queue) > 0 &&
                      arrlast(session->queue).kind == EVENT_CURSOR;
    if (supersedes) (void)arrpop(session->queue);
    arrput(session->queue, event);
}

bool session_captures_cursor(const Session *session) {
    const Camera *camera = scene_camera(session->scene);
    return !takes_are_replaying(session) && !session->pace.paused && camera_takes_input(camera) &&
           cursor_is_captured(&session->devices, camera->controls.mouse);
}

// ---- Requests

static void set_cadence(Session *session, Cadence cadence) {
    session->pace.cadence = cadence;
    session->pace.owed = 0;
    takes_invalidate(session);
}

bool time_request(Session *session, const Request *request) {
    Pace *pace = &session->pace;
    double number = request->value.number;
    switch (request->kind) {
    case REQUEST_TOGGLE_PAUSE:
        pace->paused = !pace->paused;
        pace->single_steps = 0;
        return true;
    case REQUEST_STEP:
        pace->paused = true;
        pace->single_steps++;
        return true;
    case REQUEST_SET_SPEED:
        if (!isnan(number)) pace->speed = clamp(number, SPEED_RANGE.min, SPEED_RANGE.max);
        return true;
    case REQUEST_SET_RATE:
        number = number > 0 ? clamp(number, RATE_RANGE.min, RATE_RANGE.max) : 0;
        set_cadence(session, (Cadence){number, pace->cadence.uneven});
        return true;
    case REQUEST_SET_UNEVEN:
        set_cadence(session, (Cadence){pace->cadence.rate, request->value.boolean});
        return true;
    default: return false;
    }
}

// ---- Steps

static void step_scene(Session *session, const Input *input, double dt) {
    Error error;
    session->changed |= session->undrawn;
    session->undrawn = false;
    if (!scene_step_noting(session->scene, input, dt, &session->changed, &error))
        session_report(session, &session->run_problem, &error);
    tuning_follow_step(session);
}

static bool step_live(Session *session) {
    double dt = pace_live_step(&session->pace, session->step_count);
    if (!pace_take_step(&session->pace, dt)) return false;

    input_begin_step(&session->input);
    for (int i = 0; i < arrlen(session->queue); i++)
        input_apply(&session->input, session->queue[i]);
    arrclear(session->queue);
    double start = clock_now();
    step_scene(session, &session->input, dt);
    // The ghost's script would most likely hold the window for as long again.
    session->ghost.halted |= clock_now() - start >= session->limits.frame_seconds;
    session->step_count++;
    tracks_follow_step(session, dt);
    if (session->mode == TAKE_RECORDING) {
        mutex_lock(&session->takes_mutex);
        take_record_step(&session->recording, &session->input, dt);
        mutex_unlock(&session->takes_mutex);
        session->changed = true;
    }
    return true;
}

static void play_next(Session *session) {
    double dt = replay_next(&session->replay);
    step_scene(session, &session->replay.input, dt);
    session->changed = true;
}

// Going forwards needs no load: the scene plays, unseen and unheard, what it has missed.
static bool hurry_to_position(Session *session, double deadline) {
    const Replay *replay = &session->replay;
    if (replay_is_before(replay, session->position)) {
        scene_set_host(session->scene, console_host(&session->console, true));
        do play_next(session);
        while (replay_is_before(replay, session->position) && clock_now() < deadline);
        scene_set_host(session->scene, console_host(&session->console, false));
    }
    if (replay_is_before(replay, session->position)) return false;
    session->position = replay->playback.time;
    return true;
}

static bool step_replay(Session *session) {
    double dt = replay_peek(&session->replay);
    if (dt == 0 || !pace_take_step(&session->pace, dt)) return false;
    play_next(session);
    session->position = session->replay.playback.time;
    return true;
}

static void take_steps(Session *session, double elapsed) {
    double deadline = clock_now() + STEP_BUDGET;
    bool replaying = takes_are_replaying(session);
    if ((replaying || session->mode == TAKE_RECORDING) && !session->cued) return;
    if (replaying && !hurry_to_position(session, deadline)) return;

    pace_add_time(&session->pace, elapsed);
    while (replaying ? step_replay(session) : step_live(session))
        if (clock_now() > deadline) break;
    pace_drop_backlog(&session->pace, replaying
                                          ? replay_peek(&session->replay)
                                          : pace_live_step(&session->pace, session->step_count));
}

void session_step(Session *session, double elapsed) {
    take_steps(session, elapsed);
    ghost_keep_up(session);
    if (!session->undrawn) return;

    bool replaying = takes_are_replaying(session) && session->cued;
    Viewport viewport = replaying ? session->replay.input.now.viewport : session->devices.viewport;
    Error error;
    if (!scene_redraw(session->scene, viewport, &error))
        session_report(session, &session->run_problem, &error);
    session->undrawn = false;
    session->changed = true;
}
