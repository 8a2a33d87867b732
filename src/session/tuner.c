#include "session/tuner.h"

// A value of NULL is the file's.
static Retune set_knob(LiveScene *live, const Request *request, const OptionValue *value,
                       Error *error) {
    Scene *scene = live->scene;
    const char *name = request->text;
    const Knob *knob = scene_find_knob_for(scene, request->camera, name, error);
    if (!knob || !scene_set(scene, request->camera, name, value ? *value : knob->declared, error))
        return RETUNE_NONE;
    // The camera may have adjusted the value, and setting it may have moved the knobs.
    knob = scene_find_knob_for(scene, request->camera, name, error);
    if (!knob) return RETUNE_NONE;
    if (value)
        tuning_put(&live->open->tuning, knob, knob->value);
    else
        tuning_forget(&live->open->tuning, knob);
    return knob->reloads ? RETUNE_NEEDS_LOAD : RETUNE_DONE;
}

static Retune use_controller(LiveScene *live, const Request *request, Error *error) {
    int camera = request->camera > 0 ? request->camera : scene_camera_number(live->scene);
    if (camera > 0 && !scene_camera_at(live->scene, camera)) {
        error_set(error, "the scene no longer has that camera");
        return RETUNE_NONE;
    }
    Tuning *tuning = &live->open->tuning;
    if (!tuning_use_controller(tuning, live->scene, camera, request->text, error))
        return RETUNE_NONE;
    // Going back takes a load, which alone knows the camera as the file left it.
    return tuning_switch_of(tuning, camera) ? RETUNE_DONE : RETUNE_NEEDS_LOAD;
}

// The tuning that undoes a request. Dropping a value of state, such as `yaw`, would leave the
// camera as it is, so the present value is put in.
static Tuning tuning_to_restore(LiveScene *live, const Request *request) {
    Tuning tuning = tuning_clone(&live->open->tuning);
    const Knob *knob = scene_find_knob_for(live->scene, request->camera, request->text, NULL);
    if (knob && knob->option->flags & OPTION_STATE) tuning_put(&tuning, knob, knob->value);
    return tuning;
}

Retune tuner_request(LiveScene *live, const Request *request) {
    Console *console = live->context->console;
    Error error;
    Retune retune = RETUNE_NEEDS_LOAD;
    Tuning before = tuning_to_restore(live, request);
    switch (request->kind) {
    case REQUEST_SET: retune = set_knob(live, request, &request->value, &error); break;
    case REQUEST_RESET: retune = set_knob(live, request, NULL, &error); break;
    case REQUEST_USE_CONTROLLER: retune = use_controller(live, request, &error); break;
    default: tuning_free(&live->open->tuning); break;
    }
    if (retune != RETUNE_NONE)
        history_tune(&live->open->history, request->kind == REQUEST_SET ? request->text : "",
                     &before, &live->open->tuning);
    tuning_free(&before);
    if (retune == RETUNE_NONE)
        console_notify_error(console, "Not changed", &error);
    else if (!console->notice.to_copy)
        console_clear_notice(console); // It was about the old values.
    live->undrawn |= retune != RETUNE_NONE;
    return retune;
}

void tuner_adopt(LiveScene *live, const Tuning *tuning) {
    history_tune(&live->open->history, "", &live->open->tuning, tuning);
    tuning_free(&live->open->tuning);
    live->open->tuning = tuning_clone(tuning);
    tuning_apply_cameras(tuning, live->scene);
    tuning_apply_state(tuning, live->scene); // Or such a value would seem outdated, and be dropped.
    live->undrawn = true;
}

bool tuner_reconcile(Tuner *tuner, LiveScene *live) {
    Tuning *tuning = &live->open->tuning;
    scene_knobs(live->scene, &tuner->knob_count);
    live->open->first_camera = scene_first_camera(live->scene);
    tuning_follow_cameras(tuning, live->scene);
    if (!tuning_admit(tuning, live->scene, &tuner->refusal.error)) {
        tuner->refusal.present = true;
        console_notify(live->context->console, true, "%s", tuner->refusal.error.message);
    }
    bool changed = tuning_yield_to_file(tuning, live->scene);
    live->undrawn |= changed;
    return changed;
}

bool tuner_has_new_knobs(const Tuner *tuner, const LiveScene *live) {
    int count;
    scene_knobs(live->scene, &count);
    return count != tuner->knob_count;
}
