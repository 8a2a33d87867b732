// Reading a global that was never assigned is an error, which tries to say what was meant.
#include "base/text.h"
#include "input/key.h"
#include "script/mentions.h"
#include "script/runtime.h"
#include "script/sandbox.h"

#include <ctype.h>
#include <lualib.h>
#include <string.h>

// What a newcomer from other Lua reaches for, and what to say.
static const struct {
    const char *name, *advice;
} absent_globals[] = {
    {"os", "a scene cannot reach the system; time() gives the scene's time"},
    {"io", "a scene cannot write files; read(\"file\") reads one, and print shows text"},
    {"debug", "a scene cannot look inside Lua"},
    {"package", "require(\"name\") loads Lua modules from the scene's folder"},
    {"dofile", "use require(\"name\")"},
    {"loadfile", "use require(\"name\")"},
    {"loadstring", "in Lua 5.4 it is load"},
    {"unpack", "in Lua 5.4 it is table.unpack"},
    {"love", "hand your functions to the scene, as in scene { update = update, draw = draw }"},
    {"lovr", "hand your functions to the scene, as in scene { update = update, draw = draw }"},
    {"True", "Lua writes true"},
    {"False", "Lua writes false"},
    {"None", "Lua writes nil"},
    {"null", "Lua writes nil"},
    {"NULL", "Lua writes nil"},
};

// In the registry: the globals that have had a value, which may since have become nil.
static const char assigned_key;

void sandbox_offer_keys(lua_State *L, int index, Suggestion *suggestion) {
    int table = lua_absindex(L, index);
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1))
        if (lua_type(L, -2) == LUA_TSTRING) suggestion_offer(suggestion, lua_tostring(L, -2));
}

// Offers the locals and upvalues of the function that read the global.
static void offer_locals(lua_State *L, Suggestion *suggestion) {
    lua_Debug call;
    if (!lua_getstack(L, 1, &call)) return;
    const char *name;
    for (int i = 1; (name = lua_getlocal(L, &call, i)); i++) {
        if (name[0] != '(') suggestion_offer(suggestion, name);
        lua_pop(L, 1);
    }
    lua_getinfo(L, "f", &call);
    for (int i = 1; (name = lua_getupvalue(L, -1, i)); i++) {
        suggestion_offer(suggestion, name);
        lua_pop(L, 1);
    }
}

static bool is_in_math(lua_State *L, const char *name) {
    lua_getfield(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    lua_getfield(L, -1, LUA_MATHLIBNAME);
    lua_pushstring(L, name);
    return lua_rawget(L, -2) != LUA_TNIL;
}

// A lone letter names a key too, but is more often a variable.
static bool is_unquoted_word(const char *name) {
    Error error;
    return color_parse(name, &(Color){0}, &error) ||
           (name[0] && name[1] && key_parse(name, &(Key){0}, &error));
}

_Noreturn static void refuse_global(lua_State *L, const char *name) {
    for (int i = 0; i < COUNT_OF(absent_globals); i++) {
        if (text_equal(name, absent_globals[i].name))
            script_fail(L, "'%s' is not available: %s", name, absent_globals[i].advice);
    }
    if (text_equal(name, "update") || text_equal(name, "draw"))
        script_fail(L, "undefined global '%s'; define the function above this line", name);
    if (text_equal(name, "dt"))
        script_fail(L, "undefined global 'dt'; it is the argument of update = function(dt)");
    if (is_in_math(L, name))
        script_fail(L, "undefined global '%s'; did you mean 'math.%s'?", name, name);
    Suggestion suggestion = suggestion_for(name);
    offer_locals(L, &suggestion);
    if (!suggestion.nearest && is_unquoted_word(name))
        script_fail(L,
                    "undefined global '%s'; the name of a colour or a key goes in quotes: \"%s\"",
                    name, name);
    Suggestion global = suggestion;
    lua_pushglobaltable(L);
    sandbox_offer_keys(L, -1, &global);
    // Among so many names, a loose likeness is only chance.
    if (global.distance <= (int)strlen(name) / 3) suggestion = global;
    script_fail(L, "undefined global '%s'%s", name,
                suggestion.nearest ? suggestion_hint(&suggestion)
                                   : "; give it a value above this line, or put text in quotes");
}

static int read_missing_global(lua_State *L) {
    if (lua_type(L, 2) != LUA_TSTRING) return 0;
    int assigned = script_push_registry_table(L, &assigned_key);
    lua_pushvalue(L, 2);
    if (lua_rawget(L, assigned) == LUA_TNIL) refuse_global(L, lua_tostring(L, 2));
    return 0;
}

static int write_new_global(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 3);
    if (lua_type(L, 2) == LUA_TSTRING) {
        int assigned = script_push_registry_table(L, &assigned_key);
        lua_pushvalue(L, 2);
        lua_pushboolean(L, true);
        lua_rawset(L, assigned);
        lua_pop(L, 1);
    }
    lua_rawset(L, 1);
    return 0;
}

void sandbox_make_strict(lua_State *L) {
    static const luaL_Reg metamethods[] = {
        {"__index", read_missing_global}, {"__newindex", write_new_global}, {0}};
    lua_pushglobaltable(L);
    luaL_newlib(L, metamethods);
    lua_setmetatable(L, -2);
    lua_pop(L, 1);
}

// Where a global function of this name is defined, unless the script uses it itself.
static CallSite find_unused_global(lua_State *L, const char *name) {
    int top = lua_gettop(L);
    CallSite site = {0};
    lua_Debug function;
    lua_pushglobaltable(L);
    lua_pushstring(L, name);
    if (lua_rawget(L, -2) == LUA_TFUNCTION && lua_getinfo(L, ">S", &function) &&
        function.source[0] == '@' && !mentions_use(&script_scene(L)->sources, name))
        site = (CallSite){.file = function.source + 1, .line = function.linedefined};
    lua_settop(L, top);
    return site;
}

// One that a comment names too has probably been switched off for a while.
static int find_unused_local(Source source, const char *name) {
    const char *first = strstr(source.bytes, name);
    return first && !strstr(first + 1, name) ? MENTIONS_FIND(source, "local", "function", name) : 0;
}

static CallSite find_lost_callback(lua_State *L, const char *name) {
    const Scene *scene = script_scene(L);
    char capitalised[16];
    text_format(capitalised, sizeof capitalised, "%c%s", toupper(name[0]), name + 1);
    CallSite site = find_unused_global(L, name);
    if (!site.file) site = find_unused_global(L, capitalised);
    if (site.file) return site;
    int called = MENTIONS_FIND(scene->source, name, "=", name, "(");
    return (CallSite){.file = scene->path,
                      .line = called ? called : find_unused_local(scene->source, name)};
}

void sandbox_check_callback(lua_State *L, const char *name) {
    CallSite site = find_lost_callback(L, name);
    if (site.line == 0) return;
    Error error;
    error_at(&error, site.file, site.line,
             "the scene never calls the function '%s': hand it over, as in scene { %s = %s }", name,
             name, name);
    script_raise(L, &error);
}
