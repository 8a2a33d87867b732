#include "script/api/values.h"

#include "base/text.h"

#include <string.h>

double check_number(lua_State *L, int index) {
    double number = lua_readnumber(L, index);
    if (!isfinite(number)) script_refuse(L, index, "a number");
    return number;
}

double check_number_or(lua_State *L, int index, double if_absent) {
    return lua_isnoneornil(L, index) ? if_absent : check_number(L, index);
}

double check_seconds(lua_State *L, int index) {
    double seconds = check_number(L, index);
    if (seconds < 0) script_refuse(L, index, "a number of seconds, 0 or more");
    return seconds;
}

const char *to_text(lua_State *L, int index) {
    size_t length;
    const char *text = lua_type(L, index) == LUA_TSTRING ? lua_tolstring(L, index, &length) : NULL;
    return text && strlen(text) == length ? text : NULL;
}

const char *check_string(lua_State *L, int index) {
    const char *text = to_text(L, index);
    if (text) return text;
    script_refuse(L, index,
                  lua_type(L, index) == LUA_TSTRING ? "a string with no zero byte" : "a string");
}

// Returns the field's type, and stores it if it is a number.
static int read_field(lua_State *L, int index, const char *name, size_t length, double *number) {
    lua_pushlstring(L, name, length);
    int type = lua_rawget(L, index < 0 ? index - 1 : index);
    if (type == LUA_TNUMBER) *number = lua_tonumber(L, -1);
    lua_pop(L, 1);
    return type;
}

static bool read_named(lua_State *L, int index, const char *letters, int least, double *numbers) {
    for (int i = 0; letters[i]; i++) {
        int type = read_field(L, index, &letters[i], 1, &numbers[i]);
        if (type == LUA_TNUMBER) continue;
        if (type != LUA_TNIL || i < least) return false;
        // The one part that may be left out is `a`, and its longer name must not be passed over.
        if (read_field(L, index, "alpha", strlen("alpha"), &numbers[i]) != LUA_TNIL) return false;
    }
    return true;
}

// Reads a table with a number for each of `letters`, or for the first `least` of them: as a list,
// or with those names. False for any other value.
static inline bool read_numbers(lua_State *L, int index, const char *letters, int least,
                                double *numbers) {
    int length = lua_readlist(L, index, (int)strlen(letters), numbers);
    return length == 0 ? read_named(L, index, letters, least, numbers) : length >= least;
}

bool to_point(lua_State *L, int index, Vec3 *point) {
    double parts[3];
    if (read_numbers(L, index, "xyz", 3, parts)) {
        *point = (Vec3){parts[0], parts[1], parts[2]};
        return true;
    }
    const Vec3 *vector = api_test(L, index, &vec3_type);
    if (vector) *point = *vector;
    return vector != NULL;
}

bool to_size(lua_State *L, int index, Vec3 *size) {
    double side = lua_readnumber(L, index);
    if (isnan(side)) return to_point(L, index, size);
    *size = (Vec3){side, side, side};
    return true;
}

bool to_area(lua_State *L, int index, Vec3 *area) {
    double side = lua_readnumber(L, index), sides[2] = {side, side};
    if (isnan(side) && !read_numbers(L, index, "xz", 2, sides)) return false;
    *area = (Vec3){sides[0], 0, sides[1]};
    return true;
}

bool to_color(lua_State *L, int index, const char *name, Color *color) {
    double parts[4] = {[3] = 1};
    if (read_numbers(L, index, "rgba", 3, parts)) {
        *color = (Color){parts[0], parts[1], parts[2], parts[3]};
        return true;
    }
    if (lua_type(L, index) == LUA_TSTRING) {
        Error error;
        if (!color_parse(lua_tostring(L, index), color, &error))
            script_fail(L, "'%s' wants a colour: %s", name, error.message);
        return true;
    }
    const Vec3 *vector = api_test(L, index, &vec3_type);
    if (vector) *color = (Color){vector->x, vector->y, vector->z, 1};
    return vector != NULL;
}

Vec3 check_point(lua_State *L, int index) {
    Vec3 point;
    if (!to_point(L, index, &point)) script_refuse(L, index, "a point {x, y, z}");
    if (!vec3_is_finite(point)) script_refuse(L, index, "a point with no NaN or infinity in it");
    return point;
}

Vec3 check_point_or_parts(lua_State *L) {
    Vec3 parts = {lua_readnumber(L, 1), lua_readnumber(L, 2), lua_readnumber(L, 3)};
    if (isfinite(parts.x + parts.y + parts.z)) return parts;
    if (lua_type(L, 1) != LUA_TNUMBER) return check_point(L, 1);
    return (Vec3){check_number(L, 1), check_number(L, 2), check_number(L, 3)};
}

bool is_list(lua_State *L, int index) {
    if (!lua_istable(L, index)) return false;
    lua_Unsigned count = 0;
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) count++;
    return count == lua_rawlen(L, index);
}

Matrix check_matrix(lua_State *L, int index) {
    const Matrix *matrix = api_check(L, index, &mat4_type);
    for (int i = 0; i < COUNT_OF(matrix->at); i++) {
        if (!isfinite(matrix->at[i]))
            script_refuse(L, index, "a mat4 with no NaN or infinity in it");
    }
    return *matrix;
}

// As api_new, but with a quicker way to the metatable, whose search is an eighth of a vector sum's
// cost.
void push_vec3(lua_State *L, Vec3 vector) {
    ApiBox *box = lua_newuserdatauv(L, sizeof *box + sizeof vector, 0);
    box->type = &vec3_type;
    *(Vec3 *)box->contents = vector;
    lua_rawgeti(L, LUA_REGISTRYINDEX, script_scene(L)->vec3_metatable);
    lua_setmetatable(L, -2);
}

void push_quat(lua_State *L, Quat rotation) {
    *(Quat *)api_new(L, &quat_type, sizeof rotation, 0) = rotation;
}

bool push_quat_parts(lua_State *L, const double parts[4]) {
    Vec3 axis = {parts[0], parts[1], parts[2]};
    double w = parts[3], size = sqrt(vec3_dot(axis, axis) + w * w);
    if (!(size > 1e-12 && isfinite(size))) return false;
    if (fabs(size - 1) < 1e-6) size = 1; // A quat's own parts give it back exactly.
    vec3s unit = vec3_to_floats(vec3_scale(axis, 1 / size));
    push_quat(L, (Quat){{unit.x, unit.y, unit.z, (float)(w / size)}});
    return true;
}

void push_matrix(lua_State *L, const Matrix *matrix) {
    *(Matrix *)api_new(L, &mat4_type, sizeof *matrix, 0) = *matrix;
}

static void push_list(lua_State *L, const double *numbers, int count) {
    lua_createtable(L, count, 0);
    for (int i = 0; i < count; i++) {
        lua_pushnumber(L, numbers[i]);
        lua_rawseti(L, -2, i + 1);
    }
}

static void push_color(lua_State *L, Color color) {
    push_list(L, (double[]){color.r, color.g, color.b, color.a}, 4);
}

void push_option(lua_State *L, const Option *option, OptionValue value) {
    switch (option->type) {
    case OPTION_NUMBER: lua_pushnumber(L, value.number); break;
    case OPTION_INTEGER: lua_pushinteger(L, value.integer); break;
    case OPTION_BOOLEAN: lua_pushboolean(L, value.boolean); break;
    case OPTION_CHOICE: lua_pushstring(L, option->choices[value.integer]); break;
    case OPTION_POINT:
    case OPTION_DIRECTION: push_vec3(L, value.vector); break;
    case OPTION_SIZE:
        if (option->parts && value.vector.x == value.vector.y && value.vector.x == value.vector.z)
            lua_pushnumber(L, value.vector.x);
        else
            push_vec3(L, value.vector);
        break;
    case OPTION_AREA: push_list(L, (double[]){value.vector.x, value.vector.z}, 2); break;
    case OPTION_COLOR: push_color(L, value.color); break;
    case OPTION_ROTATION: push_quat(L, value.rotation); break;
    case OPTION_CUSTOM: lua_pushnil(L); break;
    }
}

void put_number(lua_State *L, const char *name, double number) {
    lua_pushnumber(L, number);
    lua_setfield(L, -2, name);
}

void put_vec3(lua_State *L, const char *name, Vec3 vector) {
    push_vec3(L, vector);
    lua_setfield(L, -2, name);
}

double get_saved_number(lua_State *L, int table, const char *name) {
    lua_getfield(L, table, name);
    double number = lua_tonumber(L, -1);
    lua_pop(L, 1);
    return number >= 0 && number <= SAVED_NUMBER_LIMIT ? number : 0;
}

int value_concat(lua_State *L) {
    luaL_tolstring(L, 1, NULL);
    luaL_tolstring(L, 2, NULL);
    lua_concat(L, 2);
    return 1;
}
