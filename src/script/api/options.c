#include "script/api/options.h"

#include "base/text.h"
#include "script/api/camera/target_value.h"

#include <assert.h>
#include <limits.h>

enum { INHERITANCE_LIMIT = 32 }; // A table may inherit from itself.

static const Option angle_options[] = {
    {"yaw", OPTION_NUMBER, offsetof(Angles, yaw), .unit = "degrees"},
    {"pitch", OPTION_NUMBER, offsetof(Angles, pitch), .unit = "degrees"},
    {"roll", OPTION_NUMBER, offsetof(Angles, roll), .unit = "degrees"},
};

static const OptionTable angle_table = {"a rotation", .options = angle_options,
                                        .count = COUNT_OF(angle_options)};

static bool to_rotation(lua_State *L, int index, Quat *rotation) {
    const Quat *quat = api_test(L, index, &quat_type);
    if (quat) {
        *rotation = *quat;
        return true;
    }
    if (!lua_istable(L, index) || lua_rawlen(L, index) > 0) return false;
    Angles angles = {0};
    Given given;
    options_read(L, index, &angle_table, &angles, &given);
    *rotation = quat_from_angles(angles);
    return true;
}

// A float with nothing after the point will do, since 16 / 2 is one in Lua.
static bool to_integer(lua_State *L, int index, int *integer) {
    double number = lua_readnumber(L, index);
    if (number != trunc(number) || fabs(number) > INT_MAX) return false;
    *integer = (int)number;
    return true;
}

static bool to_choice(lua_State *L, int index, const Option *option, int *choice) {
    if (lua_type(L, index) != LUA_TSTRING) return false;
    const char *text = lua_tostring(L, index);
    for (*choice = 0; option->choices[*choice]; ++*choice) {
        if (text_equal(text, option->choices[*choice])) return true;
    }
    Error error;
    OptionValue value;
    if (!option_parse(option, text, &value, &error)) script_raise(L, &error);
    *choice = value.integer;
    return true;
}

bool option_takes_target(const Option *option) {
    return option->type == OPTION_POINT &&
           (text_equal(option->name, "target") || text_equal(option->name, "look_at"));
}

static bool to_target_point(lua_State *L, int index, Vec3 *point) {
    Target target;
    if (!to_target(L, index, &target)) return false;
    *point = target_point(&target);
    return true;
}

// What is not a number is read as NaN, which option_accepts then refuses.
static bool to_option(lua_State *L, int index, const Option *option, void *field) {
    switch (option->type) {
    case OPTION_NUMBER: *(double *)field = lua_readnumber(L, index); return true;
    case OPTION_BOOLEAN: *(bool *)field = lua_toboolean(L, index); return lua_isboolean(L, index);
    case OPTION_INTEGER: return to_integer(L, index, field);
    case OPTION_CHOICE: return to_choice(L, index, option, field);
    case OPTION_POINT:
        return to_point(L, index, field) ||
               (option_takes_target(option) && to_target_point(L, index, field));
    case OPTION_DIRECTION: return to_point(L, index, field);
    case OPTION_SIZE: return to_size(L, index, field);
    case OPTION_AREA: return to_area(L, index, field);
    case OPTION_COLOR: return to_color(L, index, option->name, field);
    case OPTION_ROTATION: return to_rotation(L, index, field);
    case OPTION_CUSTOM: break;
    }
    return false;
}

// The message leaves out a bound that only keeps arithmetic finite, unless the value is near it.
_Noreturn static void refuse_option(lua_State *L, int index, Option option) {
    Vec3 size;
    if (!to_size(L, index, &size) || !(vec3_length(size) >= REMOTE_BOUND))
        option.range = range_without_remote_bounds(option.range);
    Error error;
    char got[DESCRIPTION_CAPACITY];
    option_refuse(&option, script_describe(L, index, got), &error);
    script_raise(L, &error);
}

static void check_option_into(lua_State *L, int index, const Option *option, void *field) {
    if (!to_option(L, index, option, field) ||
        !(option_accepts(option, field) || option_accepts_rounded(option, field)))
        refuse_option(L, index, *option);
}

OptionValue check_option(lua_State *L, int index, const Option *option) {
    OptionValue value = {.color = {0}};
    check_option_into(L, index, option, &value);
    return value;
}

Color check_color(lua_State *L, int index, const char *name) {
    const Option option = {name, .type = OPTION_COLOR};
    return check_option(L, index, &option).color;
}

Quat check_rotation(lua_State *L, int index) {
    Quat rotation;
    if (!to_rotation(L, index, &rotation))
        script_refuse(L, index, "{yaw =, pitch =, roll =} or a quat");
    return rotation;
}

void push_fields(lua_State *L, const OptionTable *table, const void *object) {
    lua_newtable(L);
    const Option *field;
    for (int i = 0; (field = options_at(table, i)); i++) {
        push_option(L, field, option_get(field, object));
        lua_setfield(L, -2, field->name);
    }
}

void read_fields(lua_State *L, int index, const OptionTable *table, void *object) {
    const Option *field;
    for (int i = 0; (field = options_at(table, i)); i++, lua_pop(L, 1)) {
        OptionValue value = {.color = {0}};
        lua_getfield(L, index, field->name);
        if (to_option(L, -1, field, &value) && option_accepts(field, &value))
            option_put(field, object, value);
    }
}

const Option *options_lookup(lua_State *L, int index, const OptionTable *table) {
    const char *name = to_text(L, index);
    return name ? options_find(table, name, NULL) : NULL;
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

// The value is on top. `name` is its key, if that is a string.
_Noreturn static void refuse_key(lua_State *L, const OptionTable *table, const char *name) {
    Error error;
    char value[DESCRIPTION_CAPACITY];
    script_check_dot(L);
    if (name && !options_find(table, name, &error)) script_raise(L, &error);
    script_fail(L, "%s wants each option as name = value, got %s with no name", table->name,
                script_describe(L, -1, value));
}

// Pops the value that is on top, unless the option is custom.
static inline void take_value(lua_State *L, const Option *option, void *object, Given *given) {
    assert(given->count < GIVEN_CAPACITY);
    int slot = 0;
    if (option->type == OPTION_CUSTOM) {
        luaL_checkstack(L, LUA_MINSTACK, NULL);
        slot = lua_gettop(L);
    } else {
        check_option_into(L, -1, option, (char *)object + option->offset);
        lua_pop(L, 1);
    }
    given->slots[given->count] = slot;
    given->options[given->count++] = option;
}

// Pushes what a table inherits under a name from __index tables, if anything. It calls no __index
// function, as a script must not run while a binding holds pointers into the scene.
static bool push_inherited(lua_State *L, int index, const char *name) {
    int holder = lua_gettop(L) + 1;
    lua_pushvalue(L, index);
    for (int depth = 0; depth < INHERITANCE_LIMIT; depth++) {
        if (luaL_getmetafield(L, holder, "__index") != LUA_TTABLE) break;
        lua_replace(L, holder);
        lua_pushstring(L, name);
        if (lua_rawget(L, holder) != LUA_TNIL) {
            lua_replace(L, holder);
            return true;
        }
        lua_pop(L, 1);
    }
    lua_settop(L, holder - 1);
    return false;
}

static void read_entries(lua_State *L, int index, const OptionTable *table, void *object,
                         Given *given) {
    const Option *option;
    const char *name;
    for (unsigned position = 0; lua_nextfield(L, index, &position, &name);) {
        option = name ? options_find(table, name, NULL) : NULL;
        if (!option) refuse_key(L, table, name);
        take_value(L, option, object, given);
    }
    if (!lua_getmetatable(L, index)) return;
    lua_pop(L, 1);
    for (int i = 0; (option = options_at(table, i)); i++)
        if (!given_has(given, option->name) && push_inherited(L, index, option->name))
            take_value(L, option, object, given);
}

int options_name_first(lua_State *L, int index, const char *name) {
    if (!lua_istable(L, index) || lua_rawlen(L, index) == 0) return index;
    lua_createtable(L, 0, 4);
    int copy = lua_gettop(L);
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) set_entry(L, copy, copy + 1, copy + 2);
    if (lua_getfield(L, copy, name) != LUA_TNIL)
        script_fail(L, "give the %s first or as '%s', not both", name, name);
    lua_rawgeti(L, copy, 1);
    lua_setfield(L, copy, name);
    lua_rawseti(L, copy, 1); // The nil that was found under that name.
    if (lua_getmetatable(L, index)) lua_setmetatable(L, copy);
    return copy;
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
    const Option *missing = first_missing(table, given);
    if (missing) script_fail(L, "%s needs the option '%s'", table->name, missing->name);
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
