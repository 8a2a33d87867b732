#include "script/errors/report.h"

#include "base/text.h"
#include "script/errors/raise.h"
#include "script/runtime.h"
#include "system/path.h"

#include <string.h>

enum { TRACEBACK_LINES = 8 };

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
    if (rest && !text_starts_with(site.file, LIBRARY_PREFIX)) {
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
