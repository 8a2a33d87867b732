#include "script/errors/raise.h"

#include "base/text.h"
#include "script/api/userdata.h"
#include "script/runtime.h"

enum { QUOTED_CAPACITY = 48 };

_Noreturn void script_raise(lua_State *L, const Error *error) {
    CallSite site = {.file = error->file, .line = error->line};
    bool placed = site.file[0] && site.line > 0;
    if (!placed) site = script_call_site(L);
    luaL_checkstack(L, 3, NULL);
    lua_pushfstring(L, site.file ? "%s:%d: " : "", site.file, site.line);
    lua_pushfstring(L, !placed && error->file[0] ? "%s: " : "", error->file);
    lua_pushstring(L, error->message);
    lua_concat(L, 3);
    lua_error(L);
    abort(); // lua_error does not return, but is not declared so.
}

_Noreturn void script_fail(lua_State *L, const char *format, ...) {
    Error error = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    script_raise(L, &error);
}

void script_check_dot(lua_State *L) {
    lua_Debug call;
    if (lua_istable(L, 1) && lua_getstack(L, 0, &call) && lua_getinfo(L, "n", &call) &&
        text_equal(call.namewhat, "method"))
        script_fail(L, "'%s' is not a method: call it with a dot, not a colon", call.name);
}

_Noreturn void script_refuse(lua_State *L, int index, const char *wanted) {
    script_check_dot(L);
    char got[DESCRIPTION_CAPACITY];
    script_describe(L, index, got);
    lua_Debug call;
    if (index > 0 && lua_getstack(L, 0, &call) && lua_getinfo(L, "n", &call) && call.name) {
        if (text_equal(call.namewhat, "metamethod"))
            script_fail(L, "wanted %s, got %s", wanted, got);
        int position = text_equal(call.namewhat, "method") ? index - 1 : index;
        script_fail(L, "bad argument #%d to '%s' (wanted %s, got %s)", position, call.name, wanted,
                    got);
    }
    script_fail(L, "wanted %s, got %s", wanted, got);
}

static void describe_plainly(lua_State *L, int index, char *buffer, size_t capacity) {
    char text[QUOTED_CAPACITY];
    switch (lua_type(L, index)) {
    case LUA_TNONE: text_copy(buffer, capacity, "nothing"); break;
    case LUA_TNIL: text_copy(buffer, capacity, "nil"); break;
    case LUA_TBOOLEAN:
        text_copy(buffer, capacity, lua_toboolean(L, index) ? "true" : "false");
        break;
    case LUA_TNUMBER: {
        double number = lua_tonumber(L, index);
        if (isfinite(number))
            text_copy(buffer, capacity, text_from_number(text, number));
        else
            text_copy(buffer, capacity,
                      isnan(number) ? "NaN"
                      : number > 0  ? "infinity"
                                    : "-infinity");
        break;
    }
    case LUA_TSTRING: {
        bool whole = text_copy(text, sizeof text, lua_tostring(L, index));
        text_format(buffer, capacity, "\"%s%s\"", text, whole ? "" : "...");
        break;
    }
    case LUA_TUSERDATA: {
        text_format(buffer, capacity, "a %s", ((ApiBox *)lua_touserdata(L, index))->type->name);
        const Vec3 *vector = api_test(L, index, &vec3_type);
        if (vector && !vec3_is_finite(*vector))
            text_append(buffer, capacity, " with NaN or infinity in it, as from dividing by 0");
        break;
    }
    default:
        if (lua_istable(L, index) && lua_rawlen(L, index) > 1)
            text_format(buffer, capacity, "a list of %zu items", (size_t)lua_rawlen(L, index));
        else
            text_format(buffer, capacity, "a %s", luaL_typename(L, index));
    }
}

// A short list is shown item by item, since what is wrong with a point is usually one of those.
static bool describe_list(lua_State *L, int index, char buffer[DESCRIPTION_CAPACITY]) {
    int count = lua_rawlen(L, index) <= 5 ? (int)lua_rawlen(L, index) : 0;
    if (count == 0 || !lua_checkstack(L, 1)) return false;
    text_copy(buffer, DESCRIPTION_CAPACITY, "{");
    for (int i = 1; i <= count; i++) {
        char item[DESCRIPTION_CAPACITY];
        lua_rawgeti(L, index, i);
        describe_plainly(L, -1, item, sizeof item);
        lua_pop(L, 1);
        if (!text_append(buffer, DESCRIPTION_CAPACITY, "%s%s", item, i < count ? ", " : "}"))
            return false;
    }
    return true;
}

// The same for a point or a colour whose parts have names.
static bool describe_parts(lua_State *L, int table, char buffer[DESCRIPTION_CAPACITY]) {
    static const char *const names[] = {"x", "y", "z", "r", "g", "b", "a", "alpha"};
    buffer[0] = '\0';
    for (int i = 0; i < COUNT_OF(names) && lua_checkstack(L, 1); i++) {
        char item[DESCRIPTION_CAPACITY];
        lua_pushstring(L, names[i]);
        if (lua_rawget(L, table) != LUA_TNIL) {
            describe_plainly(L, -1, item, sizeof item);
            text_append(buffer, DESCRIPTION_CAPACITY, "%s%s = %s", buffer[0] ? ", " : "{", names[i],
                        item);
        }
        lua_pop(L, 1);
    }
    return buffer[0] && text_append(buffer, DESCRIPTION_CAPACITY, "}");
}

char *script_describe(lua_State *L, int index, char buffer[DESCRIPTION_CAPACITY]) {
    index = lua_absindex(L, index);
    const Vec3 *vector = api_test(L, index, &vec3_type);
    if (vector) {
        text_copy(buffer, DESCRIPTION_CAPACITY, "vec3(");
        append_numbers(buffer, DESCRIPTION_CAPACITY, (double[]){vector->x, vector->y, vector->z},
                       3);
        text_append(buffer, DESCRIPTION_CAPACITY, ")");
    } else if (!lua_istable(L, index) ||
               !(describe_list(L, index, buffer) || describe_parts(L, index, buffer)))
        describe_plainly(L, index, buffer, DESCRIPTION_CAPACITY);
    return buffer;
}

void append_numbers(char *buffer, size_t capacity, const double *numbers, int count) {
    double largest = 0;
    for (int i = 0; i < count; i++)
        largest = fmax(largest, isinf(numbers[i]) ? 0 : fabs(numbers[i]));
    for (int i = 0; i < count; i++) {
        double number = fabs(numbers[i]) <= fmin(largest, 1) * 2e-7 ? 0 : numbers[i];
        text_append(buffer, capacity, "%s", i > 0 ? ", " : "");
        if (isnan(number))
            text_append(buffer, capacity, "NaN");
        else
            text_append(buffer, capacity, "%.*g", fabs(number) < 1e3 ? 6 : 10, number);
    }
}
