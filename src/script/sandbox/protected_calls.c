#include "script/sandbox/protected_calls.h"

#include "script/errors/raise.h"
#include "script/runtime.h"
#include "script/sandbox/guard.h"

#include <lualib.h>

// `below` is how many slots lie under the `true` that is waiting to be returned.
static int finish_call(lua_State *L, int status, lua_KContext below) {
    if (status == LUA_OK || status == LUA_YIELD) return lua_gettop(L) - (int)below;
    guard_check_status(L, status);
    lua_pushboolean(L, false);
    lua_insert(L, -2);
    return 2;
}

// Calls argument `function` with those after it.
static int start_call(lua_State *L, int function, int handler) {
    lua_pushboolean(L, true);
    lua_insert(L, function);
    int argument_count = lua_gettop(L) - function - 1;
    int status = lua_pcallk(L, argument_count, LUA_MULTRET, handler, function - 1, finish_call);
    return finish_call(L, status, function - 1);
}

static int call_protected(lua_State *L) {
    luaL_checkany(L, 1);
    return start_call(L, 1, 0);
}

static int call_with_handler(lua_State *L) {
    luaL_checktype(L, 2, LUA_TFUNCTION);
    lua_pushvalue(L, 2);
    lua_copy(L, 1, 2);
    lua_replace(L, 1);
    return start_call(L, 2, 1);
}

static lua_State *check_coroutine(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTHREAD);
    return lua_tothread(L, 1);
}

// Swaps the top `count` values for what the coroutine yields or returns, and says how many that
// is; or for its error, and returns -1.
static int resume(lua_State *L, lua_State *coroutine, int count) {
    if (!lua_checkstack(coroutine, count)) script_fail(L, "too many arguments to resume");
    lua_xmove(L, coroutine, count);
    int status = lua_resume(coroutine, L, count, &count);
    guard_check_status(L, status);
    if (status != LUA_OK && status != LUA_YIELD) {
        lua_xmove(coroutine, L, 1);
        return -1;
    }
    if (!lua_checkstack(L, count + 1)) {
        lua_pop(coroutine, count);
        script_fail(L, "too many results to resume");
    }
    lua_xmove(coroutine, L, count);
    return count;
}

static int resume_protected(lua_State *L) {
    int count = resume(L, check_coroutine(L), lua_gettop(L) - 1);
    lua_pushboolean(L, count >= 0);
    count = count >= 0 ? count + 1 : 2;
    lua_insert(L, -count);
    return count;
}

// Closes the coroutine at `index` with Lua's own function, upvalue 1, and pushes the results.
static void close_at(lua_State *L, int index) {
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_pushvalue(L, index);
    lua_call(L, 1, LUA_MULTRET);
    guard_check_status(L, LUA_OK);
}

static int close_coroutine(lua_State *L) {
    check_coroutine(L);
    lua_settop(L, 1);
    close_at(L, 1);
    return lua_gettop(L) - 1;
}

static int resume_wrapped(lua_State *L) {
    lua_State *coroutine = lua_tothread(L, lua_upvalueindex(2));
    int count = resume(L, coroutine, lua_gettop(L));
    if (count >= 0) return count;
    if (lua_status(coroutine) != LUA_OK && lua_status(coroutine) != LUA_YIELD)
        close_at(L, lua_upvalueindex(2));
    return lua_error(L);
}

static int wrap_coroutine(lua_State *L) {
    luaL_checktype(L, 1, LUA_TFUNCTION);
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_State *coroutine = lua_newthread(L);
    lua_pushvalue(L, 1);
    lua_xmove(L, coroutine, 1);
    lua_pushcclosure(L, resume_wrapped, 2);
    return 1;
}

// The guard runs the whole scene in a coroutine, which to the script is the main one.
static int running_coroutine(lua_State *L) {
    lua_pushthread(L);
    lua_pushboolean(L, guard_owns_thread(script_scene(L)->guard, L));
    return 2;
}

void protected_calls_open(lua_State *L) {
    static const luaL_Reg replacements[] = {{"running", running_coroutine},
                                            {"resume", resume_protected},
                                            {"close", close_coroutine},
                                            {"wrap", wrap_coroutine},
                                            {0}};
    lua_register(L, "pcall", call_protected);
    lua_register(L, "xpcall", call_with_handler);
    lua_getglobal(L, LUA_COLIBNAME);
    lua_getfield(L, -1, "close");
    luaL_setfuncs(L, replacements, 1);
    lua_pop(L, 1);
}
