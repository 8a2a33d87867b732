#include "script/sandbox/undefined_globals.h"

#include "base/text.h"
#include "input/key.h"
#include "script/errors/raise.h"
#include "script/errors/source_search.h"
#include "script/runtime.h"
#include "script/sandbox/ordered_pairs.h"
#include "system/path.h"

#include <lualib.h>
#include <string.h>

// What a newcomer from other Lua reaches for, and what to say.
static const struct {
    const char *name, *hint;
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

// Globals that release 0.1.0 lacked. A scene may test one for nil before giving it a value of its
// own, so each becomes a global only when a line reads it in some other way.
static const char *const later_globals[] = {"character",  "impulse", "marking", "model",
                                            "model_info", "screen",  "sky",     "stage",
                                            "submit",     "zone"};
static const char later_key; // In the registry: their values, by name.

enum { REMEMBERED_READS = 200 };

// In the registry: the globals that have had a value, which may since have become nil.
static const char assigned_key;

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

static const char *hint_if_absent(const char *name) {
    for (int i = 0; i < COUNT_OF(absent_globals); i++)
        if (text_equal(name, absent_globals[i].name)) return absent_globals[i].hint;
    return NULL;
}

static Suggestion find_similar_name(lua_State *L, const char *name) {
    Suggestion local = suggestion_for(name);
    offer_locals(L, &local);
    if (!local.nearest && is_unquoted_word(name)) return local;
    Suggestion global = local;
    lua_pushglobaltable(L);
    offer_table_keys(L, -1, &global);
    for (int i = 0; i < COUNT_OF(later_globals); i++) suggestion_offer(&global, later_globals[i]);
    // There are so many globals that only a close match is worth suggesting.
    return global.distance <= (int)strlen(name) / 3 ? global : local;
}

// Writes the end of a message about the global. True if that names what was probably meant.
static bool write_hint(lua_State *L, const char *name, char *hint, size_t capacity) {
    if (is_in_math(L, name)) {
        text_format(hint, capacity, "; did you mean 'math.%s'?", name);
        return true;
    }
    Suggestion similar = find_similar_name(L, name);
    if (text_equal(name, "update") || text_equal(name, "draw"))
        text_copy(hint, capacity, "; define the function above this line");
    else if (text_equal(name, "dt"))
        text_copy(hint, capacity, "; it is the argument of update = function(dt)");
    else if (similar.nearest)
        text_copy(hint, capacity, suggestion_hint(&similar));
    else if (is_unquoted_word(name))
        text_format(hint, capacity, "; the name of a colour or a key goes in quotes: \"%s\"", name);
    else
        text_copy(hint, capacity, "; give it a value above this line, or put text in quotes");
    return similar.nearest || is_unquoted_word(name);
}

static UndefinedRead describe_read(lua_State *L, const char *name, CallSite site) {
    UndefinedRead read = {.site = site};
    text_copy(read.name, sizeof read.name, name);
    const char *absent = hint_if_absent(name);
    if (absent) {
        text_format(read.message, sizeof read.message, "'%s' is not available: %s", name, absent);
        return read;
    }
    text_format(read.message, sizeof read.message, "undefined global '%s'", read.name);
    size_t length = strlen(read.message);
    read.misspelt = write_hint(L, name, read.message + length, sizeof read.message - length);
    return read;
}

// A nil as an option's value would choose the default in silence, so a typo there is refused even
// in a module.
static bool is_allowed(const Scene *scene, Source source, const UndefinedRead *read) {
    VariableUse use = source_search_variable(source, read->site.line, read->name);
    if (!text_equal(source.path, scene->path)) return !(use == USE_FIELD_VALUE && read->misspelt);
    return use == USE_OWN_DEFAULT || (use == USE_BEFORE_OR && hint_if_absent(read->name));
}

static bool was_allowed(const UndefinedRead *reads, const char *name, CallSite site) {
    for (int i = 0; i < arrlen(reads); i++) {
        if (reads[i].site.line == site.line && reads[i].site.file == site.file &&
            text_equal(reads[i].name, name))
            return true;
    }
    return false;
}

// Makes the later global that argument 2 names a global, and pushes it. False if it is none.
static bool reveal_later_global(lua_State *L) {
    int later = script_push_registry_table(L, &later_key);
    if (push_entry(L, later, 2) == LUA_TNIL) return false;
    lua_pushglobaltable(L);
    lua_pushvalue(L, 2);
    lua_pushvalue(L, -3);
    lua_settable(L, -3);
    lua_pop(L, 1);
    return true;
}

static bool is_later_global(const char *name) {
    for (int i = 0; i < COUNT_OF(later_globals); i++)
        if (text_equal(name, later_globals[i])) return true;
    return false;
}

// Whether release 0.1.0 gave this line a nil that the line was ready for.
static bool expects_nil(const Scene *scene, Source source, int line, const char *name) {
    if (!text_equal(source.path, scene->path)) return source_search_nil_test(source, line, name);
    return source_search_variable(source, line, name) == USE_OWN_DEFAULT;
}

static int read_missing_global(lua_State *L) {
    if (lua_type(L, 2) != LUA_TSTRING) return 0;
    int assigned = script_push_registry_table(L, &assigned_key);
    if (push_entry(L, assigned, 2) != LUA_TNIL) return 0;

    Scene *scene = script_scene(L);
    lua_Debug reader;
    if (!lua_getstack(L, 1, &reader) || !lua_getinfo(L, "Sl", &reader))
        return reveal_later_global(L);
    const Source *source =
        reader.source[0] == '@' ? sources_find(&scene->sources, reader.source + 1) : NULL;
    if (!source) return reveal_later_global(L); // A library function, or text given to `load`.

    const char *name = lua_tostring(L, 2);
    CallSite site = {.file = source->path, .line = reader.currentline};
    bool has_room = arrlen(scene->undefined_reads) < REMEMBERED_READS;
    if (was_allowed(scene->undefined_reads, name, site)) return 0;
    if (is_later_global(name) && !expects_nil(scene, *source, site.line, name) &&
        reveal_later_global(L))
        return 1;
    if (!has_room && !text_equal(source->path, scene->path)) return 0;
    UndefinedRead read = describe_read(L, name, site);
    if (!is_allowed(scene, *source, &read)) script_fail(L, "%s", read.message);
    if (has_room) arrput(scene->undefined_reads, read);
    return 0;
}

// How surely the read caused the error: 3 or 4 if Lua names it, 2 if they share a line, 1 if it
// looks like a typo, and else 0.
static int rate_as_cause(const UndefinedRead *read, const Error *error) {
    char named[sizeof read->name + 16];
    text_format(named, sizeof named, "(global '%s')", read->name);
    bool same_file = text_equal(read->site.file, error->file);
    bool same_line = same_file && read->site.line == error->line;
    if (strstr(error->message, named)) return 3 + same_line;
    if (!strstr(error->message, "nil") && !strstr(error->message, "nothing")) return 0;
    return same_line ? 2 : read->misspelt;
}

void undefined_globals_explain(const UndefinedRead *reads, Error *error) {
    const UndefinedRead *cause = NULL;
    int best = 1;
    for (int i = 0; i < arrlen(reads); i++) {
        int rating = rate_as_cause(&reads[i], error);
        if (rating < best) continue;
        best = rating;
        cause = &reads[i];
    }
    if (best > 2)
        text_copy(error->message, sizeof error->message, cause->message);
    else if (cause)
        text_append(error->message, sizeof error->message, "; %s:%d: %s",
                    path_name(cause->site.file), cause->site.line, cause->message);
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

void undefined_globals_open(lua_State *L) {
    static const luaL_Reg metamethods[] = {
        {"__index", read_missing_global}, {"__newindex", write_new_global}, {0}};
    int later = script_push_registry_table(L, &later_key);
    lua_pushglobaltable(L);
    for (int i = 0; i < COUNT_OF(later_globals); i++) {
        lua_getfield(L, -1, later_globals[i]);
        lua_setfield(L, later, later_globals[i]);
        lua_pushnil(L);
        lua_setfield(L, -2, later_globals[i]);
    }
    luaL_newlib(L, metamethods);
    lua_setmetatable(L, -2);
    lua_pop(L, 2);
}
