#include "lab/tuning.h"

#include "base/text.h"

#include <string.h>

Tuning tuning_clone(const Tuning *tuning) {
    Tuning copy = *tuning;
    copy.values = NULL;
    for (int i = 0; i < arrlen(tuning->values); i++) arrput(copy.values, tuning->values[i]);
    return copy;
}

void tuning_free(Tuning *tuning) {
    arrfree(tuning->values);
    *tuning = (Tuning){0};
}

static int index_of(const Tuning *tuning, const char *name) {
    for (int i = 0; i < arrlen(tuning->values); i++)
        if (text_equal(tuning->values[i].setting.name, name)) return i;
    return -1;
}

void tuning_forget(Tuning *tuning, const char *name) {
    int index = index_of(tuning, name);
    if (index >= 0) arrdel(tuning->values, index);
}

static void remember(Tuning *tuning, const Tuned *tuned) {
    int index = index_of(tuning, tuned->setting.name);
    if (index >= 0)
        tuning->values[index] = *tuned;
    else
        arrput(tuning->values, *tuned);
}

static bool read_value(const Tuned *tuned, const Knob *knob, OptionValue *value) {
    Error unfit;
    return option_parse(knob->option, tuned->setting.value, value, &unfit);
}

static bool file_has_changed(const Tuned *tuned, const Knob *knob) {
    char declared[OPTION_TEXT_CAPACITY];
    return !text_equal(option_format(knob->option, knob->declared, declared), tuned->declared);
}

static bool is_state(const Knob *knob) {
    return knob->option->flags & OPTION_STATE;
}

static void give(Scene *scene, const Knob *knob, OptionValue value) {
    Error unfit; // As a `near` may be, once the file has moved `far`. The knob then stays as it is.
    if (!option_equal(knob->option, knob->value, value))
        scene_set(scene, knob->name, value, &unfit);
}

void tuning_add_setting(Tuning *tuning, const Setting *setting) {
    remember(tuning, &(Tuned){.setting = *setting});
}

bool tuning_admit(Tuning *tuning, Scene *scene, Error *error) {
    bool all_fit = true;
    for (int i = (int)arrlen(tuning->values) - 1; i >= 0; i--) {
        Setting setting = tuning->values[i].setting;
        if (tuning->values[i].declared[0]) continue;

        const Knob *knob = scene_find_knob(scene, setting.name, error);
        OptionValue value;
        if (knob && option_parse(knob->option, setting.value, &value, error)) {
            tuning_put(tuning, knob, value);
        } else {
            all_fit = error_set(error, "--set %s: %s", setting.name, error->message);
            arrdel(tuning->values, i);
        }
    }
    return all_fit;
}

void tuning_put(Tuning *tuning, const Knob *knob, OptionValue value) {
    // The file's value needs no note, unless it has to override a take's starting state.
    if (!is_state(knob) && option_equal(knob->option, value, knob->declared)) {
        tuning_forget(tuning, knob->name);
        return;
    }
    Tuned tuned = {0};
    text_copy(tuned.setting.name, sizeof tuned.setting.name, knob->name);
    option_format(knob->option, value, tuned.setting.value);
    option_format(knob->option, knob->declared, tuned.declared);
    remember(tuning, &tuned);
}

bool tuning_get(const Tuning *tuning, const Knob *knob, OptionValue *value) {
    int index = index_of(tuning, knob->name);
    return index >= 0 && !file_has_changed(&tuning->values[index], knob) &&
           read_value(&tuning->values[index], knob, value);
}

static const char *controller_of(const Scene *scene) {
    return controller_name(scene_camera(scene)->controller);
}

static const Knob *find_knob(Scene *scene, const Tuned *tuned) {
    return scene_find_knob(scene, tuned->setting.name, NULL);
}

static void give_camera_values(const Tuning *tuning, Scene *scene) {
    for (int i = 0; i < arrlen(tuning->values); i++) {
        const Knob *knob = find_knob(scene, &tuning->values[i]);
        OptionValue value;
        if (knob && knob->kind == KNOB_CAMERA && !is_state(knob) &&
            read_value(&tuning->values[i], knob, &value))
            give(scene, knob, value);
    }
}

bool tuning_use_controller(Tuning *tuning, Scene *scene, const char *name, Error *error) {
    char declared[CONTROLLER_NAME_CAPACITY];
    text_copy(declared, sizeof declared,
              tuning->controller[0] ? tuning->declared_controller : controller_of(scene));
    if (!scene_use_controller(scene, name, error)) return false;

    bool switched = !text_equal(name, declared);
    text_copy(tuning->controller, sizeof tuning->controller, switched ? name : "");
    text_copy(tuning->declared_controller, sizeof declared, switched ? declared : "");

    // A new default is no edit of the file's.
    for (int i = 0; i < arrlen(tuning->values); i++) {
        const Knob *knob = find_knob(scene, &tuning->values[i]);
        if (knob && knob->kind == KNOB_CAMERA)
            option_format(knob->option, knob->declared, tuning->values[i].declared);
    }
    give_camera_values(tuning, scene);
    return true;
}

Setting *tuning_settings(const Tuning *tuning) {
    Setting *settings = NULL;
    for (int i = 0; i < arrlen(tuning->values); i++) arrput(settings, tuning->values[i].setting);
    return settings;
}

bool tuning_apply_controller(const Tuning *tuning, Scene *scene) {
    Error refusal;
    bool switched = text_equal(tuning->declared_controller, controller_of(scene)) &&
                    scene_use_controller(scene, tuning->controller, &refusal);
    if (switched) give_camera_values(tuning, scene);
    return switched;
}

void tuning_apply_state(const Tuning *tuning, Scene *scene) {
    for (int i = 0; i < arrlen(tuning->values); i++) {
        const Knob *knob = find_knob(scene, &tuning->values[i]);
        OptionValue value;
        if (knob && is_state(knob) && read_value(&tuning->values[i], knob, &value))
            give(scene, knob, value);
    }
}

bool tuning_yield_to_file(Tuning *tuning, Scene *scene) {
    if (!text_equal(tuning->controller, controller_of(scene)))
        tuning->controller[0] = tuning->declared_controller[0] = '\0';

    bool must_reload = false;
    for (int i = (int)arrlen(tuning->values) - 1; i >= 0; i--) {
        const Knob *knob = find_knob(scene, &tuning->values[i]);
        OptionValue value;
        if (!knob || tuning_get(tuning, knob, &value)) continue;

        arrdel(tuning->values, i);
        must_reload |= knob->reloads && !option_equal(knob->option, knob->value, knob->declared);
        give(scene, knob, knob->declared);
    }
    return must_reload;
}

bool tuning_drop_outdated_state(Tuning *tuning, Scene *scene) {
    ptrdiff_t count = arrlen(tuning->values);
    for (int i = (int)count - 1; i >= 0; i--) {
        const Knob *knob = find_knob(scene, &tuning->values[i]);
        OptionValue value;
        if (knob && is_state(knob) && read_value(&tuning->values[i], knob, &value) &&
            !option_equal(knob->option, value, knob->value))
            arrdel(tuning->values, i);
    }
    return arrlen(tuning->values) < count;
}

void tuning_drop_unused(Tuning *tuning, Scene *scene) {
    for (int i = (int)arrlen(tuning->values) - 1; i >= 0; i--)
        if (!find_knob(scene, &tuning->values[i])) arrdel(tuning->values, i);
}

static void append(char **text, const char *more) {
    while (*more) arrput(*text, *more++);
}

static void append_shell_word(char **text, const char *word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:";
    bool quoted = word[strspn(word, plain)] != '\0';
    append(text, quoted ? " '" : " ");
    for (; *word; word++) append(text, *word == '\'' ? "'\\''" : (char[]){*word, '\0'});
    append(text, quoted ? "'" : "");
}

void tuning_describe(const Tuning *tuning, const char *path, char **text) {
    if (arrlen(tuning->values) == 0) return;
    append(text, "These values were not saved");
    if (tuning->controller[0]) {
        append(text, " (the camera had been switched to camera.");
        append(text, tuning->controller);
        append(text, ")");
    }
    append(text, ":\n  vantage");
    append_shell_word(text, path);
    for (int i = 0; i < arrlen(tuning->values); i++) {
        const Setting *setting = &tuning->values[i].setting;
        char word[sizeof setting->name + sizeof setting->value];
        text_format(word, sizeof word, "%s=%s", setting->name, setting->value);
        append(text, " --set");
        append_shell_word(text, word);
    }
    append(text, "\n");
}
