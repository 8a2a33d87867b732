// Numbers, points, colours, rotations and matrices between Lua and C. A `check` raises an error
// that says what it wanted and what it got, and refuses NaN and infinities.
#pragma once

#include "base/option.h"
#include "math/matrix.h"
#include "script/api/api.h"

extern const ApiType vec3_type; // Holds a Vec3.
extern const ApiType quat_type; // Holds a Quat.
extern const ApiType mat4_type; // Holds a Matrix.

double check_number(lua_State *L, int index);
double check_number_or(lua_State *L, int index, double if_absent);
double check_seconds(lua_State *L, int index); // 0 or more.
const char *check_string(lua_State *L, int index);
Vec3 check_point(lua_State *L, int index); // {x, y, z}, {x =, y =, z =} or a vec3
Color check_color(lua_State *L, int index, const char *name); // Errors call it by that name.
Quat check_rotation(lua_State *L, int index);                 // {yaw =, pitch =, roll =} or a quat
Matrix check_matrix(lua_State *L, int index);                 // A mat4

// Arguments that are a point, or its x, y and z.
Vec3 check_point_or_parts(lua_State *L);

// Whether a value is a table with only the items 1, 2, 3 and so on. `index` is not negative.
bool is_list(lua_State *L, int index);

// Reads a point without raising; its parts may be NaN. False if the value is not one.
bool to_point(lua_State *L, int index, Vec3 *point);

// Reads and checks a value of any option that is not custom, as for `cam.speed = 3`.
OptionValue check_option(lua_State *L, int index, const Option *option);

// The same, straight into a field of the option's type, which a refusal leaves spoilt.
void check_option_into(lua_State *L, int index, const Option *option, void *field);

void push_vec3(lua_State *L, Vec3 vector);
void push_quat(lua_State *L, Quat rotation);
void push_matrix(lua_State *L, const Matrix *matrix);
void push_option(lua_State *L, const Option *option, OptionValue value);

// These set a field of the table that is on top.
void put_number(lua_State *L, const char *name, double number);
void put_vec3(lua_State *L, const char *name, Vec3 vector);

// The __concat of a value that reads well as text.
int value_concat(lua_State *L);

// Appends "1, 2.5, 0" for a person to read: six digits, or ten from 1,000 up, and rounding error
// shown as 0.
void append_numbers(char *buffer, size_t capacity, const double *numbers, int count);
