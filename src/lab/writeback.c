#include "lab/writeback.h"

#include "base/text.h"
#include "lab/lua_edit.h"

#include <string.h>

typedef struct Change {
    Knob knob;   // Of the scene before the edit, holding the value that is wanted.
    size_t call; // The bracket of the call that declared it.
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

static bool names_tune(LuaText text, Call call, const char *name) {
    ItemList arguments;
    if (!scan_items(text, call.open, &arguments)) return false;
    bool named = arrlen(arguments.items) > 0 &&
                 span_is(text, scan_string_contents(text, arguments.items[0].value), name);
    arrfree(arguments.items);
    return named;
}

typedef enum Likeness { UNLIKE, COULD_BE_ALIAS, SAME_MAKER, SAME_TUNE } Likeness;

static Likeness likeness(LuaText text, Call call, const Knob *knob) {
    if (knob->kind == KNOB_TUNE && names_tune(text, call, knob->name)) return SAME_TUNE;
    if (span_is(text, call.name, last_part(knob->maker))) return SAME_MAKER;
    const char *callee = text.bytes + call.callee.start;
    bool is_something_else =
        span_is(text, call.callee, "scene") || span_is(text, call.callee, "vec3") ||
        text_starts_with(callee, "camera.") || text_starts_with(callee, "light.");
    return is_something_else ? UNLIKE : COULD_BE_ALIAS;
}

// Lua tells only the line, so this takes the likeliest call there. Loading the result settles it.
static bool locate(const Writeback *writeback, Change *change, Error *error) {
    const Knob *knob = &change->knob;
    if (!knob->site.file)
        return error_set(error, "the scene has no %s call to put it in", knob->maker);
    if (!text_equal(knob->site.file, scene_path(writeback->before)))
        return error_set(error, "it is declared in this module, not in the scene's own file");

    LuaText text = draft_text(&writeback->draft);
    Call *calls = scan_calls(text, knob->site.line);
    Likeness best = UNLIKE;
    int count = 0;
    for (int i = 0; i < arrlen(calls); i++) {
        Likeness found = likeness(text, calls[i], knob);
        if (found < best) continue;
        count = found > best ? 1 : count + 1;
        best = found;
        change->call = calls[i].open;
    }
    arrfree(calls);
    if (best == UNLIKE) return error_set(error, "no plain %s call is on this line", knob->maker);
    if (count > 1) return error_set(error, "more than one call on this line could be the one");
    if (knob->site.repeated && best != SAME_TUNE)
        return error_set(error, "this call runs more than once, so others would change with it");
    return true;
}

static bool is_as_declared(const Knob *knob) {
    return option_equal(knob->option, knob->value, knob->declared);
}

static bool write_change(Writeback *writeback, const Change *change, Error *error) {
    const Knob *knob = &change->knob;
    char value[OPTION_TEXT_CAPACITY];
    option_format(knob->option, knob->value, value);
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
        if (!locate(writeback, change, error)) return blame(writeback, &change->knob, error);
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
        ok = confirm_change(after, knob, error) || blame(writeback, knob, error);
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

    const Knob *knob = scene_find_knob(writeback->before, setting->name, error);
    if (!knob) return error_locate(error, path, 0);
    Change change = {.knob = *knob};
    if (!option_parse(knob->option, setting->value, &change.knob.value, error))
        return error_locate(error, path, 0);

    for (int i = (int)arrlen(writeback->changes) - 1; i >= 0; i--)
        if (text_equal(writeback->changes[i].knob.name, knob->name)) arrdel(writeback->changes, i);
    arrput(writeback->changes, change);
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

// The call that makes the same camera as a scene gets when it names none.
static void spell_out_camera(Scene *scene, char *call, size_t capacity) {
    const Camera *camera = scene_camera(scene);
    const Option *options[CAMERA_START_CAPACITY];
    char name[KNOB_NAME_CAPACITY], value[OPTION_TEXT_CAPACITY];
    text_format(call, capacity, "%s {", controller_options(camera->controller)->name);
    const char *joint = " ";
    for (int i = 0, count = camera_start_options(camera, options); i < count; i++) {
        text_format(name, sizeof name, "camera.%s", options[i]->name);
        const Knob *knob = scene_find_knob(scene, name, NULL);
        if (!knob || option_equal(options[i], knob->declared, options[i]->initial)) continue;
        text_append(call, capacity, "%s%s = %s", joint, options[i]->name,
                    option_format(options[i], knob->declared, value));
        joint = ", ";
    }
    text_append(call, capacity, " }");
}

// Gives a scene that names no camera a call to write into. If that cannot be done, the draft stays
// as it is, and the camera's knobs are refused later for having no call.
static void add_camera_call(Writeback *writeback) {
    Call *calls = scan_calls(draft_text(&writeback->draft), 0);
    int last = -1, count = 0;
    for (int i = 0; i < arrlen(calls); i++)
        if (span_is(draft_text(&writeback->draft), calls[i].callee, "scene")) last = i, count++;
    char call[512];
    spell_out_camera(writeback->before, call, sizeof call);
    Error unused;
    if (count == 1) edit_option(&writeback->draft, calls[last].open, "camera", call, &unused);
    arrfree(calls);
}

static bool needs_camera_call(Scene *scene, const Setting *settings, int count) {
    for (int i = 0; i < count; i++) {
        const Knob *knob = scene_find_knob(scene, settings[i].name, NULL);
        if (knob && knob->kind == KNOB_CAMERA && !knob->site.file) return true;
    }
    return false;
}

static bool begin(Writeback *writeback, const Setting *settings, int count, Error *error) {
    writeback->before = open_for_knobs(&writeback->config, error);
    if (!writeback->before) return false;
    size_t size;
    const char *bytes = scene_source(writeback->before, &size);
    writeback->original = draft_of(bytes, size);
    writeback->draft = draft_of(bytes, size);
    if (!needs_camera_call(writeback->before, settings, count)) return true;

    add_camera_call(writeback);
    scene_free(writeback->before);
    writeback->before = open_draft(writeback, error);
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
    char value[OPTION_TEXT_CAPACITY];
    for (int i = 0; i < arrlen(writeback->changes); i++) {
        const Knob *knob = &writeback->changes[i].knob;
        offer_line(refusal, knob->name, option_format(knob->option, knob->value, value));
    }
    return write_draft(writeback, error) && confirm_draft(writeback, error) &&
           replace_file(writeback, error);
}

static bool run(Writeback writeback, const Setting *settings, int count, const char *controller,
                WritebackRefusal *refusal) {
    writeback.config.setting_count = 0;
    writeback.config.host.print = scene_ignore_print;
    refusal->text[0] = '\0';
    bool ok = save(&writeback, settings, count, controller, refusal);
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
