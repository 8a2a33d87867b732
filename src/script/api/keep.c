// keep: tables that survive a reload.
#include "script/api/keep.h"

#include "script/api/values.h"
#include "script/data/data.h"
#include "script/sandbox/guard.h"

enum { DEFAULTS_DEPTH_LIMIT = 32 };

// Tables in the registry, by name: every saved record, and the value of each that this run has
// claimed by calling `keep`.
static const char records_key, claimed_key;

void keep_push_all(lua_State *L) {
    script_push_registry_table(L, &records_key);
}

// Pushes a field of a table that may not be one, and returns its index.
static int push_field(lua_State *L, int table, int key) {
    if (table && lua_istable(L, table))
        push_entry(L, table, key);
    else
        lua_pushnil(L);
    return lua_gettop(L);
}

static int push_named(lua_State *L, int table, const char *name) {
    lua_pushstring(L, name);
    push_field(L, table, -1);
    lua_remove(L, -2);
    return lua_gettop(L);
}

// True the first time that it is asked about the table at `index`.
static bool is_first_visit(lua_State *L, int visited, int index) {
    const void *table = lua_topointer(L, index);
    bool first = lua_rawgetp(L, visited, table) == LUA_TNIL;
    lua_pop(L, 1);
    lua_pushboolean(L, true);
    lua_rawsetp(L, visited, table);
    return first;
}

// Gives `value` whatever `defaults` has that `old_defaults` did not. A list that was kept is the
// script's own by now, so it gains no items. Tables may form loops, so each is visited once.
static void add_new_defaults(lua_State *L, int value, int defaults, int old_defaults, int visited,
                             int depth) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    if (depth == DEFAULTS_DEPTH_LIMIT || !is_first_visit(L, visited, value)) return;
    guard_poll(L);
    int key = lua_gettop(L) + 1, initial = key + 1;
    for (lua_pushnil(L); lua_next(L, defaults); lua_settop(L, key)) {
        int kept = push_field(L, value, key), old = push_field(L, old_defaults, key);
        if (lua_istable(L, kept) && lua_istable(L, initial)) {
            add_new_defaults(L, kept, initial, old, visited, depth + 1);
        } else if (lua_isnil(L, kept) && lua_isnil(L, old) && lua_type(L, key) != LUA_TNUMBER) {
            set_entry(L, value, key, initial);
        }
    }
}

// Pushes what a table with these defaults should hold, given a saved record or anything else.
static int push_carried(lua_State *L, int record, int defaults) {
    int value = push_named(L, record, "value");
    if (lua_istable(L, value)) {
        int old_defaults = push_named(L, record, "defaults");
        lua_newtable(L);
        add_new_defaults(L, value, defaults, old_defaults, lua_gettop(L), 0);
    } else {
        lua_copy(L, defaults, value);
    }
    lua_settop(L, value);
    return value;
}

static int keep(lua_State *L) {
    const char *name = check_string(L, 1);
    if (!lua_isnoneornil(L, 2) && !lua_istable(L, 2)) script_refuse(L, 2, "a table of defaults");
    lua_settop(L, 2);
    int claimed = script_push_registry_table(L, &claimed_key);
    if (lua_getfield(L, claimed, name) != LUA_TNIL) return 1;

    // The defaults are copied twice, since the script may change its own table and the value alike.
    lua_newtable(L);
    int defaults = lua_gettop(L);
    if (lua_istable(L, 2) && !data_merge(L, defaults, 2, 0))
        script_fail(L,
                    "keep '%s' wants plain data: numbers, strings, booleans, vec3, quat, mat4 and "
                    "tables of them",
                    name);
    lua_newtable(L);
    int fresh = lua_gettop(L);
    data_merge(L, fresh, defaults, 0);
    int records = script_push_registry_table(L, &records_key);
    int value = push_carried(L, push_field(L, records, 1), fresh);

    lua_createtable(L, 0, 2);
    lua_pushvalue(L, value);
    lua_setfield(L, -2, "value");
    lua_pushvalue(L, defaults);
    lua_setfield(L, -2, "defaults");
    lua_setfield(L, records, name);
    lua_pushvalue(L, value);
    lua_setfield(L, claimed, name);
    return 1;
}

// All the live tables change in one merge, so that what they share stays shared.
static void restore_claimed(lua_State *L, int claimed, int records, int later, int earlier) {
    lua_newtable(L);
    lua_newtable(L);
    int wanted = lua_gettop(L) - 1, before = wanted + 1, name = wanted + 2;
    for (lua_pushnil(L); lua_next(L, claimed); lua_settop(L, name)) {
        int defaults = push_named(L, push_field(L, records, name), "defaults");
        push_carried(L, push_field(L, later, name), defaults);
        lua_setfield(L, wanted, lua_tostring(L, name));
        push_carried(L, push_field(L, earlier, name), defaults);
        lua_setfield(L, before, lua_tostring(L, name));
    }
    data_merge(L, claimed, wanted, earlier ? before : 0);
}

// An unclaimed record is kept, since a later call or a later edit may claim it.
void keep_restore(lua_State *L, int later, int earlier) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    int claimed = script_push_registry_table(L, &claimed_key);
    int records = script_push_registry_table(L, &records_key);
    restore_claimed(L, claimed, records, later, earlier);
    lua_settop(L, records);
    if (lua_istable(L, later))
        lua_pushvalue(L, later);
    else
        lua_newtable(L);
    int all = records + 1, name = all + 1;
    for (lua_pushnil(L); lua_next(L, claimed); lua_settop(L, name)) {
        int record = push_field(L, records, name);
        lua_pushvalue(L, name + 1);
        lua_setfield(L, record, "value");
        lua_setfield(L, all, lua_tostring(L, name));
    }
    lua_rawsetp(L, LUA_REGISTRYINDEX, &records_key);
    lua_settop(L, claimed - 1);
}

static const ApiFunction functions[] = {
    {"keep", keep, "<T>(name: string, defaults?: T): T",
     .help =
         "Gives a table that survives reloads. It starts as a copy of `defaults`, and gains any "
         "key that an edit adds to them. It holds plain data: numbers, strings, booleans, `vec3`, "
         "`quat`, `mat4` and tables of them."},
    {0},
};

const ApiArea keep_area = {
    .title = "Keeping state",
    .help = "A reload is a cold start, except for the time, the cameras' poses and velocities, "
            "tuned values, and tables from `keep`.",
    .functions = functions,
};
