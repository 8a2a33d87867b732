#include "script/sandbox/sandbox.h"

#include "script/errors/raise.h"
#include "script/runtime.h"
#include "script/sandbox/guard.h"
#include "script/sandbox/ordered_pairs.h"

#include <lauxlib.h>
#include <lualib.h>

enum { RANDOM_SEED = 1 };

static const luaL_Reg libraries[] = {
    {LUA_GNAME, luaopen_base},       {LUA_COLIBNAME, luaopen_coroutine},
    {LUA_TABLIBNAME, luaopen_table}, {LUA_STRLIBNAME, luaopen_string},
    {LUA_MATHLIBNAME, luaopen_math}, {LUA_UTF8LIBNAME, luaopen_utf8},
};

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
    return call_original(L);
}

// Lua runs finalizers at moments that differ from run to run.
static int set_metatable(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    luaL_argexpected(L, lua_isnil(L, 2) || lua_istable(L, 2), 2, "nil or table");
    if (luaL_getmetafield(L, 1, "__metatable") != LUA_TNIL)
        script_fail(L, "cannot change a protected metatable");
    lua_pushliteral(L, "__gc");
    if (lua_istable(L, 2) && lua_rawget(L, 2) != LUA_TNIL)
        script_fail(L, "a scene cannot use __gc, which would run at different moments on each run");
    lua_settop(L, 2);
    lua_setmetatable(L, 1);
    return 1;
}

// The collector's mode and pace are chosen for even frames, so asking for others does nothing.
static int collect_garbage(lua_State *L) {
    static const char *const requests[] = {"collect",  "count",      "step",        "stop",
                                           "restart",  "isrunning",  "incremental", "generational",
                                           "setpause", "setstepmul", NULL};
    enum { FIRST_MODE = 6, FIRST_PACE = 8, USUAL_PACE = 100 };
    int request = luaL_checkoption(L, 1, "collect", requests);
    if (request < FIRST_MODE) return call_original(L);
    if (request < FIRST_PACE)
        lua_pushliteral(L, "incremental");
    else
        lua_pushinteger(L, USUAL_PACE);
    return 1;
}

static int seed_random(lua_State *L) {
    if (lua_isnone(L, 1)) lua_pushinteger(L, RANDOM_SEED);
    return call_original(L);
}

// The guard runs the whole scene in a coroutine, which to the script is the main one.
static int running_coroutine(lua_State *L) {
    lua_pushthread(L);
    lua_pushboolean(L, guard_owns_thread(script_scene(L)->guard, L));
    return 2;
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
    lua_getglobal(L, LUA_COLIBNAME);
    replace(L, "running", running_coroutine);
    lua_pop(L, 4);
    ordered_pairs_open(L);
}
