// Raising a Lua error from a binding, and describing a value for its message.
#pragma once

#include "base/error.h"

#include <lua.h>

// These raise a Lua error, placed at the script's running line unless `error` names a file.
_Noreturn void script_raise(lua_State *L, const Error *error);
_Noreturn void script_fail(lua_State *L, const char *format, ...) PRINTF_LIKE(2);

enum { DESCRIPTION_CAPACITY = 96 };

// A value as a message shows it after "got": nil, 3, NaN, "fast", a table. Returns `buffer`.
char *script_describe(lua_State *L, int index, char buffer[DESCRIPTION_CAPACITY]);

// Raises "bad argument #2 to 'name' (wanted <wanted>, got ...)", or for an index that is not an
// argument, "wanted <wanted>, got ...".
_Noreturn void script_refuse(lua_State *L, int index, const char *wanted);

// Raises if the running function was called as in input:down("w").
void script_check_dot(lua_State *L);

// Appends "1, 2.5, 0" for a person to read: six digits, or ten from 1,000 up, and rounding error
// shown as 0.
void append_numbers(char *buffer, size_t capacity, const double *numbers, int count);
