// tune: a value of the script's own that the panel and --set can change.
#include "script/api/tune.h"

#include "base/text.h"
#include "script/api/names.h"

enum { TUNE_LIMIT = 1000, CHOICE_LENGTH_LIMIT = 64 };

static const char tunes_key; // In the registry: each Tune by its name.

typedef struct TuneOptions {
    Range range;
    bool integer, logarithmic;
} TuneOptions;

static const Option tune_options[] = {
    {"min", OPTION_NUMBER, offsetof(TuneOptions, range.min), .flags = OPTION_NO_DEFAULT,
     .help = "The least that a number may be."},
    {"max", OPTION_NUMBER, offsetof(TuneOptions, range.max), .flags = OPTION_NO_DEFAULT,
     .help = "The most that it may be."},
    {"integer", OPTION_BOOLEAN, offsetof(TuneOptions, integer),
     .help = "Allows only whole numbers."},
    {"logarithmic", OPTION_BOOLEAN, offsetof(TuneOptions, logarithmic),
     .help = "The slider moves by factors; `min` must be above 0."},
    {"choices", OPTION_CUSTOM, .lua_type = "string[]", .help = "The words that it may be."},
    {"unit", OPTION_CUSTOM, .lua_type = "string", .help = "Shown after the value."},
    {"doc", OPTION_CUSTOM, .lua_type = "string", .help = "One line of help."},
};

static const OptionTable tune_table = {
    .name = "tune",
    .help =
        "Gives a value that the panel can change: a slider for a number, a checkbox for a "
        "boolean, a picker for a colour, or a list of `choices`. Read while loading, it runs the "
        "file again when it changes; read only in callbacks, it changes at once. A later call "
        "needs only the name.",
    .options = tune_options,
    .count = COUNT_OF(tune_options),
};

static void read_choices(lua_State *L, int slot, const char *choices[TUNE_CHOICE_LIMIT + 1]) {
    lua_Unsigned count = lua_istable(L, slot) ? lua_rawlen(L, slot) : 0;
    if (count == 0 || count > TUNE_CHOICE_LIMIT)
        options_refuse(L, slot, "choices", "a list of 1 to 256 words");
    for (int i = 0; i < (int)count; i++) {
        if (lua_rawgeti(L, slot, i + 1) != LUA_TSTRING || lua_rawlen(L, -1) > CHOICE_LENGTH_LIMIT)
            options_refuse(L, -1, "choices", "words of up to 64 bytes");
        choices[i] = lua_tostring(L, -1);
        lua_pop(L, 1);
    }
    choices[count] = NULL;
}

// A slider needs both ends, even if the script gave no `min` or `max`.
static Range slider_around(Range range, double value) {
    double reach = value == 0 ? 1 : 2 * fabs(value);
    if (isinf(range.min)) range.min = fmin(value, range.max) > 0 ? 0 : fmin(value, 0) - reach / 2;
    if (isinf(range.max)) range.max = fmax(value, range.min) + reach;
    return range;
}

static void describe_number(lua_State *L, const TuneOptions *options, Option *option) {
    if (options->range.min >= options->range.max)
        script_fail(L, "'%s': min must be below max", option->name);
    if (options->logarithmic && options->range.min <= 0)
        script_fail(L, "'%s': a logarithmic slider needs a min above 0", option->name);
    option->type = options->integer ? OPTION_INTEGER : OPTION_NUMBER;
    if (isfinite(options->range.min) || isfinite(options->range.max))
        option->range = options->range;
    option->slider = slider_around(options->range, lua_tonumber(L, TUNE_DEFAULT));
    option->flags = options->logarithmic ? OPTION_LOGARITHMIC : 0;
}

Option tune_describe(lua_State *L, const char *choices[TUNE_CHOICE_LIMIT + 1]) {
    TuneOptions options = {.range = {-INFINITY, INFINITY}};
    Given given;
    if (lua_type(L, TUNE_OPTIONS) == LUA_TNUMBER)
        script_fail(L,
                    "tune's range goes in a table, as in tune(\"size\", 2, { min = 1, max = 5 })");
    options_read(L, TUNE_OPTIONS, &tune_table, &options, &given);
    Option option = {.name = lua_tostring(L, TUNE_NAME),
                     .type = OPTION_COLOR,
                     .unit = given_string(L, &given, "unit", ""),
                     .help = given_string(L, &given, "doc", "")};
    int type = lua_type(L, TUNE_DEFAULT);
    if (given_has(&given, "choices")) {
        read_choices(L, given_slot(&given, "choices"), choices);
        option.type = OPTION_CHOICE;
        option.choices = choices;
    } else if (type == LUA_TNUMBER) {
        describe_number(L, &options, &option);
    } else if (type == LUA_TBOOLEAN) {
        option.type = OPTION_BOOLEAN;
    } else if (api_test(L, TUNE_DEFAULT, &vec3_type)) {
        option.type = OPTION_POINT;
        option.slider = (Range){-10, 10};
    } else if (type != LUA_TSTRING && type != LUA_TTABLE) {
        script_refuse(L, TUNE_DEFAULT,
                      "a default: a number, a boolean, a colour or one of `choices`");
    }
    option.initial = check_option(L, TUNE_DEFAULT, &option);
    return option;
}

static const char *own_text(Tune *tune, const char *text) {
    arrput(tune->texts, text ? text_clone(text) : NULL);
    return arrlast(tune->texts);
}

static Tune *tune_new(Option option) {
    Tune *tune = memory_new(1, sizeof *tune);
    for (int i = 0; option.choices && option.choices[i]; i++) own_text(tune, option.choices[i]);
    own_text(tune, NULL);
    option.name = own_text(tune, option.name);
    option.unit = option.unit && option.unit[0] ? own_text(tune, option.unit) : NULL;
    option.help = own_text(tune, option.help);
    if (option.choices) option.choices = (const char *const *)tune->texts;
    tune->option = option;
    tune->value = option.initial;
    return tune;
}

static int count_tunes(const Knobs *knobs, bool inherited) {
    int count = 0;
    for (int i = 0; i < arrlen(knobs->tunes); i++) count += knobs->tunes[i]->inherited == inherited;
    return count;
}

void tune_inherit_all(Scene *scene, const Scene *earlier) {
    for (int i = 0; i < arrlen(earlier->knobs.list); i++) {
        const Knob *knob = &earlier->knobs.list[i];
        if (knob->kind != KNOB_TUNE || count_tunes(&scene->knobs, true) == TUNE_LIMIT ||
            knobs_find(&scene->knobs, 0, knob->name, NULL) >= 0)
            continue;
        Tune *tune = tune_new(*knob->option);
        tune->inherited = true;
        knobs_add_tune(&scene->knobs, tune, IGNORE_ERROR);
    }
}

static void check_name(lua_State *L, const char *name) {
    if (strchr(name, '.') && name_is_reserved(name))
        script_fail(L, "tune '%s': such names belong to the camera and the lights", name);
    if (!name[0] || strlen(name) >= KNOB_NAME_CAPACITY || strpbrk(name, "=\r\n"))
        script_refuse(L, TUNE_NAME, "a name of 1 to 127 bytes on one line, with no = in it");
    if (count_tunes(&script_scene(L)->knobs, false) == TUNE_LIMIT)
        script_fail(L, "too many tunes: the limit is %d", TUNE_LIMIT);
}

static Tune *declare(lua_State *L, int tunes) {
    check_name(L, lua_tostring(L, TUNE_NAME));
    const char *choices[TUNE_CHOICE_LIMIT + 1];
    Tune *tune = tune_new(tune_describe(L, choices));
    tune->whole = lua_isinteger(L, TUNE_DEFAULT);
    tune->site = script_call_site(L);
    Error error;
    bool ok = knobs_add_tune(&script_scene(L)->knobs, tune, &error);
    lua_pushlightuserdata(L, tune);
    lua_setfield(L, tunes, tune->option.name);
    if (!ok) script_raise(L, &error);
    return tune;
}

static int read_tune(lua_State *L) {
    const Scene *scene = script_scene(L);
    check_string(L, TUNE_NAME);
    lua_settop(L, TUNE_OPTIONS);
    int tunes = script_push_registry_table(L, &tunes_key);
    push_entry(L, tunes, TUNE_NAME);
    Tune *tune = lua_touserdata(L, -1);
    if (!tune) {
        tune = declare(L, tunes);
    } else if (!scene->stepped && !lua_isnil(L, TUNE_DEFAULT)) {
        CallSite site = script_call_site(L);
        tune->repeated |= site.file != tune->site.file || site.line != tune->site.line;
    }
    tune->read_while_loading |= scene->phase == PHASE_LOADING;

    lua_Integer whole;
    if (tune->whole && tune->option.type == OPTION_NUMBER &&
        tune->value.number == floor(tune->value.number) &&
        lua_numbertointeger(tune->value.number, &whole))
        lua_pushinteger(L, whole);
    else
        push_option(L, &tune->option, tune->value);
    return 1;
}

static const ApiFunction functions[] = {
    {"tune", read_tune,
     "(name: string, default?: number|boolean|Color|vec3, options?: Options): any",
     .options = &tune_table},
    {0},
};

const ApiArea tune_area = {
    .title = "Tuning",
    .help = "The options of the active camera and of the lights are in the panel already. `tune` "
            "adds a value of your own, which `--set NAME=VALUE` also reaches.",
    .functions = functions,
};
