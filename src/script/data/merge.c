#include "script/data/data.h"

#include "script/api/userdata.h"
#include "script/runtime.h"
#include "script/sandbox/guard.h"

static bool is_plain_key(lua_State *L, int index) {
    int type = lua_type(L, index);
    return type == LUA_TSTRING || type == LUA_TNUMBER || type == LUA_TBOOLEAN;
}

bool data_is_plain_pair(lua_State *L) {
    return is_plain_key(L, -2) &&
           (is_plain_key(L, -1) || lua_istable(L, -1) || api_test(L, -1, &vec3_type) ||
            api_test(L, -1, &quat_type) || api_test(L, -1, &mat4_type));
}

// Every int here is an index on the stack.
typedef struct Merger {
    lua_State *L;
    int partners; // The live table of each later one.
    int claimed;  // The live tables that have a partner.
    int queue;    // A live, a later and an earlier table (or false) in turn.
    lua_Integer queued;
    bool whole;
} Merger;

// Pushes the live table that is to hold `later`: `live` itself, if that is a table and still free.
static void push_partner(Merger *merger, int live, int later, int earlier) {
    lua_State *L = merger->L;
    if (push_entry(L, merger->partners, later) != LUA_TNIL) return;
    int partner = lua_gettop(L);
    bool reused = lua_istable(L, live) && push_entry(L, merger->claimed, live) == LUA_TNIL;
    lua_settop(L, partner - 1);
    if (reused)
        lua_pushvalue(L, live);
    else
        lua_newtable(L);
    set_entry(L, merger->partners, later, partner);
    set_entry(L, merger->claimed, partner, later);
    if (reused && earlier && lua_istable(L, earlier))
        lua_pushvalue(L, earlier);
    else
        lua_pushboolean(L, false);
    lua_pushvalue(L, later);
    lua_pushvalue(L, partner);
    for (int i = 0; i < 3; i++) lua_rawseti(L, merger->queue, ++merger->queued);
}

static void copy_changes(Merger *merger, int live, int later, int earlier) {
    lua_State *L = merger->L;
    int key = lua_gettop(L) + 1, value = key + 1, live_value = key + 2, earlier_value = key + 3;
    for (lua_pushnil(L); lua_next(L, later); lua_settop(L, key)) {
        if (!data_is_plain_pair(L)) {
            merger->whole = false;
            continue;
        }
        push_entry(L, live, key);
        if (earlier)
            push_entry(L, earlier, key);
        else
            lua_pushnil(L);
        if (lua_istable(L, value)) {
            push_partner(merger, live_value, value, earlier_value);
            set_entry(L, live, key, -1);
        } else if (!lua_compare(L, value, earlier_value, LUA_OPEQ)) {
            set_entry(L, live, key, value);
        }
    }
}

static void remove_missing(lua_State *L, int live, int later, int earlier) {
    int key = lua_gettop(L) + 1;
    for (lua_pushnil(L); lua_next(L, live); lua_settop(L, key)) {
        if (!data_is_plain_pair(L) || push_entry(L, later, key) != LUA_TNIL) continue;
        if (!earlier || push_entry(L, earlier, key) != LUA_TNIL) set_entry(L, live, key, key + 2);
    }
}

bool data_merge(lua_State *L, int live, int later, int earlier) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    int top = lua_gettop(L);
    Merger merger = {L, top + 1, top + 2, top + 3, .whole = true};
    for (int i = 0; i < 3; i++) lua_newtable(L);
    push_partner(&merger, live, later, earlier);
    for (lua_Integer next = 1; next <= merger.queued;) {
        guard_poll(L);
        lua_settop(L, merger.queue);
        for (int i = 0; i < 3; i++) lua_rawgeti(L, merger.queue, next++);
        int first = merger.queue + 1, third = lua_istable(L, -1) ? first + 2 : 0;
        remove_missing(L, first, first + 1, third);
        copy_changes(&merger, first, first + 1, third);
    }
    lua_settop(L, top);
    return merger.whole;
}
