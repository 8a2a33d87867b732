#include "lab/writeback.h"

#include "base/text.h"
#include "lab/knob_calls.h"

#include <string.h>

typedef struct Change {
    Knob knob;   // Of the scene before the edit, holding the value that is wanted.
    size_t call; // The bracket of the call that declared it.
    char text[OPTION_TEXT_CAPACITY]; // That value as Lua.
    Scene *alone; // Owns the knob, if it is a tune that the first frame does not reach.
} Change;

typedef struct Writeback {
    SceneConfig config;
    Scene *before;
    Draft original, draft;
    Change *changes; // An stb_ds array.
    bool is_start;   // The changes are a whole start pose, which replaces any other.
} Writeback;

static const char *last_part(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot ? dot + 1 : name;
}

// Rewords an error of the editor's, or of this file's, as the reason why a knob cannot be saved.
static bool blame(const Writeback *writeback, const Knob *knob, Error *error) {
    const char *file = knob->site.file ? knob->site.file : writeback->config.path;
    return error_at(error, file, knob->site.line, "cannot save %s: %s", knob->name, error->message);
}

static bool is_as_declared(const Knob *knob) {
    return option_equal(knob->option, knob->value, knob->declared);
}

static bool write_change(Writeback *writeback, const Change *change, Error *error) {
    const Knob *knob = &change->knob;
    const char *value = change->text;
    bool ok = knob->kind == KNOB_TUNE
                  ? edit_argument(&writeback->draft, change->call, 1, value, error)
                  : edit_option(&writeback->draft, change->call, knob->option->name, value, error);
    return ok || blame(writeback, knob, error);
}

// Takes out of the camera's call whatever would contradict a start pose, such as `look_at`.
static bool remove_other_start(Writeback *writeback, Draft *draft, bool *removed, Error *error) {
    const Camera *camera = scene_camera(writeback->before);
    const Change *first = &writeback->changes[0];
    const Option *option;
    for (int i = 0; (option = options_at(controller_options(camera->controller), i)); i++) {
        if (!camera_start_excludes(camera, option->name) ||
            edit_remove_option(draft, first->call, option->name, removed, error))
            continue;
        return error_at(error, first->knob.site.file, first->knob.site.line,
                        "cannot replace '%s' with this pose: %s", option->name, error->message);
    }
    return true;
}

static bool write_start(Writeback *writeback, Error *error) {
    // Removing comes last, so that the new options can follow the style of the old. A trial run
    // tells whether the values that they gave must now be spelt out.
    Draft trial = draft_of(writeback->draft.bytes, writeback->draft.size);
    bool removed = false, ok = remove_other_start(writeback, &trial, &removed, error);
    free(trial.bytes);
    for (int i = 0; ok && i < arrlen(writeback->changes); i++) {
        const Knob *knob = &writeback->changes[i].knob;
        bool implied = removed && !option_equal(knob->option, knob->value, knob->option->initial);
        if (implied || !is_as_declared(knob))
            ok = write_change(writeback, &writeback->changes[i], error);
    }
    return ok && remove_other_start(writeback, &writeback->draft, &removed, error);
}

// Later calls first, so that earlier ones stay where they were found; otherwise in the order given.
static void sort_changes(Change *changes) {
    for (int i = 1; i < arrlen(changes); i++) {
        for (int j = i; j > 0 && changes[j].call > changes[j - 1].call; j--) {
            Change swapped = changes[j];
            changes[j] = changes[j - 1];
            changes[j - 1] = swapped;
        }
    }
}

static bool write_draft(Writeback *writeback, Error *error) {
    for (int i = 0; i < arrlen(writeback->changes); i++) {
        Change *change = &writeback->changes[i];
        if (!knob_call_find(writeback->before, draft_text(&writeback->draft), &change->knob,
                            &change->call, error))
            return blame(writeback, &change->knob, error);
    }
    if (writeback->is_start) return write_start(writeback, error);

    sort_changes(writeback->changes);
    for (int i = 0; i < arrlen(writeback->changes); i++)
        if (!write_change(writeback, &writeback->changes[i], error)) return false;
    return true;
}

// Loads a scene and runs its first frame, so that the tunes in its callbacks exist.
static Scene *open_for_knobs(const SceneConfig *config, Error *error) {
    Scene *scene = scene_open(config, error);
    Input input = input_create((Viewport){config->width, config->height});
    if (!scene || scene_step(scene, &input, 0, error)) return scene;
    scene_free(scene);
    return NULL;
}

static Scene *open_draft(const Writeback *writeback, Error *error) {
    SceneConfig config = writeback->config;
    config.source = writeback->draft.bytes;
    config.source_size = writeback->draft.size;
    return open_for_knobs(&config, error);
}

// A pose passes through floats on its way into a camera.
static bool is_near(const Option *option, OptionValue a, OptionValue b) {
    const double tolerance = 1e-3;
    if (option->type == OPTION_NUMBER) return fabs(remainder(a.number - b.number, 360)) < tolerance;
    if (option->type == OPTION_POINT || option->type == OPTION_DIRECTION)
        return vec3_distance(a.vector, b.vector) < tolerance;
    return option_equal(option, a, b);
}

static bool confirm_change(Scene *after, const Knob *wanted, Error *error) {
    const Knob *found = scene_find_knob(after, wanted->name, NULL);
    if (!found || found->option->type != wanted->option->type)
        return error_set(error, "with the new value the scene no longer has it");
    bool is_pose = wanted->option->flags & OPTION_STATE;
    OptionValue got = is_pose ? found->declared : found->value;
    if (is_pose ? is_near(wanted->option, got, wanted->value)
                : option_equal(wanted->option, got, wanted->value))
        return true;
    char text[OPTION_TEXT_CAPACITY];
    return error_set(error, "something else in the script would still make it %s",
                     option_format(found->option, got, text));
}

static bool confirm_draft(const Writeback *writeback, Error *error) {
    Scene *after = open_draft(writeback, error);
    if (!after)
        return error_at(error, error->file, error->line,
                        "cannot save, as the scene would then fail: %s", error->message);
    bool ok = true;
    for (int i = 0; ok && i < arrlen(writeback->changes); i++) {
        const Knob *knob = &writeback->changes[i].knob;
        Scene *alone =
            writeback->changes[i].alone
                ? knob_call_run_alone(&writeback->config, draft_text(&writeback->draft), knob->name)
                : NULL;
        ok = confirm_change(alone ? alone : after, knob, error) || blame(writeback, knob, error);
        scene_free(alone);
    }
    scene_free(after);
    return ok;
}

static bool holds(Draft text, const char *bytes, size_t size) {
    return bytes && size == text.size && memcmp(bytes, text.bytes, size) == 0;
}

static bool replace_file(const Writeback *writeback, Error *error) {
    const char *path = writeback->config.path;
    if (text_starts_with(path, BUILTIN_PREFIX))
        return error_at(error, path, 0, "cannot save into a scene that is built into the program");

    size_t size = 0;
    char *on_disk = file_read(path, writeback->original.size, &size, error);
    bool unchanged = holds(writeback->original, on_disk, size);
    free(on_disk);
    if (!unchanged)
        return error_at(error, path, 0, "cannot save: the file has changed since it was loaded");
    return holds(writeback->original, writeback->draft.bytes, writeback->draft.size) ||
           file_replace(path, writeback->draft.bytes, writeback->draft.size, error);
}

static bool is_other_controller(Scene *scene, const char *controller) {
    return controller && !text_equal(controller, controller_name(scene_camera(scene)->controller));
}

// Where a name is given twice, the same change serves both.
static Change *change_for(Writeback *writeback, const char *name, Error *error) {
    const Knob *knob = scene_find_knob(writeback->before, name, error);
    for (int i = 0; i < arrlen(writeback->changes); i++)
        if (text_equal(writeback->changes[i].knob.name, knob ? knob->name : name))
            return &writeback->changes[i];

    Scene *alone =
        knob ? NULL : knob_call_run_alone(&writeback->config, draft_text(&writeback->draft), name);
    if (alone) knob = scene_find_knob(alone, name, NULL);
    if (!knob) {
        scene_free(alone);
        return NULL;
    }
    arrput(writeback->changes, ((Change){.knob = *knob, .alone = alone}));
    return &arrlast(writeback->changes);
}

static bool add_change(Writeback *writeback, const Setting *setting, const char *controller,
                       Error *error) {
    const char *path = writeback->config.path;
    if (text_starts_with(setting->name, "camera.") &&
        is_other_controller(writeback->before, controller))
        return error_at(
            error, path, 0,
            "cannot save %s: it was tuned on a %s camera, and the file makes a %s camera",
            setting->name, controller,
            controller_name(scene_camera(writeback->before)->controller));

    Change *change = change_for(writeback, setting->name, error);
    if (!change || !option_parse(change->knob.option, setting->value, &change->knob.value, error))
        return error_locate(error, path, 0);

    Color named;
    Error unused;
    if (change->knob.option->type == OPTION_COLOR && color_parse(setting->value, &named, &unused))
        text_format(change->text, sizeof change->text, "\"%s\"", setting->value);
    else
        option_format(change->knob.option, change->knob.value, change->text);
    return true;
}

static void offer_line(WritebackRefusal *refusal, const char *name, const char *value) {
    const char *option = last_part(name);
    if (text_starts_with(name, "camera.") || (text_starts_with(name, "light") && option != name)) {
        text_append(refusal->text, sizeof refusal->text, "%s = %s, -- %.*s\n", option, value,
                    (int)(option - name - 1), name);
        return;
    }
    text_append(refusal->text, sizeof refusal->text, "tune(");
    text_append_lua_string(refusal->text, sizeof refusal->text, name, '"');
    text_append(refusal->text, sizeof refusal->text, ", %s)\n", value);
}

static bool begin(Writeback *writeback, const Setting *settings, int count, Error *error) {
    writeback->before = open_for_knobs(&writeback->config, error);
    if (!writeback->before) return false;
    size_t size;
    const char *bytes = scene_source(writeback->before, &size);
    writeback->original = draft_of(bytes, size);
    writeback->draft = draft_of(bytes, size);

    for (int i = 0; writeback->before && i < count; i++) {
        const Knob *knob = scene_find_knob(writeback->before, settings[i].name, NULL);
        if (!knob || knob->site.file) continue;
        knob_call_add(writeback->before, &writeback->draft, knob);
        scene_free(writeback->before);
        writeback->before = open_draft(writeback, error);
    }
    return writeback->before != NULL;
}

static bool save(Writeback *writeback, const Setting *settings, int count, const char *controller,
                 WritebackRefusal *refusal) {
    Error *error = &refusal->why;
    bool ok = begin(writeback, settings, count, error);
    for (int i = 0; ok && i < count; i++)
        ok = add_change(writeback, &settings[i], controller, error);
    if (!ok) {
        // Only values from a running scene are known to be valid Lua.
        for (int i = 0; writeback->config.source && i < count; i++)
            offer_line(refusal, settings[i].name, settings[i].value);
        return false;
    }
    for (int i = 0; i < arrlen(writeback->changes); i++)
        offer_line(refusal, writeback->changes[i].knob.name, writeback->changes[i].text);
    return write_draft(writeback, error) && confirm_draft(writeback, error) &&
           replace_file(writeback, error);
}

static bool run(Writeback writeback, const Setting *settings, int count, const char *controller,
                WritebackRefusal *refusal) {
    writeback.config.setting_count = 0;
    writeback.config.host.print = scene_ignore_print;
    refusal->text[0] = '\0';
    bool ok = save(&writeback, settings, count, controller, refusal);
    for (int i = 0; i < arrlen(writeback.changes); i++) scene_free(writeback.changes[i].alone);
    arrfree(writeback.changes);
    free(writeback.draft.bytes);
    free(writeback.original.bytes);
    scene_free(writeback.before);
    return ok;
}

bool writeback_values(const SceneConfig *config, const Setting *settings, int count,
                      const char *controller, WritebackRefusal *refusal) {
    return run((Writeback){.config = *config}, settings, count, controller, refusal);
}

static double thousandths(double number) {
    return round(number * 1000) / 1000;
}

bool writeback_start(const SceneConfig *config, const Camera *camera, WritebackRefusal *refusal) {
    const Option *options[CAMERA_START_CAPACITY];
    Setting settings[CAMERA_START_CAPACITY];
    int count = camera_start_options(camera, options);
    if (count == 0) {
        refusal->text[0] = '\0';
        return error_at(&refusal->why, config->path, 0, "this camera has no start pose to save");
    }
    for (int i = 0; i < count; i++) {
        OptionValue value = option_get(options[i], camera);
        Vec3 v = value.vector;
        if (options[i]->type == OPTION_NUMBER) value.number = thousandths(value.number);
        if (options[i]->type == OPTION_POINT)
            value.vector = (Vec3){thousandths(v.x), thousandths(v.y), thousandths(v.z)};
        text_format(settings[i].name, sizeof settings[i].name, "camera.%s", options[i]->name);
        option_format(options[i], value, settings[i].value);
    }
    return run((Writeback){.config = *config, .is_start = true}, settings, count,
               controller_name(camera->controller), refusal);
}
