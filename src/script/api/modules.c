// require and read: the only ways in which a script reaches a file.
#include "script/api/modules.h"

#include "base/text.h"
#include "script/api/values.h"

#include <string.h>

Source script_read_file(lua_State *L, const char *name) {
    Source source;
    Error error;
    if (!sources_read(&script_scene(L)->sources, name, &source, &error)) script_raise(L, &error);
    return source;
}

void script_load_source(lua_State *L, Source source) {
    Source text;
    Error error;
    if (!source_as_lua(source, &text, &error)) script_raise(L, &error);
    const char *name = lua_pushfstring(L, "@%s", source.path);
    if (luaL_loadbufferx(L, text.bytes, text.size, name, "t") != LUA_OK) lua_error(L);
    lua_remove(L, -2);
}

static bool is_being_loaded(lua_State *L, const char *path) {
    lua_Debug call;
    for (int level = 1; level < 1000 && lua_getstack(L, level, &call); level++) {
        lua_getinfo(L, "S", &call);
        if (text_equal(call.what, "main") && call.source[0] == '@' &&
            text_equal(call.source + 1, path))
            return true;
    }
    return false;
}

// A module is remembered under its path too, so that two spellings of its name give one module.
static int require(lua_State *L) {
    const char *name = check_string(L, 1);
    lua_settop(L, 1);
    lua_getfield(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    if (lua_getfield(L, 2, name) != LUA_TNIL) return 1;
    Source source;
    Error error;
    if (!sources_find_module(&script_scene(L)->sources, name, &source, &error))
        script_raise(L, &error);
    if (lua_rawgetp(L, 2, source.path) == LUA_TNIL) {
        if (is_being_loaded(L, source.path))
            script_fail(L, "module '%s' requires itself, directly or through others", name);
        script_load_source(L, source);
        lua_pushvalue(L, 1);
        lua_call(L, 1, 1);
        if (lua_isnil(L, -1)) lua_pushboolean(L, true);
        lua_pushvalue(L, -1);
        lua_rawsetp(L, 2, source.path);
    }
    lua_pushvalue(L, -1);
    lua_setfield(L, 2, name);
    return 1;
}

// With no zero byte in it, a file is taken for text, which is given alike however it was saved.
static int read_file(lua_State *L) {
    Source source = script_read_file(L, check_string(L, 1));
    if (lua_toboolean(L, 2) || strlen(source.bytes) != source.size)
        lua_pushlstring(L, source.bytes, source.size);
    else
        luaL_gsub(L, source_without_bom(source).bytes, "\r\n", "\n");
    return 1;
}

static const ApiFunction functions[] = {
    {"require", require, "(name: string): any",
     .help =
         "Runs a module once and gives what it returned. `\"a.b\"` is `a/b.lua` or `a/b/init.lua` "
         "in the scene's folder, or else a module of the built-in library."},
    {"read", read_file, "(file: string, exactly?: boolean): string",
     .help =
         "The contents of a file. Text comes with plain `\\n` line ends and no byte-order mark, "
         "unless `exactly` is true."},
    {0},
};

const ApiArea module_area = {
    .title = "Files",
    .help = "A scene reads only from its own folder and below, and from any that `--allow` adds. "
            "Saving a file that it read, or tried to read, reloads it.",
    .functions = functions,
};
