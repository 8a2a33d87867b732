// Lua visits string keys in an order that differs from run to run. This `pairs` walks the list part
// as ipairs would, and only then sorts whatever other keys there are: numbers, strings, the rest.
#include "script/runtime.h"
#include "script/sandbox.h"

#include <string.h>

enum { FEW_KEYS = 32 };

// The iterator's upvalues.
enum { TABLE = 1, POSITION, KEYS, UPVALUE_COUNT = KEYS };

typedef enum Rank { RANK_NUMBER, RANK_STRING, RANK_BOOLEAN, RANK_OTHER } Rank;

typedef struct SortKey {
    double number;      // A boolean's value too.
    lua_Integer detail; // A string's length, or an integer, which may be too large for `number`.
    const char *text;
    Rank rank;
    int slot; // In the unsorted list; it breaks ties.
} SortKey;

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_keys(const void *left, const void *right) {
    const SortKey *a = left, *b = right;
    int order = ORDER(a->rank, b->rank);
    if (order == 0 && a->rank == RANK_STRING)
        order = memcmp(a->text, b->text, (size_t)(a->detail < b->detail ? a->detail : b->detail));
    if (order == 0) order = ORDER(a->number, b->number);
    if (order == 0) order = ORDER(a->detail, b->detail);
    return order != 0 ? order : ORDER(a->slot, b->slot);
}

static SortKey sort_key(lua_State *L, int slot) {
    SortKey key = {.rank = RANK_OTHER, .slot = slot};
    int type = lua_type(L, -1);
    if (type == LUA_TSTRING) {
        size_t length;
        key.rank = RANK_STRING;
        key.text = lua_tolstring(L, -1, &length);
        key.detail = (lua_Integer)length;
    } else if (type == LUA_TNUMBER) {
        key.rank = RANK_NUMBER;
        key.number = lua_tonumber(L, -1);
        key.detail = lua_tointeger(L, -1);
    } else if (type == LUA_TBOOLEAN) {
        key.rank = RANK_BOOLEAN;
        key.number = lua_toboolean(L, -1);
    }
    return key;
}

// Moves on to the next key that is not skipped, leaving it alone on top.
static bool next_key(lua_State *L, int table, lua_Integer skipped) {
    while (lua_next(L, table)) {
        lua_pop(L, 1);
        if (!lua_isinteger(L, -1) ||
            (lua_Unsigned)lua_tointeger(L, -1) - 1 >= (lua_Unsigned)skipped)
            return true;
    }
    return false;
}

// Puts the list on top into the order of `keys`, one cycle of the permutation at a time.
static void permute(lua_State *L, SortKey *keys, int count) {
    for (int first = 1; first <= count; first++) {
        if (keys[first - 1].slot == first) continue;
        lua_rawgeti(L, -1, first);
        int to = first;
        for (int from; (from = keys[to - 1].slot) != first; to = from) {
            lua_rawgeti(L, -2, from);
            lua_rawseti(L, -3, to);
            keys[to - 1].slot = to;
        }
        lua_rawseti(L, -2, to);
        keys[to - 1].slot = to;
    }
}

int sandbox_push_keys(lua_State *L, int index, lua_Integer skipped) {
    int table = lua_absindex(L, index), room = 0, count = 0;
    luaL_checkstack(L, 5, NULL);
    for (lua_pushnil(L); next_key(L, table, skipped);) room++;
    if (room == 0) {
        lua_pushnil(L);
        return 0;
    }
    SortKey few[FEW_KEYS];
    SortKey *keys = room <= FEW_KEYS ? few : lua_newuserdatauv(L, room * sizeof *keys, 0);
    lua_createtable(L, room, 0);
    // A weak table may have lost keys meanwhile, but no table can have gained any.
    for (lua_pushnil(L); next_key(L, table, skipped); count++) {
        keys[count] = sort_key(L, count + 1);
        lua_pushvalue(L, -1);
        lua_rawseti(L, -3, count + 1);
    }
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    permute(L, keys, count);
    if (keys != few) lua_remove(L, -2);
    return count;
}

static int yield_at(lua_State *L, lua_Integer position) {
    lua_pushinteger(L, position);
    lua_replace(L, lua_upvalueindex(POSITION));
    return 2;
}

// POSITION counts along the list part while KEYS is nil, and along KEYS from then on.
static int next_pair(lua_State *L) {
    int table = lua_upvalueindex(TABLE), keys = lua_upvalueindex(KEYS);
    lua_Integer position = lua_tointeger(L, lua_upvalueindex(POSITION));
    if (lua_isnil(L, keys)) {
        lua_pushinteger(L, position + 1);
        if (lua_rawgeti(L, table, position + 1) != LUA_TNIL) return yield_at(L, position + 1);
        if (sandbox_push_keys(L, table, position) == 0) return 0;
        lua_replace(L, keys);
        position = 0;
    }
    while (lua_rawgeti(L, keys, ++position) != LUA_TNIL) {
        lua_pushvalue(L, -1);
        if (lua_rawget(L, table) != LUA_TNIL) return yield_at(L, position);
        lua_pop(L, 2); // The loop's body has removed this one.
    }
    return 0;
}

static int ordered_pairs(lua_State *L) {
    if (luaL_getmetafield(L, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(L, 1);
        lua_call(L, 1, 3);
        return 3;
    }
    if (!lua_istable(L, 1)) script_refuse(L, 1, "a table");
    lua_pushvalue(L, 1);
    lua_pushinteger(L, 0);
    lua_pushnil(L);
    lua_pushcclosure(L, next_pair, UPVALUE_COUNT);
    lua_pushvalue(L, 1);
    lua_pushnil(L);
    return 3;
}

void sandbox_open_pairs(lua_State *L) {
    lua_register(L, "pairs", ordered_pairs);
}
