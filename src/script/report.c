#include "script/report.h"
#include "script/values.h"

#include "base/text.h"
#include "script/api.h"
#include "script/values.h"
#include "system/path.h"

#include <string.h>

enum {
    DEEPEST_LEVEL = 200, // Lua finds a level by counting, so a search of a deep stack must end.
    TRACEBACK_LINES = 8,
    QUOTED_CAPACITY = 48,
};

static bool is_in_library(const char *path) {
    return text_starts_with(path, LIBRARY_PREFIX);
}

static const char *loaded_path(const Sources *sources, const lua_Debug *call) {
    const Source *source = call->source[0] == '@' ? sources_find(sources, call->source + 1) : NULL;
    return source ? source->path : NULL;
}

CallSite script_call_site(lua_State *L) {
    const Sources *sources = &script_scene(L)->sources;
    lua_Debug call;
    for (int level = 0; level < DEEPEST_LEVEL && lua_getstack(L, level, &call); level++) {
        lua_getinfo(L, "Sl", &call);
        const char *path = loaded_path(sources, &call);
        if (path && !is_in_library(path)) return (CallSite){.file = path, .line = call.currentline};
    }
    return (CallSite){0};
}

static void describe_call(const lua_Debug *call, char *line, size_t capacity) {
    const char *file = call->source[0] == '@' ? path_name(call->source + 1) : call->short_src;
    text_format(line, capacity, "%s:%d: ", file, call->currentline);
    if (call->name)
        text_append(line, capacity, "in function '%s'", call->name);
    else if (call->linedefined == 0)
        text_append(line, capacity, "at the top level");
    else
        text_append(line, capacity, "in the function at line %d", call->linedefined);
}

// A lone call would only repeat the error's own place, so it gets no traceback.
static void write_traceback(lua_State *L, Error *error) {
    char *text = error->traceback;
    int count = 0;
    lua_Debug call;
    text[0] = '\0';
    for (int level = 0; level < DEEPEST_LEVEL && lua_getstack(L, level, &call); level++) {
        lua_getinfo(L, "Sln", &call);
        if (call.currentline < 0) continue;
        char line[160] = "...";
        if (count < TRACEBACK_LINES) describe_call(&call, line, sizeof line);
        text_append(text, sizeof error->traceback, "%s  %s", count > 0 ? "\n" : "", line);
        if (count++ == TRACEBACK_LINES) break;
    }
    if (count == 1) text[0] = '\0';
}

void report_place(lua_State *L, Error *error) {
    CallSite site = script_call_site(L);
    if (site.file) error_locate(error, site.file, site.line);
    write_traceback(L, error);
}

// Lua cuts a long file name down to "..." and its end.
static bool names_file(const char *name, size_t length, const char *path) {
    size_t path_length = strlen(path);
    if (length == path_length && memcmp(name, path, length) == 0) return true;
    return length > 3 && length < path_length && memcmp(name, "...", 3) == 0 &&
           memcmp(name + 3, path + path_length - (length - 3), length - 3) == 0;
}

// Reads the "file:line: " that starts a message and returns the rest; NULL if there is none.
static const char *split_place(const Sources *sources, const char *message, CallSite *site) {
    for (size_t at = 0; message[at] && at < PATH_CAPACITY; at++) {
        if (message[at] != ':') continue;
        size_t digits = strspn(message + at + 1, "0123456789");
        const char *after = message + at + 1 + digits;
        if (digits == 0 || digits > 9 || !text_starts_with(after, ": ")) continue;
        for (int i = 0; i < arrlen(sources->loaded); i++) {
            if (!names_file(message, at, sources->loaded[i].path)) continue;
            *site = (CallSite){.file = sources->loaded[i].path, .line = atoi(message + at + 1)};
            return after + 2;
        }
    }
    return NULL;
}

void report_error(lua_State *L, const char *message, Error *error) {
    CallSite site = {0};
    const char *rest = split_place(&script_scene(L)->sources, message, &site);
    error_set(error, "%s", rest ? rest : message);
    if (!error->message[0]) error_set(error, "error was called with \"\"");
    if (rest && !is_in_library(site.file)) {
        error_locate(error, site.file, site.line);
        write_traceback(L, error);
    } else {
        report_place(L, error);
    }
}

int report_push_message(lua_State *L) {
    if (lua_type(L, 1) == LUA_TSTRING) return 1;
    if (luaL_callmeta(L, 1, "__tostring") && lua_type(L, -1) == LUA_TSTRING) return 1;
    if (lua_istable(L, 1) && lua_getfield(L, 1, "message") == LUA_TSTRING) return 1;
    char value[DESCRIPTION_CAPACITY];
    lua_pushfstring(L, "error was called with %s", script_describe(L, 1, value));
    return 1;
}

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
        Vec3 point;
        if (to_point(L, index, &point) && !vec3_is_finite(point))
            text_append(buffer, capacity, " with NaN or infinity in it, as from dividing by 0");
        break;
    }
    default: text_format(buffer, capacity, "a %s", luaL_typename(L, index));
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
