// Hands each of the user's events and requests to the part of the session that owns it.
#include "session/session_state.h"

#include "base/text.h"

Scene *session_scene(Session *session) {
    return session->live.scene;
}

void session_notify(Session *session, bool failed, const char *format, ...) {
    char message[sizeof session->console.notice.message];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(message, sizeof message, format, arguments);
    va_end(arguments);
    console_notify(&session->console, failed, "%s", message);
}

void session_set_limits(Session *session, SceneLimits limits) {
    session->context.limits = limits;
    loader_retry(&session->loader, false);
}

void session_event(Session *session, Event event) {
    bool flying = editor_is_flying(&session->editor, &session->live);
    if (flying) input_apply(&session->editor.input, event);
    bool steers = event.kind == EVENT_DOWN || event.kind == EVENT_MOVE ||
                  event.kind == EVENT_WHEEL || event.kind == EVENT_AXIS;
    if (!flying || !steers) transport_event(&session->transport, event);
    session->live.viewport = session->transport.devices.viewport;
    session->live.changed |= event.kind == EVENT_SIZE;
}

static void open_scene(Session *session, const char *path) {
    console_clear_notice(&session->console);
    session_stop_transport(session);
    console_clear(&session->console);
    loader_open(&session->loader, open_scene_find(session->open_scenes, path));
}

static void make_scene_file(Session *session) {
    Scene *scene = session->live.scene;
    if (!scene_is_bare_model(scene)) return;
    char path[PATH_CAPACITY];
    Error error;
    if (!scene_write_beside_model(scene, path, &error)) {
        console_notify_error(&session->console, "No scene file was made", &error);
        return;
    }
    open_scene(session, path);
    console_notify(&session->console, false, "Wrote %s", path);
}

static void open_neighbour(Session *session, int direction) {
    const OpenScene *from = session->loader.opening ? session->loader.opening : session->live.open;
    char path[PATH_CAPACITY];
    if (open_scene_neighbour(from, direction, path))
        open_scene(session, path);
    else
        console_notify(&session->console, false, "This is the %s scene in its folder",
                       direction > 0 ? "last" : "first");
}

static void restart(Session *session) {
    session_stop_transport(session);
    session->scrub = (Scrub){0};
    loader_ask_rerun(&session->loader, RERUN_TO_RESTART);
    session_redo_rerun(session);
    loader_retry(&session->loader, true);
}

static void retune(Session *session, const Request *request) {
    Loader *loader = &session->loader;
    Retune result = session->live.blank ? RETUNE_NONE : tuner_request(&session->live, request);
    if (result == RETUNE_NONE) return;
    session_invalidate_take(session);

    // A run that is under way has the old values, and a script that failed may work with these.
    if (result == RETUNE_NEEDS_LOAD || worker_is_behind(&loader->rerun) ||
        session->live.problem.present)
        loader_ask_rerun(loader, RERUN_TO_RETUNE);
    loader_retry(loader, false);
}

static void play_finding(Session *session, int number) {
    const Take *take = surveyor_choose(&session->surveyor, number);
    if (!take) return;
    suggester_keep_take(&session->suggester, take);
    Take copy = take_clone(take);
    transport_play_take(&session->transport, &copy, TAKE_OF_SURVEY, true);
    session_follow_transport(session);
}

static void keep_findings(Session *session) {
    const Surveyor *surveyor = &session->surveyor;
    for (int i = 0, kept = 0; i < arrlen(surveyor->rows) && kept < SUGGESTED_FINDING_LIMIT; i++) {
        if (!finding_is_for_suggest(&surveyor->rows[i])) continue;
        if (kept++ == 0) play_finding(session, i + 1);
        suggester_keep_take(&session->suggester, &surveyor->findings[i].take);
    }
}

bool session_request(Session *session, const Request *request) {
    LiveScene *live = &session->live;
    bool settled =
        !live->blank && !session->loader.opening && session->loader.reason != RERUN_TO_RESTART;
    live->changed = true;
    if (session_edit_request(session, request)) return true;
    if (suggester_request(&session->suggester, live, request, session->transport.clock.timing))
        return true;
    switch (request->kind) {
    case REQUEST_OPEN: open_scene(session, request->text); break;
    case REQUEST_OPEN_NEXT: open_neighbour(session, 1); break;
    case REQUEST_OPEN_PREVIOUS: open_neighbour(session, -1); break;
    case REQUEST_MAKE_SCENE_FILE: make_scene_file(session); break;
    case REQUEST_RESTART: restart(session); break;
    case REQUEST_DISMISS_NOTICE: console_clear_notice(&session->console); break;
    case REQUEST_SET:
    case REQUEST_RESET:
    case REQUEST_RESET_ALL:
    case REQUEST_USE_CONTROLLER: retune(session, request); break;
    case REQUEST_SAVE:
    case REQUEST_START_HERE:
        session->wanted_save = request->kind;
        session_advance_save(session);
        break;
    case REQUEST_PIN_GHOST:
        if (settled) session_pin_ghost(session);
        break;
    case REQUEST_SURVEY: surveyor_toggle(&session->surveyor, live, request->value.number); break;
    case REQUEST_PLAY_FINDING:
        if (settled) play_finding(session, request->value.integer);
        break;
    case REQUEST_KEEP_FINDINGS:
        if (settled) keep_findings(session);
        break;
    case REQUEST_CLEAR_SURVEY: surveyor_clear(&session->surveyor); break;
    case REQUEST_CLEAR_GHOST: ghost_clear(&session->ghost); break;
    default:
        if (!transport_request(&session->transport, request, settled ? live->scene : NULL))
            return false;
        session_follow_transport(session);
    }
    return true;
}
