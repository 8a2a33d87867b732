#include "session/session_state.h"

#include "base/text.h"
#include "system/path.h"

// Waiting this long lets an ordinary scene's run show in the very frame that asked for it.
static const double RUN_PATIENCE = 0.008;

// The window opens on the grid if the first load takes longer than this.
static const double FIRST_LOAD_PATIENCE = 1;

// Waking is most of what an idle viewer costs, so it does so often only while a load is about to
// end.
static const double IDLE_WAIT = 0.025, LOADING_WAIT = 0.002;

static const double NOTICE_SECONDS = 5, FAILURE_NOTICE_SECONDS = 10;

static const char BLANK_SCENE[] =
    "scene { camera = camera.fly { eye = { 0, 3, 8 }, pitch = -15 } }\n"
    "grid { size = 40 }\n";

static bool open_first_scene(Session *session, const SessionConfig *config, Error *error) {
    files_open(session, config->path);
    session->desk = session->files.opening;
    session->files.opening = NULL;
    for (int i = 0; i < config->setting_count; i++)
        tuning_add_setting(&session->desk->tuning, &config->settings[i]);
    if (config->take_path && !takes_open(session, config->take_path, error)) return false;

    tuning_changed(session);
    files_advance(session, 0, FIRST_LOAD_PATIENCE);
    rerun_advance(session, FIRST_LOAD_PATIENCE);
    if (session->refusal.present) *error = session->refusal.error;
    return !session->refusal.present;
}

void session_rescue_unsaved(void *context) {
    Session *session = context;
    takes_rescue_all(session);
    console_say_unsaved_report(&session->console);
}

Session *session_create(const SessionConfig *config, Error *error) {
    Session *session = memory_new(1, sizeof *session);
    mutex_init(&session->takes_mutex);
    console_init(&session->console, config->log);
    for (int i = 0; i < config->folder_count; i++)
        arrput(session->folders, text_clone(config->folders[i]));
    session->limits = config->limits ? *config->limits : scene_config(config->path).limits;
    session->no_overlay = config->no_overlay;
    session->first_size = (Viewport){config->width, config->height};
    session->input = input_create(session->first_size);
    session->devices = session->input.now;
    session->sim_clock = (SimClock){.speed = 1, .frame_timing.rate = config->rate};
    session_show_blank(session);
    if (open_first_scene(session, config, error)) return session;

    console_set_unsaved_report(&session->console, NULL);
    session_destroy(session);
    return NULL;
}

// False if a thread is left running.
static bool free_workers(Session *session) {
    Worker *workers[] = {&session->files.worker,      &session->rerun.worker, &session->path.worker,
                         &session->ghost.path.worker, &session->ghost.loader, &session->judge};
    bool all_ended = true;
    for (int i = 0; i < COUNT_OF(workers); i++) worker_stop(workers[i]);
    for (int i = 0; i < COUNT_OF(workers); i++) all_ended &= worker_free(workers[i]);
    return all_ended;
}

void session_destroy(Session *session) {
    if (!session) return;
    session_rescue_unsaved(session);
    ghost_clear(session);
    bool all_ended = free_workers(session);
    scene_free(session->scene);
    for (int i = 0; i < arrlen(session->desks); i++) {
        tuning_free(&session->desks[i]->tuning);
        take_free(&session->desks[i]->take);
        free(session->desks[i]);
    }
    arrfree(session->desks);
    watch_clear(&session->files.watch);
    track_clear(&session->path.track);
    track_clear(&session->recent);
    take_free(&session->recording);
    take_player_free(&session->replay);
    arrfree(session->queue);
    input_free(&session->input);
    shown_free(&session->shown);
    session_clear_notice(session);
    if (!all_ended) return; // Its run still has the use of the rest.

    for (int i = 0; i < arrlen(session->folders); i++) free((char *)session->folders[i]);
    arrfree(session->folders);
    console_free(&session->console);
    mutex_destroy(&session->takes_mutex);
    free(session);
}

// ---- The running scene

Scene *session_scene(Session *session) {
    return session->scene;
}

Run session_plan_run(Session *session, SceneSnapshot snapshot) {
    return (Run){.snapshot = snapshot,
                 .images = images_share(scene_world(session->scene)->images),
                 .folders = session->folders,
                 .limits = session->limits,
                 .no_overlay = session->no_overlay,
                 .console = &session->console,
                 .viewport = session->devices.viewport,
                 .frame_timing = session->sim_clock.frame_timing};
}

char *session_save_state(Session *session) {
    Error error;
    char *state = scene_save_state(session->scene, &error);
    if (!state) session_notify_error(session, "The scene's state could not be kept", &error);
    return state;
}

bool session_catch_up(Session *session, Run *run) {
    if (!run->loaded || !run->state) return run->loaded;
    char *state = session_save_state(session);
    run->undrawn = state && !text_equal(state, run->state);
    bool ok = !run->undrawn || scene_catch_up(run->scene, state, &run->error);
    free(state);
    return ok;
}

static void replace_scene(Session *session, Scene *scene) {
    scene_free(session->scene);
    session->scene = scene;
    session->changed = true;
}

void session_swap(Session *session, Run *run) {
    scene_set_host(run->scene, console_host(&session->console, false));
    replace_scene(session, run->scene);
    run->scene = NULL;
    session->blank = false;
    session->undrawn = run->undrawn;
    track_measure(&session->recent, session->scene, 0); // A leap to a new start is no movement.
}

void session_show_blank(Session *session) {
    SceneConfig config = scene_config(BUILTIN_PREFIX "blank.lua");
    config.source = BLANK_SCENE;
    config.source_size = sizeof BLANK_SCENE - 1;
    Error error;
    Scene *scene = scene_open(&config, &error);
    if (!scene) {
        error_print(&error, stderr);
        abort();
    }
    replace_scene(session, scene);
    session->blank = session->undrawn = true;
}

// ---- Errors and notices

static bool is_same_error(const Error *a, const Error *b) {
    return a->line == b->line && text_equal(a->file, b->file) && text_equal(a->message, b->message);
}

void session_report(Session *session, Problem *problem, const Error *error) {
    if (problem->present && is_same_error(&problem->error, error)) return;
    error_print(error, session->console.log);
    fflush(session->console.log);
    *problem = (Problem){true, *error};
    session->changed = true;
}

void session_clear_notice(Session *session) {
    free((char *)session->notice.to_copy);
    session->notice = (Notice){0};
    session->notice_age = 0;
    session->changed = true;
}

void session_notify(Session *session, bool failed, const char *format, ...) {
    Notice notice = {.failed = failed};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(notice.message, sizeof notice.message, format, arguments);
    va_end(arguments);
    session_clear_notice(session);
    session->notice = notice;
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
        session_clear_notice(session);
}

// ---- Each turn

bool session_request(Session *session, const Request *request) {
    session->changed = true;
    switch (request->kind) {
    case REQUEST_OPEN: files_open(session, request->text); return true;
    case REQUEST_OPEN_NEXT: files_open_neighbour(session, 1); return true;
    case REQUEST_OPEN_PREVIOUS: files_open_neighbour(session, -1); return true;
    case REQUEST_RESTART: rerun_restart(session); return true;
    case REQUEST_DISMISS_NOTICE: session_clear_notice(session); return true;
    default:
        return time_request(session, request) || tuning_request(session, request) ||
               takes_request(session, request);
    }
}

void session_tend(Session *session, double elapsed) {
    files_advance(session, elapsed, RUN_PATIENCE);
    takes_advance(session);
    tracks_advance(session, 0); // So that the path is worked out alongside the rerun.
    rerun_advance(session, RUN_PATIENCE);
    tracks_advance(session, RUN_PATIENCE);
    exercise_advance(session);
    age_notice(session, elapsed);

    bool loading = worker_is_slow(&session->files.worker) || worker_is_slow(&session->rerun.worker);
    session->changed |= loading != session->loading;
    session->loading = loading;
}

bool session_advance(Session *session, double elapsed) {
    session_tend(session, elapsed);
    session_step(session, elapsed);
    bool printed = console_read(&session->console, elapsed, &session->shown.console);
    bool changed = session->changed || printed;
    session->changed = false;
    return changed;
}

static bool is_quick_run(const Worker *worker) {
    return worker->task && !worker_is_slow(worker);
}

double session_idle_wait(const Session *session) {
    bool soon = is_quick_run(&session->files.worker) || is_quick_run(&session->rerun.worker) ||
                is_quick_run(&session->path.worker);
    return soon ? LOADING_WAIT : IDLE_WAIT;
}
