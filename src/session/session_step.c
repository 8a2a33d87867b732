#include "session/session_state.h"

#include "math/scalar.h"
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
    if (session->sim_clock.paused && event.kind == EVENT_WHEEL) return;
    if (session->sim_clock.paused && event.kind == EVENT_MOVE)
        event = (Event){.kind = EVENT_CURSOR, .pixels = session->devices.cursor};

    bool supersedes = event.kind == EVENT_CURSOR && arrlen(session->queue) > 0 &&
                      arrlast(session->queue).kind == EVENT_CURSOR;
    if (supersedes) (void)arrpop(session->queue);
    arrput(session->queue, event);
}

bool session_captures_cursor(const Session *session) {
    const Camera *camera = scene_camera(session->scene);
    return !takes_are_replaying(session) && !session->sim_clock.paused &&
           camera_takes_input(camera) &&
           cursor_is_captured(&session->devices, camera->controls.mouse);
}

// ---- Requests

static void set_frame_timing(Session *session, FrameTiming frame_timing) {
    session->sim_clock.frame_timing = frame_timing;
    session->sim_clock.owed = 0;
    takes_invalidate(session);
}

bool time_request(Session *session, const Request *request) {
    SimClock *sim_clock = &session->sim_clock;
    double number = request->value.number;
    switch (request->kind) {
    case REQUEST_TOGGLE_PAUSE:
        sim_clock->paused = !sim_clock->paused;
        sim_clock->single_steps = 0;
        return true;
    case REQUEST_STEP:
        sim_clock->paused = true;
        sim_clock->single_steps++;
        return true;
    case REQUEST_SET_SPEED:
        if (!isnan(number)) sim_clock->speed = clamp(number, SPEED_RANGE.min, SPEED_RANGE.max);
        return true;
    case REQUEST_SET_RATE:
        number = number > 0 ? clamp(number, RATE_RANGE.min, RATE_RANGE.max) : 0;
        set_frame_timing(session, (FrameTiming){number, sim_clock->frame_timing.uneven});
        return true;
    case REQUEST_SET_UNEVEN:
        set_frame_timing(session,
                         (FrameTiming){sim_clock->frame_timing.rate, request->value.boolean});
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
    double dt = sim_clock_live_step(&session->sim_clock, session->step_count);
    if (!sim_clock_take_step(&session->sim_clock, dt)) return false;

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
    double dt = take_player_next(&session->replay) ? session->replay.dt : 0;
    step_scene(session, &session->replay.input, dt);
    session->changed = true;
}

// Going forwards needs no load: the scene plays, unseen and unheard, what it has missed.
static bool hurry_to_position(Session *session, double deadline) {
    const TakePlayer *replay = &session->replay;
    if (take_player_is_before(replay, session->position)) {
        scene_set_host(session->scene, console_host(&session->console, true));
        do play_next(session);
        while (take_player_is_before(replay, session->position) && clock_now() < deadline);
        scene_set_host(session->scene, console_host(&session->console, false));
    }
    if (take_player_is_before(replay, session->position)) return false;
    session->position = replay->time;
    return true;
}

static bool step_replay(Session *session) {
    double dt = take_player_peek(&session->replay);
    if (dt == 0 || !sim_clock_take_step(&session->sim_clock, dt)) return false;
    play_next(session);
    session->position = session->replay.time;
    return true;
}

static void take_steps(Session *session, double elapsed) {
    double deadline = clock_now() + STEP_BUDGET;
    bool replaying = takes_are_replaying(session);
    if ((replaying || session->mode == TAKE_RECORDING) && !session->cued) return;
    if (replaying && !hurry_to_position(session, deadline)) return;

    sim_clock_add_time(&session->sim_clock, elapsed);
    while (replaying ? step_replay(session) : step_live(session))
        if (clock_now() > deadline) break;
    sim_clock_drop_backlog(&session->sim_clock,
                           replaying
                               ? take_player_peek(&session->replay)
                               : sim_clock_live_step(&session->sim_clock, session->step_count));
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
