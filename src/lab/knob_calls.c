#include "lab/knob_calls.h"

#include "base/text.h"

#include <string.h>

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
    const char *dot = strrchr(knob->maker, '.');
    if (span_is(text, call.name, dot ? dot + 1 : knob->maker)) return SAME_MAKER;
    const char *callee = text.bytes + call.callee.start;
    bool is_something_else =
        span_is(text, call.callee, "scene") || span_is(text, call.callee, "vec3") ||
        text_starts_with(callee, "camera.") || text_starts_with(callee, "light.");
    return is_something_else ? UNLIKE : COULD_BE_ALIAS;
}

// How many calls in the whole text are `callee`'s, with `tune_name` first unless that is NULL.
static int count_calls(LuaText text, const char *callee, const char *tune_name, Call *last) {
    Call *calls = scan_calls(text, 0);
    int count = 0;
    for (int i = 0; i < arrlen(calls); i++) {
        if (!span_is(text, calls[i].callee, callee) ||
            (tune_name && !names_tune(text, calls[i], tune_name)))
            continue;
        *last = calls[i];
        count++;
    }
    arrfree(calls);
    return count;
}

static bool find_on_line(LuaText text, const Knob *knob, size_t *open, Error *error) {
    Call *calls = scan_calls(text, knob->site.line);
    Likeness best = UNLIKE;
    int count = 0;
    for (int i = 0; i < arrlen(calls); i++) {
        Likeness found = likeness(text, calls[i], knob);
        if (found < best) continue;
        count = found > best ? 1 : count + 1;
        best = found;
        *open = calls[i].open;
    }
    arrfree(calls);
    if (best == UNLIKE) return error_set(error, "no plain %s call is on this line", knob->maker);
    if (count > 1) return error_set(error, "more than one call on this line could be the one");
    if (knob->site.repeated && best != SAME_TUNE)
        return error_set(error, "this call runs more than once, so others would change with it");
    return true;
}

bool knob_call_find(const Scene *scene, LuaText text, const Knob *knob, size_t *open,
                    Error *error) {
    if (!knob->site.file)
        return error_set(error, "the scene has no %s call to put it in", knob->maker);
    if (!text_equal(knob->site.file, scene_path(scene)))
        return error_set(error, "it is declared in this module, not in the scene's own file");
    Call last;
    if (knob->kind == KNOB_TUNE && count_calls(text, "tune", knob->name, &last) > 1)
        return error_set(error, "more than one call gives it a value; read it in one place");
    return find_on_line(text, knob, open, error);
}

void knob_call_add(Scene *scene, Draft *draft, const Knob *knob) {
    KnobKind kind = knob->kind;
    char call[512], value[OPTION_TEXT_CAPACITY];
    text_format(call, sizeof call, "%s {", knob->maker);
    const char *joint = " ";
    int count;
    const Knob *knobs = scene_knobs(scene, &count);
    for (const Knob *each = knobs; each < knobs + count; each++) {
        const Option *option = each->option;
        if (each->kind != kind || option_equal(option, each->declared, option->initial) ||
            (kind == KNOB_CAMERA && camera_start_excludes(scene_camera(scene), option->name)))
            continue;
        text_append(call, sizeof call, "%s%s = %s", joint, option->name,
                    option_format(option, each->declared, value));
        joint = ", ";
    }
    text_append(call, sizeof call, text_equal(joint, " ") ? "}" : " }");

    Call declaration;
    Error unused;
    if (count_calls(draft_text(draft), "scene", NULL, &declaration) == 1)
        edit_option(draft, declaration.open, kind == KNOB_CAMERA ? "camera" : "light", call,
                    &unused);
}

Scene *knob_call_run_alone(const SceneConfig *config, LuaText text, const char *name) {
    Call call;
    ItemList arguments;
    if (count_calls(text, "tune", name, &call) == 0 || !scan_items(text, call.open, &arguments))
        return NULL;
    arrfree(arguments.items);

    Draft blanked = draft_of(text.bytes, arguments.close + 1);
    for (char *c = blanked.bytes; c < blanked.bytes + call.callee.start; c++)
        if (*c != '\n' && *c != '\r') *c = ' ';
    SceneConfig alone = *config;
    alone.source = blanked.bytes;
    alone.source_size = blanked.size;
    alone.undeclared = true;
    alone.state = NULL;
    Error unused;
    Scene *scene = scene_open(&alone, &unused);
    free(blanked.bytes);
    return scene;
}
