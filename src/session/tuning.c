#include "session/tuning.h"

#include "base/text.h"

#include <string.h>

Tuning tuning_clone(const Tuning *tuning) {
    Tuning copy = {.fingerprints = tuning->fingerprints};
    arrappend(copy.values, tuning->values, arrlenu(tuning->values));
    arrappend(copy.switches, tuning->switches, arrlenu(tuning->switches));
    return copy;
}

void tuning_free(Tuning *tuning) {
    arrfree(tuning->values);
    arrfree(tuning->switches);
}

static int index_of(const Tuning *tuning, int camera, const char *name) {
    for (int i = 0; i < arrlen(tuning->values); i++) {
        const Tuned *tuned = &tuning->values[i];
        if (tuned->camera == camera && text_equal(tuned->setting.name, name)) return i;
    }
    return -1;
}

const Tuned *tuning_counterpart(const Tuning *tuning, const Tuned *tuned) {
    int index = index_of(tuning, tuned->camera, tuned->setting.name);
    return index < 0 ? NULL : &tuning->values[index];
}

bool tuning_equal(const Tuning *a, const Tuning *b) {
    if (arrlen(a->values) != arrlen(b->values) || arrlen(a->switches) != arrlen(b->switches))
        return false;
    for (int i = 0; i < arrlen(a->values); i++) {
        const Tuned *other = tuning_counterpart(b, &a->values[i]);
        if (!other || !text_equal(other->setting.value, a->values[i].setting.value)) return false;
    }
    for (int i = 0; i < arrlen(a->switches); i++)
        if (a->switches[i].camera != b->switches[i].camera ||
            !text_equal(a->switches[i].controller, b->switches[i].controller))
            return false;
    return true;
}

// ---- A value and its knob

static bool is_admitted(const Tuned *tuned) {
    return tuned->declared[0] != '\0';
}

static const Knob *find_knob(Scene *scene, const Tuned *tuned) {
    if (!is_admitted(tuned)) return NULL;
    const Knob *knob = scene_find_knob_for(scene, tuned->camera, tuned->setting.name, NULL);
    return knob && (tuned->camera > 0 || knob->camera == 0) ? knob : NULL;
}

static bool file_has_changed(const Tuned *tuned, const Knob *knob) {
    char declared[OPTION_TEXT_CAPACITY];
    return !text_equal(option_format(knob->option, knob->declared, declared), tuned->declared);
}

// False if there is no knob, or the file has overruled the value.
static bool read_value(const Tuned *tuned, const Knob *knob, OptionValue *value) {
    return knob && !file_has_changed(tuned, knob) &&
           option_parse(knob->option, tuned->setting.value, value, IGNORE_ERROR);
}

static bool is_state(const Knob *knob) {
    return knob->option->flags & OPTION_STATE;
}

// The scene may refuse the value, such as a `near` beyond the file's new `far`. True if the knob
// changed.
static bool set_if_changed(Scene *scene, int camera, const Knob *knob, OptionValue value) {
    return !option_equal(knob->option, knob->value, value) &&
           scene_set(scene, camera, knob->name, value, IGNORE_ERROR);
}

static void remember(Tuning *tuning, const Tuned *tuned) {
    int index = index_of(tuning, tuned->camera, tuned->setting.name);
    if (index >= 0)
        tuning->values[index] = *tuned;
    else
        arrput(tuning->values, *tuned);
}

Tuned tuned_make(const Knob *knob, OptionValue value) {
    Tuned tuned = {.camera = knob->camera};
    text_copy(tuned.setting.name, sizeof tuned.setting.name, knob->name);
    option_format(knob->option, value, tuned.setting.value);
    option_format(knob->option, knob->declared, tuned.declared);
    return tuned;
}

void tuning_add_setting(Tuning *tuning, const Setting *setting) {
    remember(tuning, &(Tuned){.setting = *setting});
}

void tuning_put(Tuning *tuning, const Knob *knob, OptionValue value) {
    Tuned tuned = tuned_make(knob, value);
    remember(tuning, &tuned);

    // The file's own value need not be stored, unless it has to override a take's starting state.
    if (!is_state(knob) && option_equal(knob->option, value, knob->declared))
        tuning_forget(tuning, knob);
}

void tuning_forget(Tuning *tuning, const Knob *knob) {
    int index = index_of(tuning, knob->camera, knob->name);
    if (index >= 0) arrdel(tuning->values, index);
}

const Tuned *tuning_find(const Tuning *tuning, const Knob *knob) {
    int index = index_of(tuning, knob->camera, knob->name);
    return index < 0 ? NULL : &tuning->values[index];
}

bool tuning_get(const Tuning *tuning, const Knob *knob, OptionValue *value) {
    const Tuned *tuned = tuning_find(tuning, knob);
    return tuned && read_value(tuned, knob, value);
}

// ---- Cameras

static void rename_camera(Setting *setting, const char *camera_name) {
    Setting before = *setting;
    text_format(setting->name, sizeof setting->name, "%s%s", camera_name, strchr(before.name, '.'));
}

void tuning_follow_cameras(Tuning *tuning, const Scene *scene) {
    Renumbering renumbering = camera_match(&tuning->fingerprints, scene_camera_fingerprints(scene));
    tuning->fingerprints = *scene_camera_fingerprints(scene);
    for (ptrdiff_t i = arrlen(tuning->values) - 1; i >= 0; i--) {
        int *camera = &tuning->values[i].camera;
        if (*camera == 0) continue;
        *camera = renumbered(&renumbering, *camera);
        if (*camera == 0)
            arrdel(tuning->values, i);
        else
            rename_camera(&tuning->values[i].setting, scene_camera_name(scene, *camera));
    }
    for (ptrdiff_t i = arrlen(tuning->switches) - 1; i >= 0; i--) {
        int *camera = &tuning->switches[i].camera;
        if (*camera == 0) continue;
        *camera = renumbered(&renumbering, *camera);
        if (*camera == 0) arrdel(tuning->switches, i);
    }
}

static bool give_camera_values(const Tuning *tuning, Scene *scene, bool of_state) {
    bool changed = false;
    for (int i = 0; i < arrlen(tuning->values); i++) {
        const Knob *knob = find_knob(scene, &tuning->values[i]);
        OptionValue value;
        if (read_value(&tuning->values[i], knob, &value) && knob_is_of_camera(knob) &&
            is_state(knob) == of_state)
            changed |= set_if_changed(scene, tuning->values[i].camera, knob, value);
    }
    return changed;
}

static bool give_camera_options(const Tuning *tuning, Scene *scene) {
    bool changed = give_camera_values(tuning, scene, false);
    // One value may have been waiting for a later one, as a near plane does for the far one.
    if (changed) give_camera_values(tuning, scene, false);
    return changed;
}

const Switched *tuning_switch_of(const Tuning *tuning, int camera) {
    for (int i = 0; i < arrlen(tuning->switches); i++)
        if (tuning->switches[i].camera == camera) return &tuning->switches[i];
    return NULL;
}

const Switched *tuning_find_switch(const Tuning *tuning, const Scene *scene) {
    return tuning_switch_of(tuning, scene_camera_number(scene));
}

bool tuning_use_controller(Tuning *tuning, Scene *scene, int camera, const char *name,
                           Error *error) {
    if (!scene_use_controller(scene, camera, name, error)) return false;
    const Switched *earlier = tuning_switch_of(tuning, camera);
    ptrdiff_t index = earlier ? earlier - tuning->switches : -1;
    if (earlier) arrdel(tuning->switches, index);

    Switched switched = {.camera = camera};
    text_copy(switched.controller, sizeof switched.controller, name);
    text_copy(switched.declared, sizeof switched.declared,
              scene_declared_controller(scene, camera));
    if (!text_equal(name, switched.declared)) arrput(tuning->switches, switched);

    // The new controller's defaults must not be mistaken for an edit of the file.
    for (int i = 0; i < arrlen(tuning->values); i++) {
        Tuned *tuned = &tuning->values[i];
        const Knob *knob = tuned->camera == switched.camera ? find_knob(scene, tuned) : NULL;
        if (knob && knob->kind == KNOB_CAMERA)
            option_format(knob->option, knob->declared, tuned->declared);
    }
    give_camera_options(tuning, scene);
    return true;
}

static bool switch_stands(const Switched *switched, Scene *scene) {
    return text_equal(switched->declared, scene_declared_controller(scene, switched->camera));
}

bool tuning_apply_cameras(const Tuning *tuning, Scene *scene) {
    bool changed = false;
    Error refusal;
    for (int i = 0; i < arrlen(tuning->switches); i++)
        changed |= switch_stands(&tuning->switches[i], scene) &&
                   scene_use_controller(scene, tuning->switches[i].camera,
                                        tuning->switches[i].controller, &refusal);
    return give_camera_options(tuning, scene) || changed;
}

void tuning_apply_state(const Tuning *tuning, Scene *scene) {
    give_camera_values(tuning, scene, true);
}

// ---- Loads and edits

Setting *tuning_load_settings(const Tuning *tuning) {
    Setting *settings = NULL;
    for (int i = 0; i < arrlen(tuning->values); i++)
        if (tuning->values[i].camera == 0) arrput(settings, tuning->values[i].setting);
    return settings;
}

bool tuning_drop_edited_tunes(Tuning *tuning, Scene *scene, bool failed) {
    ptrdiff_t count = arrlen(tuning->values);
    for (ptrdiff_t i = count - 1; i >= 0; i--) {
        const Tuned *tuned = &tuning->values[i];
        const Knob *knob = scene_find_knob(scene, tuned->setting.name, NULL);
        if (knob && knob->kind == KNOB_TUNE && (failed || knob->reloads) && is_admitted(tuned) &&
            file_has_changed(tuned, knob))
            arrdel(tuning->values, i);
    }
    return arrlen(tuning->values) < count;
}

bool tuning_admit(Tuning *tuning, Scene *scene, Error *error) {
    bool all_fit = true;
    for (ptrdiff_t i = arrlen(tuning->values) - 1; i >= 0; i--) {
        if (is_admitted(&tuning->values[i])) continue;
        Setting setting = tuning->values[i].setting;
        Error unfit;
        const Knob *knob = scene_find_knob(scene, setting.name, &unfit);
        if (!knob && scene_may_tune(scene, setting.name)) continue;

        arrdel(tuning->values, i);
        OptionValue value;
        if (knob && option_parse(knob->option, setting.value, &value, &unfit))
            tuning_put(tuning, knob, value);
        else
            all_fit = error_set(error, "--set %s: %s", setting.name, unfit.message);
    }
    return all_fit;
}

bool tuning_yield_to_file(Tuning *tuning, Scene *scene) {
    for (ptrdiff_t i = arrlen(tuning->switches) - 1; i >= 0; i--)
        if (!switch_stands(&tuning->switches[i], scene)) arrdel(tuning->switches, i);

    bool changed = false;
    for (ptrdiff_t i = arrlen(tuning->values) - 1; i >= 0; i--) {
        const Knob *knob = find_knob(scene, &tuning->values[i]);
        OptionValue value;
        if (!knob || read_value(&tuning->values[i], knob, &value)) continue;

        // A camera was never given a value that the file has overruled.
        if (tuning->values[i].camera == 0)
            changed |= set_if_changed(scene, 0, knob, knob->declared);
        arrdel(tuning->values, i);
    }
    return changed;
}

bool tuning_drop_outdated_state(Tuning *tuning, Scene *scene) {
    ptrdiff_t count = arrlen(tuning->values);
    for (ptrdiff_t i = count - 1; i >= 0; i--) {
        const Tuned *tuned = &tuning->values[i];
        const Knob *knob = find_knob(scene, tuned);
        OptionValue value;
        if (knob && is_state(knob) && read_value(tuned, knob, &value) &&
            !option_equal(knob->option, value, knob->value))
            arrdel(tuning->values, i);
    }
    return arrlen(tuning->values) < count;
}

void tuning_drop_unused(Tuning *tuning, Scene *scene) {
    for (ptrdiff_t i = arrlen(tuning->values) - 1; i >= 0; i--) {
        const Tuned *tuned = &tuning->values[i];
        if (!find_knob(scene, tuned) && !scene_may_tune(scene, tuned->setting.name))
            arrdel(tuning->values, i);
    }
}

Tuning tuning_of_present_knobs(const Tuning *tuning, Scene *scene) {
    Tuning present = tuning_clone(tuning);
    for (ptrdiff_t i = arrlen(present.values) - 1; i >= 0; i--) {
        const Knob *knob = find_knob(scene, &present.values[i]);
        if (!knob || knob->inherited) arrdel(present.values, i);
    }
    return present;
}

// ---- Comparing two

Tuning tuning_of_every_knob(const Tuning *tuning, Scene *scene) {
    int count;
    const Knob *knobs = scene_knobs(scene, &count);
    Tuning every = {.fingerprints = *scene_camera_fingerprints(scene)};
    for (int i = 0; i < count; i++) {
        OptionValue value;
        if (!tuning_get(tuning, &knobs[i], &value)) value = knobs[i].declared;
        arrput(every.values, tuned_make(&knobs[i], value));
    }
    return every;
}

void tuning_fill_from(Tuning *tuning, const Tuning *every, const Tuning *other) {
    for (int i = 0; i < arrlen(other->values); i++) {
        const Tuned *held = tuning_counterpart(every, &other->values[i]);
        if (held && !tuning_counterpart(tuning, held)) arrput(tuning->values, *held);
    }
}
