#include "script/knobs.h"

#include "base/suggest.h"
#include "base/text.h"

typedef struct CountedCall {
    CallSite site;
    char maker[KNOB_NAME_CAPACITY];
} CountedCall;

static CountedCall *find_call(const Knobs *knobs, CallSite site, const char *maker) {
    for (int i = 0; i < arrlen(knobs->calls); i++) {
        CountedCall *call = &knobs->calls[i];
        if (call->site.line == site.line && call->site.file == site.file &&
            text_equal(call->maker, maker))
            return call;
    }
    return NULL;
}

void knobs_count_call(Knobs *knobs, CallSite site, const char *maker) {
    CountedCall *known = find_call(knobs, site, maker);
    if (known) {
        known->site.repeated = true;
        return;
    }
    CountedCall call = {.site = site};
    text_copy(call.maker, sizeof call.maker, maker);
    arrput(knobs->calls, call);
}

// Keeps the list in the order of the kinds.
static int insert(Knobs *knobs, const Knob *knob, KnobSource source) {
    int at = (int)arrlen(knobs->list);
    while (at > 0 && knobs->list[at - 1].kind > knob->kind) at--;
    arrins(knobs->list, at, *knob);
    arrins(knobs->sources, at, source);
    return at;
}

void knobs_add(Knobs *knobs, KnobSource source) {
    const Option *option;
    for (int i = 0; (option = options_at(source.table, i)); i++) {
        if (option->type == OPTION_CUSTOM || option->flags & OPTION_AT_CREATION) continue;
        Knob knob = {
            .kind = source.kind, .maker = source.maker, .option = option, .site = source.site};
        text_format(knob.name, sizeof knob.name, "%s.%s", source.prefix, option->name);
        knob.value = option_get(option, source.object);
        knob.declared = option_get(option, source.declared);
        insert(knobs, &knob, source);
    }
}

void knobs_borrow(Knobs *copy, const Knobs *knobs) {
    arrclear(copy->list);
    arrclear(copy->sources);
    arrclear(copy->calls);
    arrappend(copy->calls, knobs->calls, arrlenu(knobs->calls));
    for (int i = 0; i < arrlen(knobs->list); i++)
        if (knobs->list[i].kind != KNOB_CAMERA) insert(copy, &knobs->list[i], knobs->sources[i]);
}

void knobs_remove(Knobs *knobs, KnobKind kind) {
    for (int i = (int)arrlen(knobs->list) - 1; i >= 0; i--) {
        if (knobs->list[i].kind != kind) continue;
        arrdel(knobs->list, i);
        arrdel(knobs->sources, i);
    }
}

void knobs_refresh(Knobs *knobs) {
    for (int i = 0; i < arrlen(knobs->list); i++) {
        Knob *knob = &knobs->list[i];
        const KnobSource *source = &knobs->sources[i];
        knob->value = option_get(knob->option, source->object);
        if (knob->kind == KNOB_TUNE) {
            const Tune *tune = source->object;
            knob->reloads = tune->read_while_loading;
            knob->site.repeated = tune->repeated;
        } else {
            const CountedCall *call = find_call(knobs, knob->site, knob->maker);
            knob->site.repeated |= call && call->site.repeated;
        }
    }
}

int knobs_find(const Knobs *knobs, const char *name, Error *error) {
    for (int i = 0; i < arrlen(knobs->list); i++) {
        if (text_equal(knobs->list[i].name, name)) return i;
    }
    if (!error) return -1;
    char prefixed[2 * KNOB_NAME_CAPACITY];
    text_format(prefixed, sizeof prefixed, "camera.%s", name);
    Suggestion suggestion =
        suggestion_for(knobs_find(knobs, prefixed, NULL) >= 0 ? prefixed : name);
    for (int i = 0; i < arrlen(knobs->list); i++)
        suggestion_offer(&suggestion, knobs->list[i].name);
    error_set(error, "the scene has no value '%s' to set%s", name, suggestion_hint(&suggestion));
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
    Error unfit;
    return old->option.type == knob->option->type &&
           option_equal(knob->option, old->option.initial, knob->declared) &&
           knobs_set(knobs, index, old->value, &unfit);
}

bool knobs_add_tune(Knobs *knobs, Tune *tune, Error *error) {
    arrput(knobs->tunes, tune);
    tune->option.offset = offsetof(Tune, value);
    Knob knob = {.kind = KNOB_TUNE,
                 .maker = "tune",
                 .option = &tune->option,
                 .value = tune->value,
                 .declared = tune->value,
                 .inherited = tune->inherited,
                 .site = tune->site};
    text_copy(knob.name, sizeof knob.name, tune->option.name);
    KnobSource source = {.kind = KNOB_TUNE, .object = tune};
    int index = knobs_find(knobs, knob.name, NULL);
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

unsigned knobs_setting_roles(const Knobs *knobs) {
    unsigned roles = 0;
    for (int i = 0; i < arrlen(knobs->settings); i++) {
        int index = knobs_find(knobs, knobs->settings[i].name, NULL);
        if (index >= 0) roles |= knobs->list[index].option->role;
    }
    return roles;
}

static bool apply_all(Knobs *knobs, unsigned flags, Error *error) {
    bool ok = true;
    for (int i = 0; i < arrlen(knobs->settings); i++) {
        int index = knobs_find(knobs, knobs->settings[i].name, NULL);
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
        for (int k = 0; k < arrlen(tune->texts); k++) free(tune->texts[k]);
        arrfree(tune->texts);
        free(tune);
    }
    arrfree(knobs->tunes);
    arrfree(knobs->list);
    arrfree(knobs->sources);
    arrfree(knobs->calls);
    arrfree(knobs->settings);
}
