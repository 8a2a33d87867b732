#include "script/api/options.h"

#include "script/api/values.h"
#include "script/runtime.h"

#include <assert.h>

enum {
    INDEX_BITS = 10,
    INDEX_SLOTS = 1 << INDEX_BITS,
    INDEX_PROBES = 8,
    INHERITANCE_LIMIT = 32,     // A table may inherit from itself.
    LONGEST_SHARED_STRING = 40, // Lua keeps one copy of each string up to this length.
};

// Remembers what a name means in a table by the address of its Lua string, which is kept alive for
// the purpose. With no name, an entry holds the table's first required option, if it has one.
typedef struct IndexEntry {
    const OptionTable *table;
    const void *name;
    const Option *option;
} IndexEntry;

typedef struct OptionIndex {
    IndexEntry entries[INDEX_SLOTS + INDEX_PROBES];
} OptionIndex;

OptionIndex *option_index_new(void) {
    return memory_new(1, sizeof(OptionIndex));
}

// The entry for this pair, or else the one that should make way for it.
static inline IndexEntry *find_entry(lua_State *L, const OptionTable *table, const void *name) {
    uint64_t hash = ((uintptr_t)table * 31 + (uintptr_t)name) * 0x9E3779B97F4A7C15u;
    IndexEntry *entry = &script_scene(L)->option_index->entries[hash >> (64 - INDEX_BITS)];
    for (int probe = 1; probe < INDEX_PROBES; probe++, entry++) {
        if ((entry->table == table && entry->name == name) || !entry->table) break;
    }
    return entry;
}

__attribute__((noinline)) static const Option *learn_name(lua_State *L, int index,
                                                          const OptionTable *table) {
    if (lua_type(L, index) != LUA_TSTRING) return NULL;
    size_t length;
    const char *name = lua_tolstring(L, index, &length);
    const Option *option = strlen(name) == length ? options_find(table, name, NULL) : NULL;
    if (!option || length > LONGEST_SHARED_STRING) return option;
    const void *address = lua_topointer(L, index);
    lua_pushvalue(L, index);
    lua_rawsetp(L, LUA_REGISTRYINDEX, address);
    *find_entry(L, table, address) = (IndexEntry){table, address, option};
    return option;
}

const Option *options_lookup(lua_State *L, int index, const OptionTable *table) {
    const void *name = lua_topointer(L, index);
    if (!name) return NULL;
    const IndexEntry *entry = find_entry(L, table, name);
    return entry->table == table && entry->name == name ? entry->option
                                                        : learn_name(L, index, table);
}

const Option *options_check_name(lua_State *L, int index, const OptionTable *table) {
    const Option *option = options_lookup(L, index, table);
    Error error;
    if (!option) option = options_find(table, check_string(L, index), &error);
    if (!option) script_raise(L, &error);
    return option;
}

static const Option *first_missing(const OptionTable *table, const Given *given) {
    for (const OptionTable *owner = table; owner; owner = owner->parent) {
        for (const Option *option = owner->options; option < owner->options + owner->count;
             option++) {
            if (option->flags & OPTION_REQUIRED && !given_has(given, option->name) &&
                options_find(table, option->name, NULL) == option)
                return option;
        }
    }
    return NULL;
}

static void check_required(lua_State *L, const OptionTable *table, const Given *given) {
    IndexEntry *entry = find_entry(L, table, NULL);
    if (entry->table != table || entry->name)
        *entry = (IndexEntry){table, NULL, first_missing(table, &(Given){0})};
    const Option *missing = entry->option ? first_missing(table, given) : NULL;
    if (missing) script_fail(L, "%s needs the option '%s'", table->name, missing->name);
}

// The key and its value are on top.
_Noreturn static void refuse_key(lua_State *L, const OptionTable *table) {
    Error error;
    char value[DESCRIPTION_CAPACITY];
    script_check_dot(L);
    if (lua_type(L, -2) == LUA_TSTRING && !options_find(table, lua_tostring(L, -2), &error))
        script_raise(L, &error);
    script_fail(L, "%s wants each option as name = value, got %s with no name", table->name,
                script_describe(L, -1, value));
}

// The option's name and its value are on top, and the name is left there.
static inline void take_value(lua_State *L, const Option *option, void *object, Given *given) {
    assert(given->count < GIVEN_CAPACITY);
    int slot = 0;
    if (option->type == OPTION_CUSTOM) {
        luaL_checkstack(L, LUA_MINSTACK, NULL);
        lua_insert(L, -2);
        slot = lua_gettop(L) - 1;
    } else {
        check_option_into(L, -1, option, (char *)object + option->offset);
        lua_pop(L, 1);
    }
    given->slots[given->count] = slot;
    given->options[given->count++] = option;
}

// Pushes what the table inherits under the name on top, from __index tables; or nil. It calls no
// __index function, as a script must not run while a binding holds pointers into the scene.
static int push_inherited(lua_State *L, int index) {
    int name = lua_gettop(L), holder = name + 1;
    lua_pushvalue(L, index);
    for (int depth = 0; depth < INHERITANCE_LIMIT; depth++) {
        if (luaL_getmetafield(L, holder, "__index") != LUA_TTABLE) break;
        lua_replace(L, holder);
        lua_pushvalue(L, name);
        if (lua_rawget(L, holder) != LUA_TNIL) {
            lua_replace(L, holder);
            return lua_type(L, holder);
        }
        lua_pop(L, 1);
    }
    lua_settop(L, name);
    lua_pushnil(L);
    return LUA_TNIL;
}

static void read_inherited(lua_State *L, int index, const OptionTable *table, void *object,
                           Given *given) {
    const Option *option;
    for (int i = 0; (option = options_at(table, i)); i++) {
        if (given_has(given, option->name)) continue;
        lua_pushstring(L, option->name);
        if (push_inherited(L, index) == LUA_TNIL)
            lua_pop(L, 1);
        else
            take_value(L, option, object, given);
        lua_pop(L, 1);
    }
}

static void read_entries(lua_State *L, int index, const OptionTable *table, void *object,
                         Given *given) {
    lua_pushnil(L);
    while (lua_next(L, index)) {
        const Option *option = options_lookup(L, -2, table);
        if (!option) refuse_key(L, table);
        take_value(L, option, object, given);
    }
    if (!lua_getmetatable(L, index)) return;
    lua_pop(L, 1);
    read_inherited(L, index, table, object, given);
}

void options_read(lua_State *L, int index, const OptionTable *table, void *object, Given *given) {
    given->count = 0;
    int type = lua_type(L, index);
    if (type == LUA_TTABLE) {
        read_entries(L, index > 0 ? index : lua_absindex(L, index), table, object, given);
    } else if (type > LUA_TNIL) {
        char got[DESCRIPTION_CAPACITY];
        script_fail(L, "%s wants a table of options, as in %s { name = value }, got %s",
                    table->name, table->name, script_describe(L, index, got));
    }
    check_required(L, table, given);
}

_Noreturn void options_refuse(lua_State *L, int index, const char *name, const char *wanted) {
    char got[DESCRIPTION_CAPACITY];
    script_fail(L, "'%s' wants %s, got %s", name, wanted, script_describe(L, index, got));
}

const char *given_string(lua_State *L, const Given *given, const char *name,
                         const char *if_absent) {
    int slot = given_slot(given, name);
    if (slot && lua_type(L, slot) != LUA_TSTRING) options_refuse(L, slot, name, "a string");
    return slot ? lua_tostring(L, slot) : if_absent;
}

int given_function(lua_State *L, const Given *given, const char *name, const char *wanted) {
    int slot = given_slot(given, name);
    if (slot && !lua_isfunction(L, slot)) options_refuse(L, slot, name, wanted);
    return slot;
}

int given_callback(lua_State *L, const Given *given, const char *name) {
    int slot = given_function(L, given, name, "a function");
    if (!slot) return LUA_NOREF;
    lua_pushvalue(L, slot);
    return luaL_ref(L, LUA_REGISTRYINDEX);
}
