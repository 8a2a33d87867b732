// Numbers, points, colours, rotations and matrices between Lua and C. A `check` raises an error
// that says what it wanted and what it got, and refuses NaN and infinities.
#pragma once

#include "base/option.h"
#include "math/matrix.h"
#include "script/api/api.h"

#include <lua_read.h>

double check_number(lua_State *L, int index);
double check_number_or(lua_State *L, int index, double if_absent);
double check_seconds(lua_State *L, int index); // 0 or more.
const char *check_string(lua_State *L, int index);
Vec3 check_point(lua_State *L, int index);    // {x, y, z}, {x =, y =, z =} or a vec3
Matrix check_matrix(lua_State *L, int index); // A mat4

// Arguments that are a point, or its x, y and z.
Vec3 check_point_or_parts(lua_State *L);

// Whether a value is a table with only the items 1, 2, 3 and so on. `index` is not negative.
bool is_list(lua_State *L, int index);

// These give false for another kind of value, and may let NaN through.
bool to_point(lua_State *L, int index, Vec3 *point);
bool to_size(lua_State *L, int index, Vec3 *size); // A point, or one number for all three.
bool to_area(lua_State *L, int index, Vec3 *area); // {x, z}, or one number for both.

// The same, but an unknown colour's name raises an error about the option `name`.
bool to_color(lua_State *L, int index, const char *name, Color *color);

// NULL unless the value is a string with no zero byte.
const char *to_text(lua_State *L, int index);

void push_vec3(lua_State *L, Vec3 vector);
void push_quat(lua_State *L, Quat rotation);
void push_matrix(lua_State *L, const Matrix *matrix);
void push_option(lua_State *L, const Option *option, OptionValue value);

// Pushes x, y, z and w as a quat of unit length. False, with nothing pushed, if there is none.
bool push_quat_parts(lua_State *L, const double parts[4]);

// These set a field of the table that is on top.
void put_number(lua_State *L, const char *name, double number);
void put_vec3(lua_State *L, const char *name, Vec3 vector);

enum { SAVED_NUMBER_LIMIT = 1000000000 };

// A field of a saved state, which may be damaged: 0 unless it is a number from 0 to that limit.
double get_saved_number(lua_State *L, int table, const char *name);

// The __concat of a value that reads well as text.
int value_concat(lua_State *L);
