#include "script/api/values.h"

#include "base/text.h"

#include <string.h>

double check_number(lua_State *L, int index) {
    double number = lua_tonumber(L, index);
    if (lua_type(L, index) != LUA_TNUMBER || !isfinite(number)) script_refuse(L, index, "a number");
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

const char *check_string(lua_State *L, int index) {
    if (lua_type(L, index) != LUA_TSTRING) script_refuse(L, index, "a string");
    size_t length;
    const char *text = lua_tolstring(L, index, &length);
    if (strlen(text) != length) script_refuse(L, index, "a string with no zero byte");
    return text;
}

// Returns the field's type, and stores it if it is a number.
static int read_field(lua_State *L, int index, const char *name, size_t length, double *number) {
    lua_pushlstring(L, name, length);
    int type = lua_rawget(L, index < 0 ? index - 1 : index);
    if (type == LUA_TNUMBER) *number = lua_tonumber(L, -1);
    lua_pop(L, 1);
    return type;
}

static bool read_named(lua_State *L, int index, const char *letters, int least,
                       double *const *numbers) {
    for (int i = 0; letters[i]; i++) {
        int type = read_field(L, index, &letters[i], 1, numbers[i]);
        if (type == LUA_TNUMBER) continue;
        if (type != LUA_TNIL || i < least) return false;
        // The one part that may be left out is `a`, and its longer name must not be passed over.
        if (read_field(L, index, "alpha", strlen("alpha"), numbers[i]) != LUA_TNIL) return false;
    }
    return true;
}

// Reads a table of `least` to `most` numbers: as a list, or with each named by one of `letters`.
static inline bool read_numbers(lua_State *L, int index, const char *letters, int least, int most,
                                double *const *numbers) {
    lua_Unsigned length = lua_rawlen(L, index);
    if (length == 0) return read_named(L, index, letters, least, numbers);
    if (length < (lua_Unsigned)least || length > (lua_Unsigned)most) return false;
    bool ok = true;
    for (int i = 0; i < (int)length; i++) {
        ok &= lua_rawgeti(L, index < 0 ? index - i : index, i + 1) == LUA_TNUMBER;
        *numbers[i] = lua_tonumber(L, -1);
    }
    lua_pop(L, (int)length);
    return ok;
}

bool to_point(lua_State *L, int index, Vec3 *point) {
    if (lua_istable(L, index))
        return read_numbers(L, index, "xyz", 3, 3,
                            (double *const[]){&point->x, &point->y, &point->z});
    const Vec3 *vector = api_test(L, index, &vec3_type);
    if (vector) *point = *vector;
    return vector != NULL;
}

bool to_size(lua_State *L, int index, Vec3 *size) {
    if (lua_type(L, index) != LUA_TNUMBER) return to_point(L, index, size);
    double side = lua_tonumber(L, index);
    *size = (Vec3){side, side, side};
    return true;
}

bool to_area(lua_State *L, int index, Vec3 *area) {
    double side = lua_tonumber(L, index);
    *area = (Vec3){side, 0, side};
    if (!lua_istable(L, index)) return lua_type(L, index) == LUA_TNUMBER;
    return read_numbers(L, index, "xz", 2, 2, (double *const[]){&area->x, &area->z});
}

bool to_color(lua_State *L, int index, const char *name, Color *color) {
    int type = lua_type(L, index);
    color->a = 1;
    if (type == LUA_TTABLE)
        return read_numbers(L, index, "rgba", 3, 4,
                            (double *const[]){&color->r, &color->g, &color->b, &color->a});
    if (type == LUA_TSTRING) {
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

int value_concat(lua_State *L) {
    luaL_tolstring(L, 1, NULL);
    luaL_tolstring(L, 2, NULL);
    lua_concat(L, 2);
    return 1;
}
