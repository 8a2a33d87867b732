#include "script/sandbox.h"

#include "base/text.h"
#include "script/runtime.h"

#include <lualib.h>

enum { RANDOM_SEED = 1 };

static const luaL_Reg libraries[] = {
    {LUA_GNAME, luaopen_base},       {LUA_COLIBNAME, luaopen_coroutine},
    {LUA_TABLIBNAME, luaopen_table}, {LUA_STRLIBNAME, luaopen_string},
    {LUA_MATHLIBNAME, luaopen_math}, {LUA_UTF8LIBNAME, luaopen_utf8},
};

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
};

// The addresses of these are keys in the registry.
static const char assigned_key; // Globals that have had a value, which may since have become nil.
static const char unused_key;   // Global functions named like callbacks, until they are first read.

// Each replacement for a standard function has the original as its upvalue.
static int call_original(lua_State *L) {
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_insert(L, 1);
    lua_call(L, lua_gettop(L) - 1, LUA_MULTRET);
    return lua_gettop(L);
}

// Replaces a function of the table that is on top of the stack.
static void replace(lua_State *L, const char *name, lua_CFunction replacement) {
    lua_getfield(L, -1, name);
    lua_pushcclosure(L, replacement, 1);
    lua_setfield(L, -2, name);
}

static void remove_field(lua_State *L, const char *name) {
    lua_pushnil(L);
    lua_setfield(L, -2, name);
}

// Lua does not verify bytecode. And a chunk whose name starts with @ would pass for a file.
static int load_text(lua_State *L) {
    lua_settop(L, lua_gettop(L) > 3 ? 4 : 3);
    lua_pushliteral(L, "t");
    lua_replace(L, 3);
    const char *name = lua_tostring(L, lua_isnil(L, 2) ? 1 : 2);
    if (name && name[0] == '@') {
        lua_pushfstring(L, "=%s", name + 1);
        lua_replace(L, 2);
    }
    int count = call_original(L);
    guard_poll(script_scene(L)->guard, L); // `load` catches what its reader function raises.
    return count;
}

// Lua runs finalizers with hooks off, at moments that differ from run to run.
static int set_metatable(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    luaL_argexpected(L, lua_isnil(L, 2) || lua_istable(L, 2), 2, "nil or table");
    if (luaL_getmetafield(L, 1, "__metatable") != LUA_TNIL)
        script_fail(L, "cannot change a protected metatable");
    lua_pushliteral(L, "__gc");
    if (lua_istable(L, 2) && lua_rawget(L, 2) != LUA_TNIL)
        script_fail(L, "a scene cannot use __gc, because the time limit could not stop it");
    lua_settop(L, 2);
    lua_setmetatable(L, 1);
    return 1;
}

// The collector's mode and pace are chosen for even frames, so asking for others does nothing.
static int collect_garbage(lua_State *L) {
    static const char *const requests[] = {"collect",  "count",      "step",        "stop",
                                           "restart",  "isrunning",  "incremental", "generational",
                                           "setpause", "setstepmul", NULL};
    enum { FIRST_IGNORED = 6 };
    return luaL_checkoption(L, 1, "collect", requests) < FIRST_IGNORED ? call_original(L) : 0;
}

static int seed_random(lua_State *L) {
    if (lua_isnone(L, 1)) lua_pushinteger(L, RANDOM_SEED);
    return call_original(L);
}

void sandbox_open(lua_State *L) {
    for (int i = 0; i < COUNT_OF(libraries); i++) {
        luaL_requiref(L, libraries[i].name, libraries[i].func, true);
        lua_pop(L, 1);
    }
    lua_pushglobaltable(L);
    remove_field(L, "dofile");
    remove_field(L, "loadfile");
    replace(L, "load", load_text);
    replace(L, "collectgarbage", collect_garbage);
    lua_register(L, "setmetatable", set_metatable);
    lua_getglobal(L, LUA_STRLIBNAME);
    remove_field(L, "dump");
    lua_getglobal(L, LUA_MATHLIBNAME);
    replace(L, "randomseed", seed_random);
    lua_getfield(L, -1, "randomseed");
    lua_call(L, 0, 0);
    lua_pop(L, 3);
    sandbox_open_protected_calls(L);
    sandbox_open_pairs(L);
}

void sandbox_offer_keys(lua_State *L, int index, Suggestion *suggestion) {
    int table = lua_absindex(L, index);
    int count = sandbox_push_keys(L, table, 0); // In order, so that a tie goes the same way.
    for (int i = 1; i <= count; i++) {
        if (lua_rawgeti(L, -1, i) == LUA_TSTRING) suggestion_offer(suggestion, lua_tostring(L, -1));
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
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

static bool is_callback_name(const char *name) {
    return text_equal(name, "update") || text_equal(name, "draw");
}

_Noreturn static void refuse_global(lua_State *L, const char *name) {
    for (int i = 0; i < COUNT_OF(absent_globals); i++) {
        if (text_equal(name, absent_globals[i].name))
            script_fail(L, "'%s' is not available: %s", name, absent_globals[i].advice);
    }
    if (is_callback_name(name))
        script_fail(L, "undefined global '%s'; define the function above this line", name);
    if (text_equal(name, "dt"))
        script_fail(L, "undefined global 'dt'; it is the argument of update = function(dt)");
    if (lua_getfield(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE) == LUA_TTABLE &&
        lua_getfield(L, -1, LUA_MATHLIBNAME) == LUA_TTABLE) {
        lua_pushstring(L, name);
        if (lua_rawget(L, -2) != LUA_TNIL)
            script_fail(L, "undefined global '%s'; did you mean 'math.%s'?", name, name);
    }
    Suggestion suggestion = suggestion_for(name);
    offer_locals(L, &suggestion);
    lua_pushglobaltable(L);
    sandbox_offer_keys(L, -1, &suggestion);
    script_fail(L, "undefined global '%s'%s", name, suggestion_hint(&suggestion));
}

// Pushes the entry of argument 2 in one of the registry's tables, and returns its type.
static int push_entry(lua_State *L, const char *key) {
    lua_rawgetp(L, LUA_REGISTRYINDEX, key);
    lua_pushvalue(L, 2);
    int type = lua_rawget(L, -2);
    lua_remove(L, -2);
    return type;
}

// Pops a value into it.
static void set_entry(lua_State *L, const char *key) {
    lua_rawgetp(L, LUA_REGISTRYINDEX, key);
    lua_pushvalue(L, 2);
    lua_rotate(L, -3, -1);
    lua_rawset(L, -3);
    lua_pop(L, 1);
}

static int read_missing_global(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    if (lua_type(L, 2) != LUA_TSTRING) return 0;
    if (push_entry(L, &unused_key) != LUA_TNIL) {
        lua_pushnil(L);
        set_entry(L, &unused_key);
        lua_pushvalue(L, 2);
        lua_pushvalue(L, -2);
        lua_rawset(L, 1);
        return 1;
    }
    if (push_entry(L, &assigned_key) == LUA_TNIL) refuse_global(L, lua_tostring(L, 2));
    return 0;
}

static int write_new_global(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 3);
    if (lua_type(L, 2) == LUA_TSTRING) {
        lua_pushboolean(L, true);
        set_entry(L, &assigned_key);
        if (is_callback_name(lua_tostring(L, 2))) {
            set_entry(L, &unused_key);
            return 0;
        }
    }
    lua_rawset(L, 1);
    return 0;
}

void sandbox_make_strict(lua_State *L) {
    static const luaL_Reg metamethods[] = {
        {"__index", read_missing_global}, {"__newindex", write_new_global}, {0}};
    lua_newtable(L);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &assigned_key);
    lua_newtable(L);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &unused_key);
    lua_pushglobaltable(L);
    luaL_newlib(L, metamethods);
    lua_setmetatable(L, -2);
    lua_pop(L, 1);
}

void sandbox_check_callback(lua_State *L, const char *name) {
    lua_rawgetp(L, LUA_REGISTRYINDEX, &unused_key);
    if (lua_getfield(L, -1, name) != LUA_TFUNCTION) {
        lua_pop(L, 2);
        return;
    }
    lua_Debug function;
    lua_getinfo(L, ">S", &function);
    Error error;
    error_set(&error,
              "the function '%s' is never called: hand it to the scene, as in scene { %s = %s }",
              name, name, name);
    if (function.source[0] == '@') error_locate(&error, function.source + 1, function.linedefined);
    script_raise(L, &error);
}
