// Lua visits string keys in an order that differs from run to run. This `pairs` walks the list part
// as ipairs would, and only then looks for other keys, which it sorts: numbers, strings, the rest.
//
// A large table remembers that order, and later keys are sorted onto its end. So a loop costs in
// proportion to the keys that it visits, and one that stops at the first costs next to nothing.
#include "script/sandbox/ordered_pairs.h"

#include "script/errors/raise.h"
#include "script/runtime.h"

#include <string.h>

enum {
    FEW_KEYS = 32,
    MISSES_PER_KEY = 8, // Passing removed keys this often costs about as much as sorting afresh.
};

static const char orders_key; // In the registry: each table's KeyOrder, held weakly.

// A userdata with two user values: the keys in order, and the set of them.
typedef struct KeyOrder {
    lua_Integer count;
    lua_Integer misses; // Of keys that had been removed.
} KeyOrder;

enum { KEY_LIST = 1, KEY_SET };

typedef enum TraversalPart { PART_LIST, PART_REMEMBERED, PART_REST } TraversalPart;

// One loop; a userdata, and the first of its iterator's upvalues.
typedef struct Traversal {
    TraversalPart part;
    lua_Integer listed;   // How far it has come along the list part.
    lua_Integer position; // The same along KEYS.
    KeyOrder *order;      // That of the upvalue ORDER_CACHE, or NULL.
} Traversal;

enum { TRAVERSAL = 1, TABLE, KEYS, ORDER_CACHE, UPVALUE_COUNT = ORDER_CACHE };

typedef enum KeyRank { RANK_NUMBER, RANK_STRING, RANK_BOOLEAN, RANK_OTHER } KeyRank;

typedef struct SortKey {
    double number;      // A boolean's value too.
    lua_Integer detail; // A string's length, or an integer, which may be too large for `number`.
    const char *text;
    KeyRank rank;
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
    bool found = push_entry(L, set, -1) != LUA_TNIL;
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

int push_ordered_keys(lua_State *L, int index, lua_Integer skipped) {
    luaL_checkstack(L, 5, NULL);
    int count = push_unsorted_keys(L, lua_absindex(L, index), skipped, 0);
    sort_list(L, count);
    return count;
}

// Takes the KeyOrder that is on top for this traversal, whose KEYS become its list.
static void use_order(lua_State *L, Traversal *traversal) {
    traversal->order = lua_touserdata(L, -1);
    lua_getiuservalue(L, -1, KEY_LIST);
    lua_replace(L, lua_upvalueindex(KEYS));
    lua_replace(L, lua_upvalueindex(ORDER_CACHE));
}

static void find_order(lua_State *L, Traversal *traversal) {
    lua_rawgetp(L, LUA_REGISTRYINDEX, &orders_key);
    lua_pushvalue(L, lua_upvalueindex(TABLE));
    lua_rawget(L, -2);
    const KeyOrder *order = lua_touserdata(L, -1);
    if (order && order->misses <= MISSES_PER_KEY * order->count) use_order(L, traversal);
}

static void start_order(lua_State *L, Traversal *traversal, int count) {
    int orders = script_push_registry_table(L, &orders_key);
    lua_pushvalue(L, lua_upvalueindex(TABLE));
    *(KeyOrder *)lua_newuserdatauv(L, sizeof(KeyOrder), 2) = (KeyOrder){0};
    lua_createtable(L, count, 0);
    lua_setiuservalue(L, -2, KEY_LIST);
    lua_createtable(L, 0, count);
    lua_setiuservalue(L, -2, KEY_SET);
    lua_pushvalue(L, -1);
    use_order(L, traversal);
    lua_rawset(L, orders);
    lua_pop(L, 1);
}

// Adds the list of keys that is on top to the traversal's KeyOrder.
static void extend_order(lua_State *L, const Traversal *traversal, int count) {
    int keys = lua_gettop(L), set = keys + 1;
    lua_getiuservalue(L, lua_upvalueindex(ORDER_CACHE), KEY_SET);
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(L, keys, i);
        lua_pushvalue(L, -1);
        lua_rawseti(L, lua_upvalueindex(KEYS), traversal->order->count + 1);
        traversal->order->count++;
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

// Extends KEYS with those that the traversal has not met; false if there are none.
static bool find_rest(lua_State *L, Traversal *traversal) {
    if (traversal->order) lua_getiuservalue(L, lua_upvalueindex(ORDER_CACHE), KEY_SET);
    int set = traversal->order ? lua_gettop(L) : 0;
    int count = push_unsorted_keys(L, lua_upvalueindex(TABLE), traversal->listed, set);
    if (count == 0) return false;
    sort_list(L, count);
    if (!traversal->order && count > FEW_KEYS && !is_weak(L)) start_order(L, traversal, count);
    if (traversal->order)
        extend_order(L, traversal, count);
    else
        lua_replace(L, lua_upvalueindex(KEYS));
    return true;
}

// Pushes the next of KEYS that the table still has, and its value.
static bool push_next_of_keys(lua_State *L, Traversal *traversal) {
    while (lua_rawgeti(L, lua_upvalueindex(KEYS), traversal->position + 1) != LUA_TNIL) {
        traversal->position++;
        bool listed = is_listed(L, traversal->listed);
        if (push_entry(L, lua_upvalueindex(TABLE), -1) != LUA_TNIL && !listed) return true;
        lua_pop(L, 2);
        if (traversal->order) traversal->order->misses++;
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
    Traversal *traversal = lua_touserdata(L, lua_upvalueindex(TRAVERSAL));
    if (lua_isnoneornil(L, 2)) *traversal = (Traversal){0};
    if (traversal->part == PART_LIST) {
        lua_pushinteger(L, traversal->listed + 1);
        if (lua_rawgeti(L, lua_upvalueindex(TABLE), traversal->listed + 1) != LUA_TNIL) {
            traversal->listed++;
            return 2;
        }
        find_order(L, traversal);
        traversal->part = PART_REMEMBERED;
    }
    if (traversal->part == PART_REMEMBERED) {
        if (traversal->order && push_next_of_keys(L, traversal)) return 2;
        if (!find_rest(L, traversal)) return give_end(L);
        traversal->part = PART_REST;
    }
    return push_next_of_keys(L, traversal) ? 2 : give_end(L);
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
    *(Traversal *)lua_newuserdatauv(L, sizeof(Traversal), 0) = (Traversal){0};
    lua_pushvalue(L, 1);
    lua_pushnil(L);
    lua_pushnil(L);
    lua_pushcclosure(L, next_pair, UPVALUE_COUNT);
    lua_pushvalue(L, 1);
    lua_pushnil(L);
    return 3;
}

void ordered_pairs_open(lua_State *L) {
    script_make_weak_table(L, &orders_key, "k");
    lua_register(L, "pairs", ordered_pairs);
}

void offer_table_keys(lua_State *L, int index, Suggestion *suggestion) {
    int table = lua_absindex(L, index);
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1))
        if (lua_type(L, -2) == LUA_TSTRING) suggestion_offer(suggestion, lua_tostring(L, -2));
}
