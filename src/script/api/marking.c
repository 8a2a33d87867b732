#include "script/api/marking.h"

#include "base/text.h"
#include "edit/lua/lua_scan.h"
#include "script/api/areas.h"
#include "script/api/options.h"
#include "script/sandbox/guard.h"
#include "system/path.h"

static const char marking_key; // Its address finds the Marking's userdata in the registry.

static const Option options[] = {
    {"title", OPTION_CUSTOM, .lua_type = "string", .help = "The heading of the feedback pages."},
    {"tests", OPTION_CUSTOM, .lua_type = "table<string, number>",
     .help = "The camera tests to run, by name, with the points for each. By default all run, for "
             "no points."},
    {"built_in",
     OPTION_BOOLEAN,
     offsetof(Marking, built_in),
     {.boolean = true},
     .help = "Whether a submission may use a built-in controller other than `camera.fixed`."},
    {"must_move", OPTION_BOOLEAN, offsetof(Marking, must_move),
     .help = "Fails the camera tests of a camera that ignores the controls that they try."},
    {"withhold", OPTION_CUSTOM, .lua_type = "string[]",
     .help = "Functions that a submission may not call, such as `\"mat4.perspective\"` or "
             "`\"Camera:project\"`."},
};

const OptionTable marking_options = {
    .name = "marking",
    .help = "In the file of `--expect`: chooses and weighs the camera tests, and sets the rules.",
    .options = options,
    .count = COUNT_OF(options),
};

// ---- Withheld functions

static const ApiType *find_type(const char *name) {
    for (const ApiArea *const *area = api_areas; *area; area++)
        for (const ApiType *const *type = (*area)->types; type && *type; type++)
            if ((*type)->methods && text_equal((*type)->name, name)) return *type;
    return NULL;
}

// Pushes the table that holds a function, and returns its key there; NULL if there is none.
static const char *push_holder(lua_State *L, const char *name) {
    size_t length = strcspn(name, ".:");
    const char *key = name[length] ? name + length + 1 : name;
    const char *owner = lua_pushlstring(L, name, length);
    if (name[length] == ':') {
        const ApiType *type = find_type(owner);
        if (!type) return NULL;
        lua_rawgetp(L, LUA_REGISTRYINDEX, type->tag ? type->tag : type);
        lua_getfield(L, -1, "__index");
        lua_getupvalue(L, -1, 1); // Its table of methods: see ApiType.
    } else {
        lua_pushglobaltable(L);
        lua_pushvalue(L, -2);
        if (name[length])
            lua_rawget(L, -2);
        else
            lua_pop(L, 1);
    }
    return lua_istable(L, -1) ? key : NULL;
}

static int refuse_withheld(lua_State *L) {
    script_fail(L, "this assignment does not allow %s", lua_tostring(L, lua_upvalueindex(1)));
}

void marking_withhold(lua_State *L, const Restrictions *restrictions) {
    for (int i = 0, top = lua_gettop(L); restrictions && i < arrlen(restrictions->withheld); i++) {
        const char *name = restrictions->withheld[i].text;
        const char *key = push_holder(L, name);
        if (!key) continue; // Its whole table has been withheld.
        lua_pushstring(L, key);
        lua_pushstring(L, name);
        lua_pushcclosure(L, refuse_withheld, 1);
        lua_rawset(L, -3);
        lua_settop(L, top);
    }
}

static bool is_function_name(lua_State *L, const char *name) {
    for (const ApiArea *const *area = api_areas; *area; area++)
        for (const ApiFunction *function = (*area)->functions; function && function->name;
             function++)
            if (text_equal(function->name, name)) return true;
    int top = lua_gettop(L);
    const char *key = strchr(name, ':') ? push_holder(L, name) : NULL;
    bool is_method = key && lua_getfield(L, -1, key) == LUA_TFUNCTION;
    lua_settop(L, top);
    return is_method;
}

// ---- The declaration

static void read_withheld(lua_State *L, int list, Marking *marking) {
    if (!is_list(L, list) || lua_rawlen(L, list) > WITHHELD_LIMIT)
        options_refuse(L, list, "withhold", "a list of up to 64 names of functions");
    for (; lua_rawgeti(L, list, marking->withheld_count + 1) != LUA_TNIL; lua_pop(L, 1)) {
        if (!lua_isstring(L, -1) || !is_function_name(L, lua_tostring(L, -1)))
            options_refuse(L, lua_gettop(L), "withhold",
                           "names from the reference, such as \"mat4.perspective\" or "
                           "\"Camera:project\"");
        FunctionName *name = &marking->withheld[marking->withheld_count++];
        text_copy(name->text, sizeof name->text, lua_tostring(L, -1));
    }
}

static void read_tests(lua_State *L, int table, Marking *marking) {
    static const Option points = {"tests", OPTION_NUMBER, .range = {0, POINTS_LIMIT}};
    const char *wanted = "camera tests and their points, such as { [\"frame rate\"] = 2 }";
    if (!lua_istable(L, table)) options_refuse(L, table, "tests", wanted);
    marking->chooses_tests = true;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        if (lua_type(L, -2) != LUA_TSTRING || marking->test_count == MARKING_TEST_LIMIT)
            options_refuse(L, table, "tests", wanted);
        TestPoints *test = &marking->tests[marking->test_count++];
        text_copy(test->name, sizeof test->name, lua_tostring(L, -2));
        test->points = check_option(L, lua_gettop(L), &points).number;
    }
}

int marking_declare(lua_State *L) {
    if (script_scene(L)->phase != PHASE_LOADING)
        script_fail(L, "marking{} belongs at the top level of a file, not in a callback");
    Marking marking = {.line = script_call_site(L).line};
    Given given;
    options_reset(&marking_options, &marking);
    options_read(L, 1, &marking_options, &marking, &given);
    text_copy(marking.title, sizeof marking.title, given_string(L, &given, "title", ""));
    if (given_has(&given, "tests")) read_tests(L, given_slot(&given, "tests"), &marking);
    if (given_has(&given, "withhold")) read_withheld(L, given_slot(&given, "withhold"), &marking);

    if (lua_rawgetp(L, LUA_REGISTRYINDEX, &marking_key) != LUA_TNIL)
        script_fail(L, "marking{} has been called already; a file has one");
    *(Marking *)lua_newuserdatauv(L, sizeof marking, 0) = marking;
    lua_rawsetp(L, LUA_REGISTRYINDEX, &marking_key);
    return 0;
}

static void copy_marking(lua_State *L, void *marking) {
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, &marking_key) != LUA_TNIL)
        *(Marking *)marking = *(const Marking *)lua_touserdata(L, -1);
}

Marking marking_of(Scene *marker) {
    Marking marking = {0};
    options_reset(&marking_options, &marking);
    script_protect(marker, copy_marking, &marking, IGNORE_ERROR);
    return marking;
}

// ---- The marker's files

static void find_named_files(Sources *sources, LuaText text) {
    for (Token token = scan_token(text, 0); token.kind != TOKEN_END;
         token = scan_token(text, token.span.end)) {
        bool requires = span_is(text, token.span, "require");
        if (!requires && !span_is(text, token.span, "read")) continue;
        char name[PATH_CAPACITY];
        if (!scan_string_argument(text, token, name, sizeof name)) continue;
        if (requires)
            sources_find_module(sources, name, &(Source){0}, IGNORE_ERROR);
        else
            sources_locate(sources, name, &(SourceFile){0}, IGNORE_ERROR);
    }
}

void marking_find_files(Scene *marker) {
    Sources *sources = &marker->sources;
    for (int i = 0; i < arrlen(sources->loaded); i++) {
        Source source = sources->loaded[i];
        if (i == 0 || path_has_extension(source.path, ".lua"))
            find_named_files(sources, (LuaText){source.bytes, source.size});
    }
}
