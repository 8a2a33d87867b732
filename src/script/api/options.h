// Reads a Lua table of options into a struct, by the struct's OptionTable.
#pragma once

#include "base/option.h"
#include "script/api/values.h"

#include <lua.h>
#include <string.h>

enum { GIVEN_CAPACITY = 96 }; // So also the most options that a table may have.

// The options that one call gave.
typedef struct Given {
    int count;
    const Option *options[GIVEN_CAPACITY];
    int slots[GIVEN_CAPACITY]; // Where on the stack a custom option's value was left.
} Given;

// Checks and stores each option that the table at `index` gives; nil or no value gives none. The
// other fields are left as they are, so start from options_reset or from a copy of the defaults.
// The value of each custom option is left on the stack. Raises for an unknown name, a bad value or
// a missing required option, and then `object` is partly written. `table` must last as long as the
// scene.
void options_read(lua_State *L, int index, const OptionTable *table, void *object, Given *given);

// For a call such as model { "level.glb" }: pushes a copy of the table at `index` in which the
// first item has this name, and returns where that is. With no such item it returns `index`.
int options_name_first(lua_State *L, int index, const char *name);

// Reads and checks a value of any option that is not custom, as for `cam.speed = 3`.
OptionValue check_option(lua_State *L, int index, const Option *option);
Color check_color(lua_State *L, int index, const char *name); // Errors call it by that name.
Quat check_rotation(lua_State *L, int index);                 // {yaw =, pitch =, roll =} or a quat

// Whether a point option also takes a character or a list, and holds the point that it stands for.
bool option_takes_target(const Option *option);

// Pushes a table of an object's fields, and reads one back. Reading passes over any field that is
// missing or unfit, as in a damaged take. Only numbers, booleans and points are supported.
void push_fields(lua_State *L, const OptionTable *table, const void *object);
void read_fields(lua_State *L, int index, const OptionTable *table, void *object);

// The option that the string at `index` names, or NULL.
const Option *options_lookup(lua_State *L, int index, const OptionTable *table);

// The same, but raises and suggests the nearest.
const Option *options_check_name(lua_State *L, int index, const OptionTable *table);

// Raises "'texture' wants <wanted>, got ..." about the value at `index`.
_Noreturn void options_refuse(lua_State *L, int index, const char *name, const char *wanted);

static inline int given_position(const Given *given, const char *name) {
    for (int i = 0; i < given->count; i++) {
        const char *candidate = given->options[i]->name;
        if (candidate[0] == name[0] && strcmp(candidate, name) == 0) return i;
    }
    return -1;
}

static inline bool given_has(const Given *given, const char *name) {
    return given_position(given, name) >= 0;
}

// The stack index of a custom option's value, or 0 if it was not given.
static inline int given_slot(const Given *given, const char *name) {
    int position = given_position(given, name);
    return position < 0 ? 0 : given->slots[position];
}

// These raise if a custom option was given as another kind of value. The second gives its slot.
const char *given_string(lua_State *L, const Given *given, const char *name, const char *if_absent);
int given_function(lua_State *L, const Given *given, const char *name, const char *wanted);

// Holds the function that a custom option gave in the registry; LUA_NOREF if it was left out.
int given_callback(lua_State *L, const Given *given, const char *name);
