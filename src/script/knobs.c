#include "script/knobs.h"

#include "base/suggest.h"
#include "base/text.h"
#include "camera/camera.h"

#include <string.h>

enum { ASSIGNMENT_LIMIT = 256 };

typedef struct CountedCall {
    CallSite site;
    char callee[KNOB_NAME_CAPACITY];
} CountedCall;

static CountedCall *find_call(const Knobs *knobs, CallSite site, const char *callee) {
    for (int i = 0; i < arrlen(knobs->calls); i++) {
        CountedCall *call = &knobs->calls[i];
        if (call->site.line == site.line && call->site.file == site.file &&
            text_equal(call->callee, callee))
            return call;
    }
    return NULL;
}

void knobs_count_call(Knobs *knobs, CallSite site, const char *callee) {
    CountedCall *known = find_call(knobs, site, callee);
    if (known) {
        known->site.repeated = true;
        return;
    }
    CountedCall call = {.site = site};
    text_copy(call.callee, sizeof call.callee, callee);
    arrput(knobs->calls, call);
}

static int insert(Knobs *knobs, const Knob *knob, KnobSource source) {
    int at = (int)arrlen(knobs->list);
    while (knobs->is_sorted && at > 0 && knobs->list[at - 1].kind > knob->kind) at--;
    arrins(knobs->list, at, *knob);
    arrins(knobs->sources, at, source);
    return at;
}

void knobs_sort(Knobs *knobs) {
    Knob *list = NULL;
    KnobSource *sources = NULL;
    for (KnobKind kind = KNOB_CAMERA; kind <= KNOB_TUNE; kind++) {
        for (int i = 0; i < arrlen(knobs->list); i++) {
            if (knobs->list[i].kind != kind) continue;
            arrput(list, knobs->list[i]);
            arrput(sources, knobs->sources[i]);
        }
    }
    arrfree(knobs->list);
    arrfree(knobs->sources);
    knobs->list = list;
    knobs->sources = sources;
    knobs->is_sorted = true;
}

static KnobRank rank_of(const Knob *knob, const KnobSource *source) {
    const Option *option = knob->option, *own = source->table->options;
    bool is_own = option >= own && option < own + source->table->count;
    // Every Lua controller is given `ortho_height`, whether or not it asks.
    bool is_param = is_own && source->has_params && !text_equal(option->name, "ortho_height");
    bool is_given = !option_equal(option, knob->declared, option->initial);
    if (option->flags & OPTION_STATE) return RANK_INHERITED;
    if (is_param || is_given || option->role == ROLE_DISTANCE) return RANK_CHOSEN;
    return is_own ? RANK_OWN : RANK_INHERITED;
}

void knobs_add(Knobs *knobs, KnobSource source) {
    const Option *option;
    for (int i = 0; (option = options_at(source.table, i)); i++) {
        if (option->type == OPTION_CUSTOM || option->flags & OPTION_AT_CREATION) continue;
        Knob knob = {.kind = source.kind,
                     .camera = source.camera,
                     .callee = source.callee,
                     .option = option,
                     .site = source.site};
        text_format(knob.name, sizeof knob.name, "%s.%s", source.prefix, option->name);
        knob.value = option_get(option, source.object);
        knob.declared = option_get(option, source.declared);
        knob.rank = rank_of(&knob, &source);
        insert(knobs, &knob, source);
    }
}

void knobs_remove_camera(Knobs *knobs, int camera) {
    for (int i = (int)arrlen(knobs->list) - 1; i >= 0; i--) {
        if (!knob_is_of_camera(&knobs->list[i]) || knobs->list[i].camera != camera) continue;
        arrdel(knobs->list, i);
        arrdel(knobs->sources, i);
    }
}

static Assignment *find_assignment(const Knobs *knobs, const void *object, const Option *option) {
    for (int i = 0; i < arrlen(knobs->assignments); i++) {
        Assignment *assignment = &knobs->assignments[i];
        if (assignment->object == object && assignment->option == option) return assignment;
    }
    return NULL;
}

Assignment *knobs_note_assignment(Knobs *knobs, const void *object, const Option *option) {
    Assignment *known = find_assignment(knobs, object, option);
    if (known) {
        known->repeats |= !known->is_recent;
        known->is_recent = true;
        return known;
    }
    if (arrlen(knobs->assignments) == ASSIGNMENT_LIMIT) return NULL;
    arrput(knobs->assignments, ((Assignment){object, option, .is_recent = true}));
    return &arrlast(knobs->assignments);
}

void knobs_begin_frame(Knobs *knobs) {
    for (ptrdiff_t i = arrlen(knobs->assignments) - 1; i >= 0; i--) {
        if (knobs->assignments[i].is_recent)
            knobs->assignments[i].is_recent = false;
        else
            arrdelswap(knobs->assignments, i);
    }
}

const Knob *knobs_refresh(Knobs *knobs, int index) {
    Knob *knob = &knobs->list[index];
    const KnobSource *source = &knobs->sources[index];
    knob->value = option_get(knob->option, source->object);
    if (knob->kind == KNOB_TUNE) {
        const Tune *tune = source->object;
        knob->reloads = tune->read_while_loading;
        knob->site.repeated = tune->repeated;
        return knob;
    }
    const CountedCall *call = find_call(knobs, knob->site, knob->callee);
    knob->site.repeated |= call && call->site.repeated;
    knob->has_live_target = source->target && target_is_live(source->target) &&
                            text_equal(knob->option->name, "target");
    const Assignment *assignment = find_assignment(knobs, source->object, knob->option);
    knob->driver = knob->has_live_target ? knob->site : (CallSite){0};
    if (assignment && assignment->is_recent && assignment->repeats) knob->driver = assignment->site;
    return knob;
}

static int find_by_name(const Knobs *knobs, const char *name) {
    for (int i = 0; i < arrlen(knobs->list); i++)
        if (text_equal(knobs->list[i].name, name)) return i;
    return -1;
}

// `suffix` is such as ".fov" or ".frame.lag".
static int find_of_camera(const Knobs *knobs, int camera, const char *suffix) {
    for (int i = 0; i < arrlen(knobs->list); i++) {
        const Knob *knob = &knobs->list[i];
        if (knob_is_of_camera(knob) && knob->camera == camera &&
            text_equal(strchr(knob->name, '.'), suffix))
            return i;
    }
    return -1;
}

// The 2 of "camera2.fov"; 0 for a name of any other form.
static int camera_number_in(const char *name) {
    if (!text_starts_with(name, "camera")) return 0;
    const char *number = name + strlen("camera");
    size_t digits = strspn(number, "0123456789");
    return digits < 9 && number[digits] == '.' ? atoi(number) : 0;
}

static int find_index(const Knobs *knobs, int camera, const char *name) {
    if (text_starts_with(name, "camera.")) return find_of_camera(knobs, camera, strchr(name, '.'));
    int index = find_by_name(knobs, name), number = camera_number_in(name);
    return index < 0 && number > 0 ? find_of_camera(knobs, number, strchr(name, '.')) : index;
}

// Writes what was probably meant: the camera's own name in place of "camera", or of no prefix.
static void add_camera_name(const Knobs *knobs, int camera, const char *name, char *meant,
                            size_t capacity) {
    bool has_prefix = text_starts_with(name, "camera.");
    const char *option = has_prefix ? name + strlen("camera.") : name;
    int eye = find_index(knobs, camera, "camera.eye");
    const char *owner = eye < 0 ? "camera" : knobs->list[eye].name;
    text_format(meant, capacity, "%.*s.%s", (int)strcspn(owner, "."), owner, option);
    if (!has_prefix && find_index(knobs, camera, meant) < 0) text_copy(meant, capacity, name);
}

int knobs_find(const Knobs *knobs, int camera, const char *name, Error *error) {
    if (camera == 0) camera = knobs->active_camera;
    int index = find_index(knobs, camera, name);
    if (index >= 0 || !error) return index;
    char meant[2 * KNOB_NAME_CAPACITY];
    add_camera_name(knobs, camera, name, meant, sizeof meant);
    Suggestion suggestion = suggestion_for(meant);
    char(*names)[KNOB_NAME_CAPACITY] = memory_new(arrlenu(knobs->list) + 1, sizeof *names);
    for (int i = 0; i < arrlen(knobs->list); i++)
        suggestion_offer(&suggestion, knob_setting_name(&knobs->list[i], camera, names[i]));
    error_set(error, "the scene has no value '%s' to set%s", name, suggestion_hint(&suggestion));
    free(names);
    return -1;
}

bool knobs_set(Knobs *knobs, int index, OptionValue value, Error *error) {
    const KnobSource *source = &knobs->sources[index];
    const Option *option = knobs->list[index].option;
    if (!option_check(option, value, error)) return false;
    if (source->set) return source->set(source->object, option, value, error);
    option_put(option, source->object, value);
    return true;
}

static bool apply(Knobs *knobs, int index, const Setting *setting, Error *error) {
    OptionValue value;
    if (option_parse(knobs->list[index].option, setting->value, &value, error) &&
        knobs_set(knobs, index, value, error))
        return true;
    return error_set(error, "cannot set %s=%s: %s", setting->name, setting->value, error->message);
}

// True if the tune has taken over the inherited one's value, which may be newer than the settings.
static bool replace_inherited(Knobs *knobs, int index, const Knob *knob, KnobSource source) {
    const Tune *old = knobs->sources[index].object;
    knobs->list[index] = *knob;
    knobs->sources[index] = source;
    return old->option.type == knob->option->type &&
           option_equal(knob->option, old->option.initial, knob->declared) &&
           knobs_set(knobs, index, old->value, IGNORE_ERROR);
}

bool knobs_add_tune(Knobs *knobs, Tune *tune, Error *error) {
    arrput(knobs->tunes, tune);
    tune->option.offset = offsetof(Tune, value);
    Knob knob = {.kind = KNOB_TUNE,
                 .callee = "tune",
                 .option = &tune->option,
                 .value = tune->value,
                 .declared = tune->value,
                 .inherited = tune->inherited,
                 .site = tune->site};
    text_copy(knob.name, sizeof knob.name, tune->option.name);
    KnobSource source = {.kind = KNOB_TUNE, .object = tune};
    int index = find_by_name(knobs, knob.name);
    if (index >= 0 && knobs->list[index].kind != KNOB_TUNE)
        return error_set(error, "tune '%s': that name belongs to the %s on line %d", knob.name,
                         knobs->list[index].callee, knobs->list[index].site.line);
    if (index < 0)
        index = insert(knobs, &knob, source);
    else if (replace_inherited(knobs, index, &knob, source))
        return true;
    for (int i = 0; i < arrlen(knobs->settings); i++) {
        const Setting *setting = &knobs->settings[i];
        if (text_equal(setting->name, knob.name) && !apply(knobs, index, setting, error) &&
            !knobs->lenient)
            return false;
    }
    return true;
}

unsigned knobs_setting_roles(const Knobs *knobs, int camera) {
    unsigned roles = 0;
    for (int i = 0; i < arrlen(knobs->settings); i++) {
        int index = knobs_find(knobs, 0, knobs->settings[i].name, NULL);
        if (index >= 0 && knobs->list[index].kind == KNOB_CAMERA &&
            knobs->list[index].camera == camera)
            roles |= knobs->list[index].option->role;
    }
    return roles;
}

static bool apply_all(Knobs *knobs, unsigned flags, Error *error) {
    bool ok = true;
    for (int i = 0; i < arrlen(knobs->settings); i++) {
        int index = knobs_find(knobs, 0, knobs->settings[i].name, NULL);
        if (index >= 0 && knobs->list[index].kind != KNOB_TUNE &&
            (knobs->list[index].option->flags & flags) == flags)
            ok &= apply(knobs, index, &knobs->settings[i], error);
    }
    return ok;
}

bool knobs_apply_settings(Knobs *knobs, unsigned flags, Error *error) {
    if (apply_all(knobs, flags, error)) return true;
    // One setting may have been waiting for a later one, as a near plane does for the far one.
    return apply_all(knobs, flags, error) || knobs->lenient;
}

void knobs_free(Knobs *knobs) {
    for (int i = 0; i < arrlen(knobs->tunes); i++) {
        Tune *tune = knobs->tunes[i];
        text_list_free(tune->texts);
        free(tune);
    }
    arrfree(knobs->tunes);
    arrfree(knobs->list);
    arrfree(knobs->sources);
    arrfree(knobs->calls);
    arrfree(knobs->settings);
    arrfree(knobs->assignments);
}
