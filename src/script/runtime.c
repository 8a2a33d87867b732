#include "script/runtime.h"

#include "base/text.h"

static const char *loaded_path(const Sources *sources, const lua_Debug *call) {
    const Source *source = call->source[0] == '@' ? sources_find(sources, call->source + 1) : NULL;
    return source ? source->path : NULL;
}

CallSite script_call_site(lua_State *L) {
    const Sources *sources = &script_scene(L)->sources;
    lua_Debug call;
    for (int level = 0; level < DEEPEST_LEVEL && lua_getstack(L, level, &call); level++) {
        lua_getinfo(L, "l", &call);
        if (call.currentline < 0) continue; // A function in C.
        lua_getinfo(L, "S", &call);
        const char *path = loaded_path(sources, &call);
        if (path && !text_starts_with(path, LIBRARY_PREFIX))
            return (CallSite){.file = path, .line = call.currentline};
    }
    return (CallSite){0};
}

void script_note_assignment(lua_State *L, const void *object, const Option *option) {
    Scene *scene = script_scene(L);
    if (scene->phase == PHASE_LOADING) return;
    Assignment *assignment = knobs_note_assignment(&scene->knobs, object, option);
    if (assignment && !assignment->site.file) assignment->site = script_call_site(L);
}

int script_push_registry_table(lua_State *L, const void *key) {
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, key) == LUA_TNIL) {
        lua_pop(L, 1);
        lua_newtable(L);
        lua_pushvalue(L, -1);
        lua_rawsetp(L, LUA_REGISTRYINDEX, key);
    }
    return lua_gettop(L);
}

void script_make_weak_table(lua_State *L, const void *key, const char *mode) {
    int table = script_push_registry_table(L, key);
    lua_createtable(L, 0, 1);
    lua_pushstring(L, mode);
    lua_setfield(L, -2, "__mode");
    lua_setmetatable(L, table);
    lua_pop(L, 1);
}

void script_print(const Scene *scene, const char *text) {
    if (scene->host.print)
        scene->host.print(scene->host.context, text);
    else
        fprintf(stderr, "%s\n", text);
}
