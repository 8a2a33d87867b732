#include "edit/knob_calls.h"

#include "base/text.h"

#include <string.h>

static bool names_tune(LuaText text, LuaCall call, const char *name) {
    LuaItemList arguments;
    if (!scan_items(text, call.open, &arguments)) return false;
    bool named = arrlen(arguments.items) > 0 &&
                 span_is(text, scan_string_contents(text, arguments.items[0].value), name);
    arrfree(arguments.items);
    return named;
}

// How surely a call is the one that declared a knob, weakest first.
typedef enum Match { NO_MATCH, COULD_BE_ALIAS, GIVEN_AS_CAMERA, SAME_CALLEE, SAME_TUNE } Match;

static bool follows_camera_key(LuaText text, LuaCall call) {
    size_t at = call.callee.start;
    while (at > 0 && strchr(" \t=", text.bytes[at - 1])) at--;
    return at >= strlen("camera") && span_is(text, (LuaSpan){at - strlen("camera"), at}, "camera");
}

// In `camera.controller { ... } { ... }` it is the second bracket that makes a camera. 0 if none.
static size_t second_bracket(LuaText text, LuaCall call) {
    LuaItemList definition;
    if (!scan_items(text, call.open, &definition)) return 0;
    arrfree(definition.items);
    LuaSpan next = scan_token(text, definition.close + 1).span;
    return span_is(text, next, "{") || span_is(text, next, "(") ? next.start : 0;
}

// The value of an option in the table at `open`; empty if it has none.
static LuaSpan option_value(LuaText text, size_t open, const char *name) {
    LuaItemList table;
    LuaSpan value = {0};
    if (!scan_items(text, open, &table)) return value;
    for (int i = 0; i < arrlen(table.items); i++)
        if (span_is(text, table.items[i].key, name)) value = table.items[i].value;
    arrfree(table.items);
    return value;
}

// The bracket that a call's options follow. A custom stage that is used as it stands has `params`.
static size_t options_bracket(LuaText text, LuaCall call) {
    bool is_stage = span_is(text, call.callee, "stage.custom");
    if (!is_stage && !span_is(text, call.callee, "camera.controller")) return call.open;
    size_t open = second_bracket(text, call);
    if (!open && is_stage) open = option_value(text, call.open, "params").start;
    return open && strchr("{(", text.bytes[open]) ? open : 0;
}

size_t knob_call_description(LuaText text, size_t open, const Knob *knob) {
    LuaSpan value = option_value(text, open, knob->option->name);
    LuaItemList parts;
    if (knob->kind != KNOB_STAGE || value.end == 0 || !scan_parts(text, value, &parts)) return 0;
    const LuaItem *items = parts.items;
    bool is_description = arrlen(items) > 0 && items[0].key.start == items[0].key.end &&
                          (arrlen(items) == 1 || items[1].key.start != items[1].key.end);
    arrfree(parts.items);
    return is_description ? parts.open : 0;
}

static Match rate_match(LuaText text, LuaCall call, const Knob *knob) {
    if (span_is(text, call.callee, "stage.custom")) {
        bool is_custom = knob->kind == KNOB_STAGE && !text_starts_with(knob->callee, "stage.");
        return is_custom && options_bracket(text, call) ? SAME_CALLEE : NO_MATCH;
    }
    if (knob->kind == KNOB_TUNE && names_tune(text, call, knob->name)) return SAME_TUNE;
    if (span_is(text, call.callee, "camera.controller"))
        return knob->kind == KNOB_CAMERA && second_bracket(text, call) ? GIVEN_AS_CAMERA : NO_MATCH;
    if (span_is(text, call.name, text_after_last(knob->callee, '.'))) return SAME_CALLEE;
    const char *callee = text.bytes + call.callee.start;
    bool is_something_else =
        span_is(text, call.callee, "scene") || span_is(text, call.callee, "vec3") ||
        text_starts_with(callee, "camera.") || text_starts_with(callee, "stage.") ||
        text_starts_with(callee, "light.") || text_starts_with(callee, "math.") ||
        span_is(text, call.callee, "tune");
    if (is_something_else) return NO_MATCH;
    return knob->kind == KNOB_CAMERA && follows_camera_key(text, call) ? GIVEN_AS_CAMERA
                                                                       : COULD_BE_ALIAS;
}

// How many calls in the whole text are `callee`'s, with `tune_name` first unless that is NULL.
static int count_calls(LuaText text, const char *callee, const char *tune_name, LuaCall *last) {
    LuaCall *calls = scan_calls(text, 0);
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

// True of a `tune` call that builds its name in a loop.
static bool line_makes_other_tunes(Scene *scene, const Knob *knob) {
    int count;
    const Knob *knobs = scene_knobs(scene, &count);
    for (int i = 0; knob->kind == KNOB_TUNE && i < count; i++)
        if (knobs[i].kind == KNOB_TUNE && knobs[i].site.line == knob->site.line &&
            text_equal(knobs[i].site.file, knob->site.file) &&
            !text_equal(knobs[i].name, knob->name))
            return true;
    return false;
}

static bool find_on_line(Scene *scene, LuaText text, const Knob *knob, size_t *open, Error *error) {
    LuaCall *calls = scan_calls(text, knob->site.line);
    Match best = NO_MATCH;
    int count = 0;
    for (int i = 0; i < arrlen(calls); i++) {
        Match found = rate_match(text, calls[i], knob);
        if (found < best) continue;
        count = found > best ? 1 : count + 1;
        best = found;
        *open = options_bracket(text, calls[i]);
    }
    arrfree(calls);
    if (best == NO_MATCH) return error_set(error, "no plain %s call is on this line", knob->callee);
    if (count > 1) return error_set(error, "more than one call on this line could be the one");
    if (best != SAME_TUNE && (knob->site.repeated || line_makes_other_tunes(scene, knob)))
        return error_set(error, "this call runs more than once, so others would change with it");
    return true;
}

bool knob_call_find(Scene *scene, LuaText text, const Knob *knob, size_t *open, Error *error) {
    if (!knob->site.file)
        return error_set(error, "the scene has no %s call to put it in", knob->callee);
    if (!text_equal(knob->site.file, scene_path(scene)))
        return error_set(error, "it is declared in this module, not in the scene's own file");
    LuaCall last;
    if (knob->kind == KNOB_TUNE && count_calls(text, "tune", knob->name, &last) > 1)
        return error_set(error, "more than one call gives it a value; read it in one place");
    return find_on_line(scene, text, knob, open, error);
}

void knob_call_add(Scene *scene, Draft *draft, const Knob *knob) {
    KnobKind kind = knob->kind;
    char call[512], value[OPTION_TEXT_CAPACITY];
    text_format(call, sizeof call, "%s {", knob->callee);
    const char *joint = " ";
    int count;
    const Knob *knobs = scene_knobs(scene, &count);
    for (const Knob *each = knobs; each < knobs + count; each++) {
        const Option *option = each->option;
        if (each->kind != kind || each->camera != knob->camera ||
            option_equal(option, each->declared, option->initial) ||
            (kind == KNOB_CAMERA && camera_start_excludes(scene_camera(scene), option)))
            continue;
        text_append(call, sizeof call, "%s%s = %s", joint, option->name,
                    option_format(option, each->declared, value));
        joint = ", ";
    }
    text_append(call, sizeof call, text_equal(joint, " ") ? "}" : " }");

    LuaCall declaration;
    if (count_calls(draft_text(draft), "scene", NULL, &declaration) == 1)
        edit_option(draft, declaration.open, kind == KNOB_CAMERA ? "camera" : "light", call,
                    IGNORE_ERROR);
}

Scene *knob_call_run_alone(const SceneConfig *config, LuaText text, const char *name) {
    LuaCall call;
    LuaItemList arguments;
    if (count_calls(text, "tune", name, &call) == 0 || !scan_items(text, call.open, &arguments))
        return NULL;
    arrfree(arguments.items);

    Draft only_call = draft_of(text.bytes, arguments.close + 1);
    for (char *c = only_call.bytes; c < only_call.bytes + call.callee.start; c++)
        if (*c != '\n' && *c != '\r') *c = ' ';
    SceneConfig alone = *config;
    alone.source = only_call.bytes;
    alone.source_size = only_call.size;
    alone.undeclared = true;
    alone.state = NULL;
    Scene *scene = scene_open(&alone, IGNORE_ERROR);
    free(only_call.bytes);
    return scene;
}
