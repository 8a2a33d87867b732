#include "script/errors/unused_code.h"

#include "base/text.h"
#include "script/errors/raise.h"
#include "script/errors/source_search.h"
#include "script/runtime.h"
#include "system/path.h"

#include <string.h>

// Where a global function of this name is defined, unless the script uses it itself.
static CallSite find_unused_global(lua_State *L, const char *name) {
    int top = lua_gettop(L);
    CallSite site = {0};
    lua_Debug function;
    lua_pushglobaltable(L);
    lua_pushstring(L, name);
    if (lua_rawget(L, -2) == LUA_TFUNCTION && lua_getinfo(L, ">S", &function) &&
        function.source[0] == '@' && !source_search_use(&script_scene(L)->sources, name))
        site = (CallSite){.file = function.source + 1, .line = function.linedefined};
    lua_settop(L, top);
    return site;
}

// A local function that a comment also names has probably been switched off for a while.
static int find_unused_local(Source source, const char *name) {
    const char *first = strstr(source.bytes, name);
    return first && !strstr(first + 1, name) ? SOURCE_SEARCH_FIND(source, "local", "function", name)
                                             : 0;
}

static CallSite find_lost_callback(lua_State *L, const char *name) {
    const Scene *scene = script_scene(L);
    char capitalised[16];
    text_format(capitalised, sizeof capitalised, "%c%s", text_upper(name[0]), name + 1);
    CallSite site = find_unused_global(L, name);
    if (!site.file) site = find_unused_global(L, capitalised);
    if (site.file) return site;
    int called = SOURCE_SEARCH_FIND(scene->source, name, "=", name, "(");
    return (CallSite){.file = scene->path,
                      .line = called ? called : find_unused_local(scene->source, name)};
}

static void refuse_lost_callback(lua_State *L, const char *name) {
    CallSite site = find_lost_callback(L, name);
    if (site.line == 0) return;
    Error error;
    error_at(&error, site.file, site.line,
             "the scene never calls the function '%s': hand it over, as in scene { %s = %s }", name,
             name, name);
    script_raise(L, &error);
}

// Calling `cube` is enough to make a shape, so beginners expect the same of a light or a camera.
static void warn_if_dropped(const Scene *scene, const char *kind) {
    int line = source_search_dropped(scene->source, kind);
    if (line == 0) return;
    char text[PATH_CAPACITY + 128];
    text_format(text, sizeof text,
                "%s:%d: this %s does nothing until you hand it over, as in scene { %s = ... }",
                scene->path, line, kind, kind);
    script_print(scene, text);
}

void unused_code_check(lua_State *L) {
    const Scene *scene = script_scene(L);
    if (scene->update == LUA_NOREF) refuse_lost_callback(L, "update");
    if (scene->draw == LUA_NOREF) refuse_lost_callback(L, "draw");
    warn_if_dropped(scene, "camera");
    warn_if_dropped(scene, "light");
}
