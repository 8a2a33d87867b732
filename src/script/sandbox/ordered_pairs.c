// Lua visits string keys in an order that differs from run to run. This `pairs` walks the list part
// as ipairs would, and only then looks for other keys, which it sorts: numbers, strings, the rest.
//
// A large table remembers that order, and later keys are sorted onto its end. So a loop costs in
// proportion to the keys that it visits, and one that stops at the first costs next to nothing.
#include "script/runtime.h"
#include "script/sandbox/sandbox.h"

#include <string.h>

enum {
    FEW_KEYS = 32,
    MISSES_PER_KEY = 8, // Passing removed keys this often costs about as much as sorting afresh.
};

static const char memories_key; // In the registry: each table's Memory, held weakly.

// A userdata with two user values: the keys in order, and the set of them.
typedef struct Memory {
    lua_Integer count;
    lua_Integer misses; // Of keys that had been removed.
} Memory;

enum { MEMORY_LIST = 1, MEMORY_SET };

typedef enum Part { PART_LIST, PART_REMEMBERED, PART_REST } Part;

// One loop; a userdata, and the first of its iterator's upvalues.
typedef struct Walk {
    Part part;
    lua_Integer listed;   // How far it has come along the list part.
    lua_Integer position; // The same along KEYS.
    Memory *memory;       // That of the upvalue MEMORY, or NULL.
} Walk;

enum { WALK = 1, TABLE, KEYS, MEMORY, UPVALUE_COUNT = MEMORY };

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

// Whether the key on top is an integer from 1 to `listed`.
static bool is_listed(lua_State *L, lua_Integer listed) {
    return listed > 0 && lua_isinteger(L, -1) &&
           (lua_Unsigned)lua_tointeger(L, -1) - 1 < (lua_Unsigned)listed;
}

static bool is_in_set(lua_State *L, int set) {
    lua_pushvalue(L, -1);
    bool found = lua_rawget(L, set) != LUA_TNIL;
    lua_pop(L, 1);
    return found;
}

// Pushes a list of the keys that are neither listed nor in the set, unless that is 0, and returns
// how many there are. With none, it pushes nil.
static int push_unsorted_keys(lua_State *L, int table, lua_Integer listed, int set) {
    int list = lua_gettop(L) + 1, count = 0;
    lua_pushnil(L);
    for (lua_pushnil(L); lua_next(L, table);) {
        lua_pop(L, 1);
        if (is_listed(L, listed) || (set && is_in_set(L, set))) continue;
        if (count == 0) {
            lua_createtable(L, 8, 0);
            lua_replace(L, list);
        }
        lua_pushvalue(L, -1);
        lua_rawseti(L, list, ++count);
    }
    return count;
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

static void sort_list(lua_State *L, int count) {
    SortKey few[FEW_KEYS], *keys = few;
    if (count > FEW_KEYS) {
        keys = lua_newuserdatauv(L, count * sizeof *keys, 0);
        lua_insert(L, -2);
    }
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, -1, i + 1);
        keys[i] = sort_key(L, i + 1);
        lua_pop(L, 1);
    }
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    permute(L, keys, count);
    if (keys != few) lua_remove(L, -2);
}

int sandbox_push_keys(lua_State *L, int index, lua_Integer skipped) {
    luaL_checkstack(L, 5, NULL);
    int count = push_unsorted_keys(L, lua_absindex(L, index), skipped, 0);
    sort_list(L, count);
    return count;
}

// Takes the Memory that is on top for this walk, whose KEYS become its list.
static void adopt_memory(lua_State *L, Walk *walk) {
    walk->memory = lua_touserdata(L, -1);
    lua_getiuservalue(L, -1, MEMORY_LIST);
    lua_replace(L, lua_upvalueindex(KEYS));
    lua_replace(L, lua_upvalueindex(MEMORY));
}

static void recall(lua_State *L, Walk *walk) {
    lua_rawgetp(L, LUA_REGISTRYINDEX, &memories_key);
    lua_pushvalue(L, lua_upvalueindex(TABLE));
    lua_rawget(L, -2);
    const Memory *memory = lua_touserdata(L, -1);
    if (memory && memory->misses <= MISSES_PER_KEY * memory->count) adopt_memory(L, walk);
}

static void start_memory(lua_State *L, Walk *walk, int count) {
    int memories = script_push_registry_table(L, &memories_key);
    lua_pushvalue(L, lua_upvalueindex(TABLE));
    *(Memory *)lua_newuserdatauv(L, sizeof(Memory), 2) = (Memory){0};
    lua_createtable(L, count, 0);
    lua_setiuservalue(L, -2, MEMORY_LIST);
    lua_createtable(L, 0, count);
    lua_setiuservalue(L, -2, MEMORY_SET);
    lua_pushvalue(L, -1);
    adopt_memory(L, walk);
    lua_rawset(L, memories);
    lua_pop(L, 1);
}

// Adds the list of keys that is on top to the walk's Memory.
static void remember(lua_State *L, const Walk *walk, int count) {
    int keys = lua_gettop(L), set = keys + 1;
    lua_getiuservalue(L, lua_upvalueindex(MEMORY), MEMORY_SET);
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(L, keys, i);
        lua_pushvalue(L, -1);
        lua_rawseti(L, lua_upvalueindex(KEYS), walk->memory->count + 1);
        walk->memory->count++;
        lua_pushboolean(L, true);
        lua_rawset(L, set);
    }
}

// Remembering the keys of a weak table would keep them alive.
static bool is_weak(lua_State *L) {
    bool weak = luaL_getmetafield(L, lua_upvalueindex(TABLE), "__mode") != LUA_TNIL;
    lua_pop(L, weak);
    return weak;
}

// Extends KEYS with those that the walk has not met; false if there are none.
static bool find_rest(lua_State *L, Walk *walk) {
    if (walk->memory) lua_getiuservalue(L, lua_upvalueindex(MEMORY), MEMORY_SET);
    int set = walk->memory ? lua_gettop(L) : 0;
    int count = push_unsorted_keys(L, lua_upvalueindex(TABLE), walk->listed, set);
    if (count == 0) return false;
    sort_list(L, count);
    if (!walk->memory && count > FEW_KEYS && !is_weak(L)) start_memory(L, walk, count);
    if (walk->memory)
        remember(L, walk, count);
    else
        lua_replace(L, lua_upvalueindex(KEYS));
    return true;
}

// Pushes the next of KEYS that the table still has, and its value.
static bool push_next_of_keys(lua_State *L, Walk *walk) {
    while (lua_rawgeti(L, lua_upvalueindex(KEYS), walk->position + 1) != LUA_TNIL) {
        walk->position++;
        bool listed = is_listed(L, walk->listed);
        lua_pushvalue(L, -1);
        if (lua_rawget(L, lua_upvalueindex(TABLE)) != LUA_TNIL && !listed) return true;
        lua_pop(L, 2);
        if (walk->memory) walk->memory->misses++;
    }
    return false;
}

static int give_end(lua_State *L) {
    lua_pushnil(L);
    return 1;
}

// Lua's own `pairs` gives `next`, which a script may then use on any table.
static int next_of_another(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 2);
    return lua_next(L, 1) ? 2 : give_end(L);
}

static int next_pair(lua_State *L) {
    if (!lua_rawequal(L, 1, lua_upvalueindex(TABLE))) return next_of_another(L);
    Walk *walk = lua_touserdata(L, lua_upvalueindex(WALK));
    if (lua_isnoneornil(L, 2)) *walk = (Walk){0};
    if (walk->part == PART_LIST) {
        lua_pushinteger(L, walk->listed + 1);
        if (lua_rawgeti(L, lua_upvalueindex(TABLE), walk->listed + 1) != LUA_TNIL) {
            walk->listed++;
            return 2;
        }
        recall(L, walk);
        walk->part = PART_REMEMBERED;
    }
    if (walk->part == PART_REMEMBERED) {
        if (walk->memory && push_next_of_keys(L, walk)) return 2;
        if (!find_rest(L, walk)) return give_end(L);
        walk->part = PART_REST;
    }
    return push_next_of_keys(L, walk) ? 2 : give_end(L);
}

static int give_iterator(lua_State *L, int status, lua_KContext context) {
    (void)L, (void)status, (void)context;
    return 3;
}

static int ordered_pairs(lua_State *L) {
    if (luaL_getmetafield(L, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(L, 1);
        lua_callk(L, 1, 3, 0, give_iterator);
        return give_iterator(L, LUA_OK, 0);
    }
    if (!lua_istable(L, 1)) script_refuse(L, 1, "a table");
    *(Walk *)lua_newuserdatauv(L, sizeof(Walk), 0) = (Walk){0};
    lua_pushvalue(L, 1);
    lua_pushnil(L);
    lua_pushnil(L);
    lua_pushcclosure(L, next_pair, UPVALUE_COUNT);
    lua_pushvalue(L, 1);
    lua_pushnil(L);
    return 3;
}

void sandbox_open_pairs(lua_State *L) {
    script_make_weak_table(L, &memories_key, "k");
    lua_register(L, "pairs", ordered_pairs);
}
