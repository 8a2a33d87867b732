#include "lab/session_state.h"

#include "base/text.h"
#include "lab/writeback.h"
#include "system/path.h"

// The values that the running scene has knobs for. Others wait in case theirs come back.
static Tuning tuning_in_use(Session *session) {
    Tuning tuning = tuning_clone(&session->desk->tuning);
    if (!session->blank) tuning_drop_unused(&tuning, session->scene);
    return tuning;
}

void tuning_changed(Session *session) {
    char *text = NULL;
    for (int i = 0; i < arrlen(session->desks); i++) {
        const Desk *desk = session->desks[i];
        if (desk != session->desk) tuning_describe(&desk->tuning, desk->path, &text);
    }
    Tuning tuning = tuning_in_use(session);
    tuning_describe(&tuning, session->desk->path, &text);
    tuning_free(&tuning);
    console_set_farewell(&session->console, text ? memory_copy(text, arrlenu(text)) : NULL);
    arrfree(text);
}

static void retune(Session *session, bool needs_load) {
    tuning_changed(session);
    takes_invalidate(session);
    session->undrawn = true;

    // A load that is under way has the old values, and a script that stopped may like these better.
    if (needs_load || worker_is_busy(&session->reload.worker) || scene_has_failed(session->scene))
        reload_again_soon(session);
}

static bool set_knob(Session *session, const char *name, OptionValue value, Error *error) {
    if (!scene_set(session->scene, name, value, error)) return false;
    const Knob *knob = scene_find_knob(session->scene, name, error);
    if (!knob) return false;
    tuning_put(&session->desk->tuning, knob, knob->value);
    retune(session, knob->reloads);
    return true;
}

static bool reset_knob(Session *session, const char *name, Error *error) {
    const Knob *knob = scene_find_knob(session->scene, name, error);
    if (!knob || !set_knob(session, name, knob->declared, error)) return false;
    tuning_forget(&session->desk->tuning, name);
    tuning_changed(session);
    return true;
}

static bool use_controller(Session *session, const char *name, Error *error) {
    if (!tuning_use_controller(&session->desk->tuning, session->scene, name, error)) return false;
    retune(session, false);
    return true;
}

static void reset_all(Session *session) {
    tuning_free(&session->desk->tuning);
    retune(session, true);
}

// ---- Writing back

// The caller frees `config.state`.
static SceneConfig config_as_loaded(Session *session) {
    SceneConfig config = scene_config(session->desk->path);
    config.source = scene_source(session->scene, &config.source_size);
    config.folders = session->folders;
    config.folder_count = (int)arrlen(session->folders);
    config.state = session_save_state(session);
    config.width = session->devices.viewport.width;
    config.height = session->devices.viewport.height;
    config.host = console_host(&session->console, true);
    return config;
}

static void show_refusal(Session *session, const WritebackRefusal *refusal) {
    session_notify_error(session, "Not saved", &refusal->why);
    if (refusal->text[0]) session->notice.to_copy = text_clone(refusal->text);
}

static void save_values(Session *session, const Setting *settings, int count) {
    Tuning *tuning = &session->desk->tuning;
    SceneConfig config = config_as_loaded(session);
    const char *controller = tuning->controller[0] ? tuning->controller : NULL;
    WritebackRefusal refusal;
    if (writeback_values(&config, settings, count, controller, &refusal)) {
        session_notify(session, false, "Saved %d value%s to %s", count, count == 1 ? "" : "s",
                       path_name(config.path));
        for (int i = 0; i < count; i++) tuning_forget(tuning, settings[i].name);
        tuning_changed(session);
    } else {
        show_refusal(session, &refusal);
    }
    free((char *)config.state);
}

static void save(Session *session) {
    Tuning tuning = tuning_in_use(session);
    Setting *settings = tuning_settings(&tuning);
    if (settings)
        save_values(session, settings, (int)arrlen(settings));
    else if (tuning.controller[0])
        session_notify(session, false, "To keep this controller, write camera.%s in the file",
                       tuning.controller);
    else
        session_notify(session, false, "Nothing to save: every value is the file's");
    arrfree(settings);
    tuning_free(&tuning);
}

static void start_here(Session *session) {
    SceneConfig config = config_as_loaded(session);
    WritebackRefusal refusal;
    if (writeback_start(&config, scene_camera(session->scene), &refusal))
        session_notify(session, false, "%s now starts here", path_name(config.path));
    else
        show_refusal(session, &refusal);
    free((char *)config.state);
}

bool tuning_request(Session *session, const Request *request) {
    if (request->kind < REQUEST_SET || request->kind > REQUEST_USE_CONTROLLER) return false;
    if (session->blank) return true;

    Error error;
    bool ok = true;
    switch (request->kind) {
    case REQUEST_SET: ok = set_knob(session, request->text, request->value, &error); break;
    case REQUEST_RESET: ok = reset_knob(session, request->text, &error); break;
    case REQUEST_RESET_ALL: reset_all(session); break;
    case REQUEST_SAVE: save(session); break;
    case REQUEST_START_HERE: start_here(session); break;
    default: ok = use_controller(session, request->text, &error); break;
    }
    if (!ok) session_notify_error(session, "Not changed", &error);
    return true;
}
