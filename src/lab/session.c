#include "lab/session_state.h"

#include "base/scalar.h"
#include "base/text.h"
#include "system/clock.h"
#include "system/path.h"

#include <stdarg.h>

// Waiting this long lets an ordinary scene's run show in the very frame that asked for it.
static const double RUN_PATIENCE = 0.008;

// The window opens on the grid if the first load takes longer than this.
static const double FIRST_LOAD_PATIENCE = 1;

// A scene too slow for its frame rate falls behind, and does not hold up the window.
static const double STEP_BUDGET = 0.05;

static const double NOTICE_SECONDS = 5, FAILURE_NOTICE_SECONDS = 10;

Session *session_create(const SessionConfig *config, Error *error) {
    Session *session = memory_new(1, sizeof *session);
    console_init(&session->console, config->log);
    for (int i = 0; i < config->folder_count; i++)
        arrput(session->folders, text_clone(config->folders[i]));
    session->limits = config->limits ? *config->limits : scene_config(config->path).limits;
    session->input = input_create((Viewport){config->width, config->height});
    session->devices = session->input.now;
    session->pace = (Pace){.speed = 1, .cadence.rate = config->rate};

    reload_open(session, config->path);
    session->desk = session->reload.opening;
    session->reload.opening = NULL;
    reload_show_blank(session);
    for (int i = 0; i < config->setting_count; i++)
        tuning_add_setting(&session->desk->tuning, &config->settings[i]);

    bool ok = !config->take_path || takes_open(session, config->take_path, error);
    if (ok) {
        tuning_changed(session);
        reload_advance(session, 0, FIRST_LOAD_PATIENCE);
        ok = !session->refusal.present;
        if (!ok) *error = session->refusal.error;
    }
    if (ok) return session;
    console_set_farewell(&session->console, NULL);
    session_destroy(session);
    return NULL;
}

void session_destroy(Session *session) {
    if (!session) return;
    console_say_farewell(&session->console);
    reload_free(&session->reload);
    takes_free(session);
    scene_free(session->scene);
    for (int i = 0; i < arrlen(session->desks); i++) {
        tuning_free(&session->desks[i]->tuning);
        take_free(&session->desks[i]->take);
        free(session->desks[i]);
    }
    arrfree(session->desks);
    for (int i = 0; i < arrlen(session->folders); i++) free((char *)session->folders[i]);
    arrfree(session->folders);
    arrfree(session->queue);
    input_free(&session->input);
    shown_free(&session->shown);
    free((char *)session->notice.to_copy);
    console_free(&session->console);
    free(session);
}

Run session_plan_run(Session *session, Recipe recipe) {
    return (Run){.recipe = recipe,
                 .folders = session->folders,
                 .limits = session->limits,
                 .console = &session->console,
                 .viewport = session->devices.viewport,
                 .cadence = session->pace.cadence};
}

char *session_save_state(Session *session) {
    Error error;
    char *state = scene_save_state(session->scene, &error);
    if (!state) session_notify_error(session, "The scene's state could not be kept", &error);
    return state;
}

Scene *session_scene(Session *session) {
    return session->scene;
}

// ---- Errors and notices

static bool is_same_error(const Error *a, const Error *b) {
    return a->line == b->line && text_equal(a->file, b->file) && text_equal(a->message, b->message);
}

void session_report(Session *session, Problem *problem, const Error *error) {
    if (!problem->present || !is_same_error(&problem->error, error)) {
        error_print(error, session->console.log);
        fflush(session->console.log);
    }
    *problem = (Problem){true, *error};
    session->changed = true;
}

static void clear_notice(Session *session) {
    free((char *)session->notice.to_copy);
    session->notice = (Notice){0};
    session->notice_age = 0;
    session->changed = true;
}

void session_notify(Session *session, bool failed, const char *format, ...) {
    char message[2 * sizeof session->notice.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    clear_notice(session);
    text_copy(session->notice.message, sizeof session->notice.message, message);
    session->notice.failed = failed;
}

void session_notify_error(Session *session, const char *outcome, const Error *error) {
    char place[PATH_CAPACITY] = "";
    text_copy(place, sizeof place, path_name(error->file));
    if (error->line > 0) text_append(place, sizeof place, ":%d", error->line);
    session_notify(session, true, "%s: %s%s%s", outcome, place, place[0] ? ": " : "",
                   error->message);
}

static void age_notice(Session *session, double elapsed) {
    const Notice *notice = &session->notice;
    if (!notice->message[0] || notice->to_copy) return;
    session->notice_age += elapsed;
    if (session->notice_age > (notice->failed ? FAILURE_NOTICE_SECONDS : NOTICE_SECONDS))
        clear_notice(session);
}

// ---- Input

void session_skip_input(Session *session) {
    arrclear(session->queue);
    input_reset(&session->input, session->devices);
}

void session_event(Session *session, Event event) {
    input_state_apply(&session->devices, event);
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

static bool time_request(Session *session, const Request *request) {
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

bool session_request(Session *session, const Request *request) {
    session->changed = true;
    switch (request->kind) {
    case REQUEST_OPEN: reload_open(session, request->text); return true;
    case REQUEST_OPEN_NEXT: reload_open_neighbour(session, 1); return true;
    case REQUEST_OPEN_PREVIOUS: reload_open_neighbour(session, -1); return true;
    case REQUEST_RESTART: reload_restart(session); return true;
    case REQUEST_DISMISS_NOTICE: clear_notice(session); return true;
    default:
        return time_request(session, request) || tuning_request(session, request) ||
               takes_request(session, request);
    }
}

// ---- Steps

static void step_scene(Session *session, const Input *input, double dt) {
    session->changed |=
        session->undrawn || !input_is_idle(input) || scene_is_animated(session->scene);
    session->undrawn = false;
    Error error;
    if (!scene_step(session->scene, input, dt, &error))
        session_report(session, &session->run_problem, &error);
}

static bool step_live(Session *session) {
    double dt = pace_live_step(&session->pace, session->step_count);
    if (!pace_take_step(&session->pace, dt)) return false;

    input_begin_step(&session->input);
    for (int i = 0; i < arrlen(session->queue); i++)
        input_apply(&session->input, session->queue[i]);
    arrclear(session->queue);
    step_scene(session, &session->input, dt);
    session->step_count++;
    takes_follow_step(session, dt);
    if (tuning_drop_outdated_state(&session->desk->tuning, session->scene)) {
        tuning_changed(session);
        takes_invalidate(session);
    }
    return true;
}

static bool step_replay(Session *session) {
    double dt = replay_peek(&session->replay);
    if (dt == 0 || !pace_take_step(&session->pace, dt)) return false;

    replay_next(&session->replay);
    step_scene(session, &session->replay.input, dt);
    session->position = session->replay.playback.time;
    session->changed = true;
    return true;
}

// A take stands still until the scene that is to play or record it has been loaded.
static bool is_waiting(const Session *session) {
    if (takes_are_replaying(session)) return !session->cued || reload_is_pending(session);
    return session->mode == TAKE_RECORDING && !session->cued;
}

static void step(Session *session, double elapsed) {
    if (is_waiting(session)) return;
    bool (*step_once)(Session *) = takes_are_replaying(session) ? step_replay : step_live;
    double deadline = clock_now() + STEP_BUDGET;
    pace_add_time(&session->pace, elapsed);
    while (step_once(session))
        if (clock_now() > deadline) break;
    session->pace.owed = fmin(session->pace.owed, 2 * LONGEST_STEP);
}

static void redraw(Session *session) {
    const Input *input = takes_are_replaying(session) ? &session->replay.input : &session->input;
    Error error;
    if (!scene_redraw(session->scene, input->now.viewport, &error))
        session_report(session, &session->run_problem, &error);
    session->undrawn = false;
    session->changed = true;
}

bool session_advance(Session *session, double elapsed) {
    takes_advance(session);
    reload_advance(session, elapsed, RUN_PATIENCE);
    step(session, elapsed);
    if (session->undrawn) redraw(session);
    age_notice(session, elapsed);

    bool changed = console_read(&session->console, elapsed, &session->shown.console);
    changed |= session->changed || worker_is_slow(&session->reload.worker);
    session->changed = false;
    return changed;
}
