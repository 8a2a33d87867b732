// Connects edit mode, undo and the scrub bar to the rest of the session.
#include "session/session_state.h"

#include "camera/controllers/path.h"
#include "session/save_run.h"
#include "system/path.h"

// A scrub bar grows by this many seconds whenever the scene's time passes its end, up to the limit.
static const double SCRUB_STRETCH = 30, SCRUB_LIMIT = 600;

static History *history_of(Session *session) {
    return &session->live.open->history;
}

bool session_edit_event(Session *session, Event event) {
    return editor_mouse(&session->editor, &session->live, event);
}

bool session_is_editing(const Session *session) {
    return session->live.editing;
}

void session_end_gesture(Session *session) {
    history_end_gesture(history_of(session));
}

// ---- Saving

static bool save_documents(Session *session) {
    Document *documents = history_of(session)->documents;
    int lines = documents_changed_lines(documents), files = 0;
    if (lines == 0) return true;
    if (session->loader.problem.present) {
        console_notify(&session->console, true,
                       "Not saved: the scene fails with these edits. Ctrl+Z takes one back");
        return false;
    }
    const char *name = NULL;
    for (int i = 0; i < arrlen(documents); i++) {
        Error error;
        if (documents[i].changed_lines > 0) files++, name = path_name(documents[i].path);
        if (document_save(&documents[i], session->context.base_folder, &error)) continue;
        console_notify_error(&session->console, "Not saved", &error);
        return false;
    }
    console_notify(&session->console, false, "Saved %d line%s to %s", lines, lines > 1 ? "s" : "",
                   files > 1 ? "the scene's files" : name);
    return true;
}

// Edits are saved only once a load has shown that they work, and values are saved into the result.
void session_advance_save(Session *session) {
    LiveScene *live = &session->live;
    History *history = history_of(session);
    RequestKind kind = session->wanted_save;
    bool edited = documents_changed_lines(history->documents) > 0;
    bool loading = history->changed || worker_is_behind(&session->loader.reload);
    if (kind == REQUEST_NONE || (loading && history->documents)) return;
    session->wanted_save = REQUEST_NONE;
    live->changed = true;
    history_end_gesture(history);
    save_run_collect(&session->saver, live, 0);
    if (live->blank || !save_documents(session)) return;
    if (!edited || kind == REQUEST_START_HERE || arrlen(live->open->tuning.values) > 0)
        save_run_start(&session->saver, live, kind == REQUEST_START_HERE);
}

// ---- Requests

static void toggle_editing(Session *session) {
    LiveScene *live = &session->live;
    editor_toggle(&session->editor, live);
    transport_event(&session->transport, (Event){.kind = EVENT_BLUR});
    if (live->editing)
        loader_ask_rerun(&session->loader, RERUN_TO_RETUNE);
    else
        origins_free(live->scene);
}

static void undo_or_redo(Session *session, bool forward) {
    LiveScene *live = &session->live;
    Loader *loader = &session->loader;
    save_run_collect(&session->saver, live, SAVE_PATIENCE);
    session->editor.dragging = false;
    UndoResult result = history_undo_or_redo(history_of(session), forward, &live->open->tuning,
                                             session->context.base_folder);
    const char *verb = forward ? "redo" : "undo";
    if (!result.moved)
        console_notify(&session->console, false, "Nothing to %s", verb);
    else if (result.conflicts)
        console_notify(&session->console, true,
                       "Cannot %s that: your editor has changed the same line since", verb);
    else
        console_clear_notice(&session->console);

    if (result.tuning) {
        worker_ask(&session->preview.worker);
        worker_stop(&loader->rerun);
        loader_ask_rerun(loader, RERUN_TO_RETUNE);
        loader_retry(loader, false);
    }
    if (result.texts) loader_reload_first(loader);
}

static void scrub(Session *session, double time) {
    if (session->transport.state != TRANSPORT_DRIVING || session->live.blank) return;
    session->transport.clock.paused = true;
    time = time > 0 ? fmin(time, SCRUB_LIMIT) : 0;
    if (!session->scrub.wanted && fabs(scene_time(session->live.scene) - time) < 1e-9) return;
    session->scrub.wanted = true;
    session->scrub.take = (Take){.duration = time, .has_end = true};
    session->editor.through_scene |= path_curve(scene_camera(session->live.scene)) != NULL;
    loader_ask_rerun(&session->loader, RERUN_TO_CUE);
}

bool session_edit_request(Session *session, const Request *request) {
    bool shifted = keys_have(session->editor.mouse.held, KEY_SHIFT);
    switch (request->kind) {
    case REQUEST_TOGGLE_EDITING: toggle_editing(session); return true;
    case REQUEST_UNDO: undo_or_redo(session, shifted); return true;
    case REQUEST_REDO: undo_or_redo(session, true); return true;
    case REQUEST_SCRUB: scrub(session, request->value.number); return true;
    default: return editor_request(&session->editor, &session->live, request);
    }
}

// ---- What is shown

bool session_selected_line(Session *session, char path[PATH_CAPACITY], int *line) {
    Selection *selection = &session->editor.selection;
    selection_update(selection, &session->live);
    if (!selection->present) return false;
    const Document *document = selection_document(selection, &session->live);
    *line = abs(merge_follow_line(draft_text(&document->text), draft_text(&document->disk),
                                  call_line(&selection->text, selection_place(selection))));
    return path_join(path, "", selection->path);
}

static void describe_scrub_bar(Session *session, EditStatus *status) {
    const Scene *scene = session->live.scene;
    const Camera *camera = scene_camera(scene);
    if (session->transport.state != TRANSPORT_DRIVING || session->live.open->has_take) return;
    double time = scene_time(scene), length = path_duration(camera);
    // A camera also counts as animated while the user moves it, which must not bring up the bar.
    bool unattended = session->transport.clock.paused || session->live.editing;
    if (length > 0) {
        time = length *
               option_get(options_find(path_controller.options, "progress", NULL), camera).number;
    } else if (scene_has_callbacks(scene) ||
               (unattended && (session->scrub.length > 0 || scene_is_animated(scene)))) {
        length = fmax(SCRUB_STRETCH * ceil(time / SCRUB_STRETCH - 1e-6), SCRUB_STRETCH);
        length = session->scrub.length = fmax(length, session->scrub.length);
    }
    status->scrub_length = fmin(length, SCRUB_LIMIT);
    status->scrub_position = session->scrub.wanted ? session->scrub.take.duration : time;
}

const EditStatus *session_edit_status(Session *session, const PaneLayout *shown) {
    EditStatus *status = editor_status(&session->editor, &session->live, shown);
    describe_scrub_bar(session, status);
    return status;
}
