#include "session/session_state.h"

#include "base/text.h"
#include "edit/writeback.h"
#include "session/unsaved_report.h"
#include "system/path.h"

// The values that the running scene has knobs for. Others wait in case theirs come back.
static Tuning tuning_in_use(Session *session) {
    Tuning tuning = tuning_clone(&session->desk->tuning);
    if (!session->blank) tuning_drop_unused(&tuning, session->scene);
    return tuning;
}

void tuning_changed(Session *session) {
    char *text = NULL;
    Tuning in_use = tuning_in_use(session);
    for (int i = 0; i < arrlen(session->desks); i++) {
        const Desk *desk = session->desks[i];
        unsaved_report_append(&text, desk->path, desk == session->desk ? &in_use : &desk->tuning,
                              desk->first_camera);
    }
    tuning_free(&in_use);
    console_set_unsaved_report(&session->console, text ? memory_copy(text, arrlenu(text)) : NULL);
    arrfree(text);
}

void tuning_reconcile(Session *session) {
    Desk *desk = session->desk;
    Problem *refusal = &session->refusal;
    scene_knobs(session->scene, &session->knob_count);
    desk->first_camera = scene_first_camera(session->scene);
    tuning_follow_cameras(&desk->tuning, session->scene);
    tuning_follow_cameras(&session->ghost.compared, session->scene);
    if (!tuning_admit(&desk->tuning, session->scene, &refusal->error)) {
        refusal->present = true;
        session_notify(session, true, "%s", refusal->error.message);
    }
    if (tuning_yield_to_file(&desk->tuning, session->scene)) {
        session->undrawn = true;
        takes_invalidate(session);
    }
    tuning_changed(session);
}

void tuning_follow_step(Session *session) {
    Tuning *tuning = &session->desk->tuning;
    if (session->blank || arrlen(tuning->values) == 0) return;
    int count;
    scene_knobs(session->scene, &count);
    if (count != session->knob_count) tuning_reconcile(session);
    if (!takes_are_replaying(session) && tuning_drop_outdated_state(tuning, session->scene)) {
        tuning_changed(session);
        takes_invalidate(session);
    }
}

// ---- Changing values

static void retune(Session *session, bool needs_load) {
    if (!session->notice.to_copy) session_clear_notice(session); // It was about the old values.
    tuning_changed(session);
    takes_invalidate(session);
    session->undrawn = true;

    // A run that is under way has the old values, and a script that failed may like these better.
    if (needs_load || worker_is_behind(&session->rerun.worker) || session->run_problem.present)
        rerun_ask(session, RERUN_TO_RETUNE);
    files_try_again(session, false);
}

// A value of NULL is the file's.
static bool set_knob(Session *session, const char *name, const OptionValue *value, Error *error) {
    Scene *scene = session->scene;
    const Knob *knob = scene_find_knob(scene, name, error);
    if (!knob || !scene_set(scene, name, value ? *value : knob->declared, error)) return false;
    knob = scene_find_knob(scene, name, error); // With the value as the camera took it.
    if (!knob) return false;
    if (value)
        tuning_put(&session->desk->tuning, scene, knob, knob->value);
    else
        tuning_forget(&session->desk->tuning, scene, knob);
    retune(session, knob->reloads);
    return true;
}

static bool use_controller(Session *session, const char *name, Error *error) {
    if (!tuning_use_controller(&session->desk->tuning, session->scene, name, error)) return false;
    // Going back takes a load, which alone knows the camera as the file left it.
    retune(session, !tuning_find_switch(&session->desk->tuning, session->scene));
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
    config.limits = session->limits;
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

static void mention_the_rest(Session *session) {
    Tuning rest = tuning_in_use(session);
    int count = (int)arrlen(rest.values);
    if (count > 0)
        text_append(session->notice.message, sizeof session->notice.message,
                    ". %d more can be saved when %s tune is in use", count,
                    count == 1 ? "its" : "their");
    tuning_free(&rest);
}

static void save_values(Session *session, const Tuning *tuning) {
    SceneConfig config = config_as_loaded(session);
    int count = (int)arrlen(tuning->values);
    const Setting *first = &tuning->values[0].setting;
    WritebackRefusal refusal;
    if (writeback_values(&config, tuning, &refusal)) {
        tuning_subtract(&session->desk->tuning, tuning);
        tuning_changed(session);
        if (count == 1)
            session_notify(session, false, "Saved %s = %s to %s", first->name, first->value,
                           path_name(config.path));
        else
            session_notify(session, false, "Saved %d values to %s", count, path_name(config.path));
        mention_the_rest(session);
    } else {
        show_refusal(session, &refusal);
    }
    free((char *)config.state);
}

static void save(Session *session) {
    const Switched *switched = tuning_find_switch(&session->desk->tuning, session->scene);
    Tuning present = tuning_of_present_knobs(&session->desk->tuning, session->scene);
    if (arrlen(present.values) > 0) {
        save_values(session, &present);
    } else if (switched) {
        session_notify(session, false, "To keep this controller, write camera.%s in the file",
                       switched->controller);
    } else {
        session_notify(session, false, "Nothing to save: every value shown is the file's");
        mention_the_rest(session);
    }
    tuning_free(&present);
}

static void start_here(Session *session) {
    SceneConfig config = config_as_loaded(session);
    WritebackRefusal refusal;
    Tuning pose = writeback_pose(scene_camera(session->scene));
    if (writeback_start(&config, &pose, &refusal))
        session_notify(session, false, "%s now starts here", path_name(config.path));
    else
        show_refusal(session, &refusal);
    tuning_free(&pose);
    free((char *)config.state);
}

bool tuning_request(Session *session, const Request *request) {
    if (request->kind < REQUEST_SET || request->kind > REQUEST_USE_CONTROLLER) return false;
    if (session->blank) return true;

    Error error;
    bool ok = true;
    switch (request->kind) {
    case REQUEST_SET: ok = set_knob(session, request->text, &request->value, &error); break;
    case REQUEST_RESET: ok = set_knob(session, request->text, NULL, &error); break;
    case REQUEST_RESET_ALL: reset_all(session); break;
    case REQUEST_SAVE: save(session); break;
    case REQUEST_START_HERE: start_here(session); break;
    default: ok = use_controller(session, request->text, &error); break;
    }
    if (!ok) session_notify_error(session, "Not changed", &error);
    return true;
}
