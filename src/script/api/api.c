#include "script/api/api.h"

#include "base/suggest.h"
#include "base/text.h"
#include "script/sandbox/ordered_pairs.h"

#include <string.h>

enum { NAME_CAPACITY = 64, MEMBERS_CAPACITY = 256 };

static void push_function(lua_State *L, const ApiFunction *function) {
    if (function->data) lua_pushlightuserdata(L, (void *)function->data);
    lua_pushcclosure(L, function->call, function->data ? 1 : 0);
}

// `camera.yaw = 90` mistakes the table of constructors for a camera. The upvalues are the table's
// name and its ApiArea, and the key is argument 2.
static void refuse_constructor_option(lua_State *L) {
    const char *table = lua_tostring(L, lua_upvalueindex(1)), *key = lua_tostring(L, 2);
    const ApiArea *area = lua_touserdata(L, lua_upvalueindex(2));
    for (const ApiFunction *constructor = area->functions; constructor->name; constructor++) {
        if (text_starts_with(constructor->name, table) &&
            text_starts_with(constructor->signature, "(options") &&
            options_find(constructor->options, key, NULL))
            script_fail(L,
                        "there is no '%s.%s': name yours, as in local mine = %s {}, give it to "
                        "the scene, and write mine.%s",
                        table, key, constructor->name, key);
    }
}

static int add_member(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 3);
    if (lua_type(L, 2) == LUA_TSTRING && !lua_isfunction(L, 3)) refuse_constructor_option(L);
    lua_rawset(L, 1);
    return 0;
}

// Lists the members of argument 1, a global table whose name is upvalue 1.
static const char *list_members(lua_State *L, char members[MEMBERS_CAPACITY]) {
    const char *name = lua_tostring(L, lua_upvalueindex(1));
    members[0] = '\0';
    int count = push_ordered_keys(L, 1, 0);
    for (int i = 1; i <= count; i++) {
        if (lua_rawgeti(L, -1, i) == LUA_TSTRING)
            text_append(members, MEMBERS_CAPACITY, "%s%s.%s", members[0] ? ", " : "", name,
                        lua_tostring(L, -1));
        lua_pop(L, 1);
    }
    return members;
}

// The __index of a global table such as `camera`, with the upvalues of refuse_constructor_option.
static int refuse_member(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    if (lua_type(L, 2) != LUA_TSTRING) return 0;
    refuse_constructor_option(L);
    const char *name = lua_tostring(L, lua_upvalueindex(1));
    Suggestion suggestion = suggestion_for(lua_tostring(L, 2));
    offer_table_keys(L, 1, &suggestion);
    if (suggestion.nearest)
        script_fail(L, "there is no '%s.%s'%s", name, suggestion.typed,
                    suggestion_hint(&suggestion));
    char members[MEMBERS_CAPACITY];
    script_fail(L, "there is no '%s.%s'; there are %s", name, suggestion.typed,
                list_members(L, members));
}

static int refuse_call(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    char members[MEMBERS_CAPACITY];
    script_fail(L, "'%s' is not a function; call one of %s", lua_tostring(L, lua_upvalueindex(1)),
                list_members(L, members));
}

// The __call of a global such as `quat`, which is both a function and a table.
static int call_without_table(lua_State *L) {
    luaL_checkany(L, 1);
    lua_remove(L, 1);
    return lua_tocfunction(L, lua_upvalueindex(2))(L);
}

// Pushes the global table of this name. If that is so far a function, it becomes a callable table.
static void push_global_table(lua_State *L, int globals, const char *name, const ApiArea *area) {
    lua_pushstring(L, name);
    if (lua_rawget(L, globals) == LUA_TTABLE) return;
    int function = lua_gettop(L);
    lua_newtable(L);
    lua_newtable(L);
    lua_pushstring(L, name);
    lua_pushlightuserdata(L, (void *)area);
    lua_pushcclosure(L, refuse_member, 2);
    lua_setfield(L, -2, "__index");
    lua_pushstring(L, name);
    lua_pushlightuserdata(L, (void *)area);
    lua_pushcclosure(L, add_member, 2);
    lua_setfield(L, -2, "__newindex");
    if (lua_iscfunction(L, function)) {
        if (!lua_getupvalue(L, function, 1)) lua_pushnil(L);
        lua_pushvalue(L, function);
        lua_pushcclosure(L, call_without_table, 2);
    } else {
        lua_pushstring(L, name);
        lua_pushcclosure(L, refuse_call, 1);
    }
    lua_setfield(L, -2, "__call");
    lua_setmetatable(L, -2);
    lua_pushvalue(L, -1);
    lua_setfield(L, globals, name);
    lua_remove(L, function);
}

static void open_function(lua_State *L, const ApiArea *area, const ApiFunction *function) {
    int top = lua_gettop(L);
    lua_pushglobaltable(L);
    const char *dot = strchr(function->name, '.');
    if (dot) {
        char table[NAME_CAPACITY];
        text_format(table, sizeof table, "%.*s", (int)(dot - function->name), function->name);
        push_global_table(L, top + 1, table, area);
    }
    push_function(L, function);
    lua_setfield(L, -2, dot ? dot + 1 : function->name);
    lua_settop(L, top);
}

int api_index_method(lua_State *L, const ApiType *tag) {
    if (push_entry(L, lua_upvalueindex(1), 2) != LUA_TNIL) return 1;
    const ApiType *type = api_description(L, tag);
    char key[DESCRIPTION_CAPACITY];
    if (lua_type(L, 2) != LUA_TSTRING)
        script_fail(L, "a %s has no field %s", type->name, script_describe(L, 2, key));
    Suggestion suggestion = suggestion_for(lua_tostring(L, 2));
    for (const ApiField *field = type->fields; field && field->name; field++)
        suggestion_offer(&suggestion, field->name);
    for (const ApiFunction *method = type->methods; method && method->name; method++)
        suggestion_offer(&suggestion, method->name);
    const Option *option;
    for (int i = 0; type->options && (option = options_at(type->options, i)); i++)
        if (!(option->flags & OPTION_AT_CREATION)) suggestion_offer(&suggestion, option->name);
    script_fail(L, "a %s has no field '%s'%s", type->name, suggestion.typed,
                suggestion_hint(&suggestion));
}

static int index_methods(lua_State *L) {
    return api_index_method(L, ((const ApiBox *)lua_touserdata(L, 1))->type);
}

// A script cannot get at the metatable, so __index may trust the type of its object.
static void open_type(lua_State *L, const ApiType *type) {
    lua_createtable(L, 1, 16);
    lua_pushlightuserdata(L, (void *)type);
    lua_rawseti(L, -2, METATABLE_DESCRIPTION);
    lua_pushstring(L, type->name);
    lua_setfield(L, -2, "__name");
    lua_pushstring(L, type->name);
    lua_setfield(L, -2, "__metatable");
    lua_newtable(L);
    for (const ApiFunction *method = type->methods; method && method->name; method++) {
        push_function(L, method);
        lua_setfield(L, -2, method->name);
    }
    lua_pushvalue(L, -1);
    lua_pushcclosure(L, index_methods, 1);
    lua_setfield(L, -3, "__index");
    if (type->metamethods)
        luaL_setfuncs(L, type->metamethods, 1);
    else
        lua_pop(L, 1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, type->tag ? type->tag : type);
}

void api_open(lua_State *L, const ApiArea *area) {
    for (const ApiType *const *type = area->types; type && *type; type++) open_type(L, *type);
    for (const ApiFunction *function = area->functions; function && function->name; function++)
        open_function(L, area, function);
}

void *api_check(lua_State *L, int index, const ApiType *type) {
    void *contents = api_test(L, index, type);
    if (contents) return contents;
    char wanted[DESCRIPTION_CAPACITY];
    lua_Debug call;
    bool dotted = index == 1 && lua_getstack(L, 0, &call) && lua_getinfo(L, "n", &call) &&
                  text_equal(call.namewhat, "field");
    for (const ApiFunction *method = api_description(L, type)->methods;
         dotted && method && method->name; method++) {
        if (text_equal(method->name, call.name))
            script_fail(L, "'%s' is a method of a %s: call it with a colon, as in value:%s(...)",
                        call.name, type->name, call.name);
    }
    text_format(wanted, sizeof wanted, "a %s", type->name);
    script_refuse(L, index, wanted);
}
