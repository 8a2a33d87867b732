#include "edit/writeback.h"

#include "base/text.h"
#include "edit/knob_calls.h"
#include "math/scalar.h"
#include "script/scene.h"

#include <string.h>

// One value to write.
typedef struct Change {
    Knob knob;   // Of the scene before the edit, holding the value that is wanted.
    int camera;  // Its number, as in a Tuned.
    size_t call; // The bracket of the call that declared it.
    char text[OPTION_TEXT_CAPACITY]; // That value as Lua.
    Scene *tune_scene; // Owns the knob, if it is a tune that the first frame does not reach.
} Change;

typedef struct Writeback {
    SceneConfig config;
    const Tuning *tuning;
    Scene *before; // The scene as it loads without the changes.
    Draft original, draft;
    Change *changes; // An stb_ds array.
    bool is_start;   // The changes are a whole start pose, which replaces any other.
} Writeback;

// Rewords `error` as the reason why a knob cannot be saved.
static bool refuse_knob(const Writeback *writeback, const Knob *knob, Error *error) {
    const char *file = knob->site.file ? knob->site.file : writeback->config.path;
    return error_at(error, file, error->line > 0 ? error->line : knob->site.line,
                    "cannot save %s: %s", knob->name, error->message);
}

static const Knob *find_knob(Scene *scene, int camera, const char *name, Error *error) {
    if (camera == 0 || scene_camera_at(scene, camera))
        return scene_find_knob_for(scene, camera, name, error);
    if (error) error_set(error, "the scene no longer has the camera that %s was tuned on", name);
    return NULL;
}

static bool is_as_declared(const Knob *knob) {
    return option_equal(knob->option, knob->value, knob->declared);
}

static bool write_change(Writeback *writeback, const Change *change, Error *error) {
    const Knob *knob = &change->knob;
    const char *value = change->text;
    size_t description = knob_call_description(draft_text(&writeback->draft), change->call, knob);
    bool ok = description ? edit_argument(&writeback->draft, description, 0, value, error)
              : knob->kind == KNOB_TUNE
                  ? edit_argument(&writeback->draft, change->call, 1, value, error)
                  : edit_option(&writeback->draft, change->call, knob->option->name, value, error);
    return ok || refuse_knob(writeback, knob, error);
}

// Takes out of the camera's call whatever would contradict a start pose, such as `look_at`.
static bool remove_other_start(Writeback *writeback, const Change *first, Draft *draft,
                               bool *removed, Error *error) {
    const Camera *camera = scene_camera(writeback->before);
    const Option *option;
    for (int i = 0; (option = options_at(controller_options(camera->controller), i)); i++) {
        if (!camera_start_excludes(camera, option) ||
            edit_remove_option(draft, first->call, option->name, removed, error))
            continue;
        return error_at(error, first->knob.site.file,
                        error->line > 0 ? error->line : first->knob.site.line,
                        "cannot replace '%s' with this pose: %s", option->name, error->message);
    }
    return true;
}

// Writes all the changes of the camera's call, of which `first` is one.
static bool write_start(Writeback *writeback, const Change *first, Error *error) {
    // Removing comes last, so that the new options can follow the style of the old. A trial run
    // tells whether the values that they gave must now be spelt out.
    Draft trial = draft_clone(&writeback->draft);
    bool removed = false, ok = remove_other_start(writeback, first, &trial, &removed, error);
    free(trial.bytes);
    for (int i = 0; ok && i < arrlen(writeback->changes); i++) {
        const Knob *knob = &writeback->changes[i].knob;
        bool implied = removed && !option_equal(knob->option, knob->value, knob->option->initial);
        if (knob->kind == KNOB_CAMERA && (implied || !is_as_declared(knob)))
            ok = write_change(writeback, &writeback->changes[i], error);
    }
    return ok && remove_other_start(writeback, first, &writeback->draft, &removed, error);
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
            return refuse_knob(writeback, &change->knob, error);
    }
    sort_changes(writeback->changes);
    for (int i = 0; i < arrlen(writeback->changes); i++) {
        const Change *change = &writeback->changes[i];
        bool is_of_start = writeback->is_start && change->knob.kind == KNOB_CAMERA;
        if (is_of_start && i > 0 && change[-1].call == change->call) continue;
        if (!(is_of_start ? write_start : write_change)(writeback, change, error)) return false;
    }
    return true;
}

static SceneConfig config_with(const Writeback *writeback, Draft text) {
    SceneConfig config = writeback->config;
    config.source = text.bytes;
    config.source_size = text.size;
    return config;
}

static Scene *open_draft(const Writeback *writeback, Error *error) {
    SceneConfig config = config_with(writeback, writeback->draft);
    return scene_start(&config, NULL, error);
}

// A pose is compared loosely, as it passes through floats on its way into a camera.
static bool is_nearly_equal(const Option *option, OptionValue a, OptionValue b) {
    const double tolerance = 1e-3;
    if (option->type == OPTION_NUMBER) return fabs(remainder(a.number - b.number, 360)) < tolerance;
    if (option->type == OPTION_POINT || option->type == OPTION_DIRECTION)
        return vec3_distance(a.vector, b.vector) < tolerance;
    return option_equal(option, a, b);
}

static bool refuse_as_overruled(const Option *option, OptionValue got, Error *error) {
    char text[OPTION_TEXT_CAPACITY];
    return error_set(error, "the script, or a limit of the camera's, would still make it %s",
                     option_format(option, got, text));
}

static bool is_pose(const Change *change) {
    return change->knob.option->flags & OPTION_STATE;
}

static bool confirm_change(Scene *after, const Change *change, Error *error) {
    const Knob *wanted = &change->knob;
    const Knob *found = find_knob(after, change->camera, wanted->name, NULL);
    if (!found || found->option->type != wanted->option->type)
        return error_set(error, "with the new value the scene no longer has it");
    OptionValue got = is_pose(change) ? found->declared : found->value;
    return (is_pose(change) ? is_nearly_equal(wanted->option, got, wanted->value)
                            : option_equal(wanted->option, got, wanted->value)) ||
           refuse_as_overruled(found->option, got, error);
}

// Loads a text with no saved state; NULL if it fails.
static Scene *open_from_start(const Writeback *writeback, Draft text, bool first_frame) {
    SceneConfig config = config_with(writeback, text);
    config.state = NULL;
    return first_frame ? scene_start(&config, NULL, IGNORE_ERROR)
                       : scene_open(&config, IGNORE_ERROR);
}

// The change's knob in that scene, or the value that is wanted if there is none.
static OptionValue value_in(Scene *scene, const Change *change, int active) {
    int camera = change->camera > 0 ? change->camera : active;
    const Knob *knob = scene ? find_knob(scene, camera, change->knob.name, NULL) : NULL;
    return knob && knob->option->type == change->knob.option->type ? knob->value
                                                                   : change->knob.value;
}

// Refuses a pose that would have no effect: the rest of the file places the camera, or the first
// frame puts it where it did before. That frame may rightly adjust it, as for a bobbing head.
static bool confirm_poses(const Writeback *writeback, Error *error) {
    bool has_pose = false, ok = true;
    for (int i = 0; i < arrlen(writeback->changes); i++)
        has_pose |= is_pose(&writeback->changes[i]);
    if (!has_pose) return true;

    int active = scene_camera_number(writeback->before);
    Scene *loaded = open_from_start(writeback, writeback->draft, false);
    Scene *begun = open_from_start(writeback, writeback->draft, true);
    Scene *old = open_from_start(writeback, writeback->original, true);
    for (int i = 0; ok && i < arrlen(writeback->changes); i++) {
        const Change *change = &writeback->changes[i];
        const Knob *wanted = &change->knob;
        if (!is_pose(change)) continue;
        OptionValue got = value_in(loaded, change, active), first = value_in(begun, change, active);
        if (!is_nearly_equal(wanted->option, wanted->declared, wanted->value) &&
            is_nearly_equal(wanted->option, first, value_in(old, change, active)))
            got = first;
        if (is_nearly_equal(wanted->option, got, wanted->value)) continue;
        refuse_as_overruled(wanted->option, got, error);
        ok = refuse_knob(writeback, wanted, error);
    }
    scene_free(loaded);
    scene_free(begun);
    scene_free(old);
    return ok;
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
            writeback->changes[i].tune_scene
                ? knob_call_run_alone(&writeback->config, draft_text(&writeback->draft), knob->name)
                : NULL;
        ok = confirm_change(alone ? alone : after, &writeback->changes[i], error) ||
             refuse_knob(writeback, knob, error);
        scene_free(alone);
    }
    scene_free(after);
    return ok;
}

static bool replace_file(const Writeback *writeback, Error *error) {
    const char *path = writeback->config.path;
    if (text_starts_with(path, BUILTIN_PREFIX))
        return error_at(error, path, 0, "cannot save into a scene that is built into the program");
    Draft old = writeback->original, edited = writeback->draft;
    char buffer[PATH_CAPACITY];
    return file_update(path_on_disk(buffer, writeback->config.base_folder, path),
                       (FileText){old.bytes, old.size}, (FileText){edited.bytes, edited.size},
                       error) ||
           error_locate(error, path, 0);
}

// NULL unless the user has switched the value's camera to another controller.
static const Switched *switch_of(const Writeback *writeback, const Tuned *tuned) {
    const Switched *switches = writeback->tuning->switches;
    bool of_camera = tuned->camera > 0 || text_starts_with(tuned->setting.name, "camera.");
    for (int i = 0; of_camera && i < arrlen(switches); i++)
        if (switches[i].camera == tuned->camera) return &switches[i];
    return NULL;
}

static Change *new_change(Writeback *writeback, int camera, const char *name, Error *error) {
    const Knob *knob = find_knob(writeback->before, camera, name, error);
    Scene *alone =
        knob ? NULL : knob_call_run_alone(&writeback->config, draft_text(&writeback->draft), name);
    if (alone) knob = scene_find_knob(alone, name, NULL);
    if (!knob) {
        scene_free(alone);
        return NULL;
    }
    if (knob->camera > 0)
        camera = knob->camera; // The name may have given it, as "camera2.fov" does.
    arrput(writeback->changes, ((Change){.knob = *knob, .camera = camera, .tune_scene = alone}));
    return &arrlast(writeback->changes);
}

static bool add_change(Writeback *writeback, const Tuned *tuned, Error *error) {
    const char *path = writeback->config.path;
    const Setting *setting = &tuned->setting;
    const Switched *switched = switch_of(writeback, tuned);
    const char *declared = scene_declared_controller(writeback->before, tuned->camera);
    if (switched && declared[0] && !text_equal(switched->controller, declared))
        return error_at(error, path, 0,
                        "cannot save %s: it is for camera.%s, and the file makes %s", setting->name,
                        switched->controller,
                        find_knob(writeback->before, tuned->camera, "camera.fov", NULL)->callee);

    // A camera that follows a character starts wherever that is.
    const Knob *knob = find_knob(writeback->before, tuned->camera, setting->name, NULL);
    if (writeback->is_start && knob && knob->has_live_target) return true;

    Change *change = new_change(writeback, tuned->camera, setting->name, error);
    if (!change || !option_parse(change->knob.option, setting->value, &change->knob.value, error))
        return error_locate(error, path, 0);

    Color named;
    if (change->knob.option->type == OPTION_COLOR &&
        color_parse(setting->value, &named, IGNORE_ERROR))
        text_format(change->text, sizeof change->text, "\"%s\"", setting->value);
    else
        option_format(change->knob.option, change->knob.value, change->text);
    return true;
}

static void add_line_to_paste(const Writeback *writeback, WritebackRefusal *refusal,
                              const char *name, const char *value) {
    const Knob *knob = writeback->before ? scene_find_knob(writeback->before, name, NULL) : NULL;
    const char *option = text_after_last(name, '.');
    if ((knob && knob->kind != KNOB_TUNE) || text_starts_with(name, "camera.") ||
        (text_starts_with(name, "light") && option != name)) {
        text_append(refusal->text, sizeof refusal->text, "%s = %s, -- %.*s\n", option, value,
                    (int)(option - name - 1), name);
        return;
    }
    text_append(refusal->text, sizeof refusal->text, "tune(");
    text_append_lua_string(refusal->text, sizeof refusal->text, name, '"');
    text_append(refusal->text, sizeof refusal->text, ", %s)\n", value);
}

static bool begin(Writeback *writeback, Error *error) {
    writeback->before = scene_start(&writeback->config, NULL, error);
    if (!writeback->before) return false;
    size_t size;
    const char *bytes = scene_source(writeback->before, &size);
    writeback->original = draft_of(bytes, size);
    writeback->draft = draft_of(bytes, size);

    const Tuned *values = writeback->tuning->values;
    for (int i = 0; writeback->before && i < arrlen(values); i++) {
        const Knob *knob =
            find_knob(writeback->before, values[i].camera, values[i].setting.name, NULL);
        if (!knob || knob->site.file) continue;
        knob_call_add(writeback->before, &writeback->draft, knob);
        scene_free(writeback->before);
        writeback->before = open_draft(writeback, error);
    }
    return writeback->before != NULL;
}

static bool save(Writeback *writeback, WritebackRefusal *refusal) {
    const Tuned *values = writeback->tuning->values;
    Error *error = &refusal->why;
    bool ok = begin(writeback, error);
    for (int i = 0; ok && i < arrlen(values); i++) ok = add_change(writeback, &values[i], error);
    if (!ok) {
        // Only values from a running scene are known to be valid Lua.
        for (int i = 0; writeback->config.source && i < arrlen(values); i++)
            add_line_to_paste(writeback, refusal, values[i].setting.name, values[i].setting.value);
        return false;
    }
    for (int i = 0; i < arrlen(writeback->changes); i++)
        add_line_to_paste(writeback, refusal, writeback->changes[i].knob.name,
                          writeback->changes[i].text);
    return write_draft(writeback, error) && confirm_draft(writeback, error) &&
           confirm_poses(writeback, error) && replace_file(writeback, error);
}

bool writeback_save(const SceneConfig *config, const Tuning *values, bool is_start, Draft *written,
                    WritebackRefusal *refusal) {
    Writeback writeback = {.config = *config, .tuning = values, .is_start = is_start};
    writeback.config.setting_count = 0;
    writeback.config.host.print = scene_ignore_print;
    refusal->text[0] = '\0';
    bool ok = save(&writeback, refusal);
    if (ok && written) draft_assign(written, draft_text(&writeback.draft));
    for (int i = 0; i < arrlen(writeback.changes); i++) scene_free(writeback.changes[i].tune_scene);
    arrfree(writeback.changes);
    free(writeback.draft.bytes);
    free(writeback.original.bytes);
    scene_free(writeback.before);
    return ok;
}

bool writeback_values(const SceneConfig *config, const Tuning *tuning, WritebackRefusal *refusal) {
    return writeback_save(config, tuning, false, NULL, refusal);
}

static void add_rounded(Tuning *pose, const char *name, const Option *option, OptionValue value) {
    Vec3 v = value.vector;
    if (option->type == OPTION_NUMBER) value.number = thousandths(value.number);
    if (option->type == OPTION_POINT)
        value.vector = (Vec3){thousandths(v.x), thousandths(v.y), thousandths(v.z)};
    Setting setting;
    text_copy(setting.name, sizeof setting.name, name);
    option_format(option, value, setting.value);
    arrput(pose->values, ((Tuned){.setting = setting}));
}

void writeback_add_characters(Tuning *pose, Scene *scene) {
    int count;
    const Knob *knobs = scene_knobs(scene, &count);
    for (const Knob *knob = knobs; knob < knobs + count; knob++)
        if (knob->kind == KNOB_CHARACTER && knob->option->flags & OPTION_STATE &&
            !knob->site.repeated && !is_nearly_equal(knob->option, knob->value, knob->declared))
            add_rounded(pose, knob->name, knob->option, knob->value);
}

Tuning writeback_pose(const Camera *camera) {
    const Option *options[CAMERA_START_CAPACITY];
    int count = camera_start_options(camera, options);
    Tuning pose = {0};
    for (int i = 0; i < count; i++) {
        char name[KNOB_NAME_CAPACITY];
        text_format(name, sizeof name, "camera.%s", options[i]->name);
        add_rounded(&pose, name, options[i], option_get(options[i], camera));
    }
    Switched now = {0};
    text_copy(now.controller, sizeof now.controller, controller_name(camera->controller));
    arrput(pose.switches, now);
    return pose;
}
