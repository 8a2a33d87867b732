#include "script/api/submit.h"

#include "base/text.h"
#include "script/api/values.h"
#include "script/data/data.h"
#include "script/sandbox/guard.h"

enum { VALUE_LIMIT = 64 }; // Of a call's arguments, and of its results.

static const char submitted_key; // Its address finds the registry's table of functions by name.

int submit_declare(lua_State *L) {
    if (script_scene(L)->phase != PHASE_LOADING)
        script_fail(L, "submit{} belongs at the top level of a file, not in a callback");
    if (!lua_istable(L, 1)) script_refuse(L, 1, "functions by name, such as { view = view }");
    int submitted = script_push_registry_table(L, &submitted_key);
    for (lua_pushnil(L); lua_next(L, 1); lua_pop(L, 1)) {
        if (lua_type(L, -2) != LUA_TSTRING || !lua_isfunction(L, -1))
            script_fail(L, "submit{} wants functions by name, such as { view = view }");
        set_entry(L, submitted, -2, -1);
    }
    return 0;
}

static void find_any_function(lua_State *L, void *found) {
    int submitted = script_push_registry_table(L, &submitted_key);
    lua_pushnil(L);
    *(bool *)found = lua_next(L, submitted);
}

bool submit_has_functions(Scene *scene) {
    bool found = false;
    return script_protect(scene, find_any_function, &found, IGNORE_ERROR) && found;
}

// Moves the whole stack into `message`.
static void send_values(lua_State *L, char **message) {
    int count = lua_gettop(L);
    if (count > VALUE_LIMIT) script_fail(L, "too many values: the limit is %d", VALUE_LIMIT);
    lua_createtable(L, count, 1);
    lua_insert(L, 1);
    for (int i = count; i > 0; i--) lua_rawseti(L, 1, i);
    put_number(L, "n", count);
    arrclear(*message);
    if (!data_write(L, 1, message))
        script_fail(L, "a submitted function takes and returns only numbers, booleans, text, "
                       "vec3, quat, mat4, and tables of them");
    arrput(*message, '\0');
    lua_pop(L, 1);
}

// Pushes the values of a message, and returns their count.
static int receive_values(lua_State *L, const char *message) {
    data_read(L, message);
    int table = lua_gettop(L);
    lua_getfield(L, table, "n");
    int count = (int)lua_tonumber(L, -1);
    lua_pop(L, 1);
    luaL_checkstack(L, count, NULL);
    for (int i = 1; i <= count; i++) lua_rawgeti(L, table, i);
    lua_remove(L, table);
    return count;
}

typedef struct SubmittedCall {
    const char *name;
    char **message; // The arguments, and afterwards the results.
} SubmittedCall;

static void run_in_subject(lua_State *L, void *context) {
    const SubmittedCall *call = context;
    if (lua_getfield(L, script_push_registry_table(L, &submitted_key), call->name) == LUA_TNIL)
        script_fail(L, "the file must hand it in, with submit { %s = %s }", call->name, call->name);
    lua_remove(L, 1);
    lua_call(L, receive_values(L, *call->message), LUA_MULTRET);
    send_values(L, call->message);
}

static int call_submitted(lua_State *L) {
    SubmitLink *link = lua_touserdata(L, lua_upvalueindex(2));
    if (!link->subject)
        script_fail(L, "a submitted function can be called only by the `check` that was given it");
    SubmittedCall call = {lua_tostring(L, lua_upvalueindex(1)), &link->message};
    send_values(L, call.message);
    Error error;
    if (!script_protect(link->subject, run_in_subject, &call, &error)) script_raise(L, &error);
    return receive_values(L, link->message);
}

static int index_submitted(lua_State *L) {
    check_string(L, 2);
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_pushcclosure(L, call_submitted, 2);
    return 1;
}

void submit_push_functions(lua_State *L, SubmitLink *link) {
    if (link->subject == script_scene(L)) {
        script_push_registry_table(L, &submitted_key);
        return;
    }
    lua_newtable(L);
    lua_newtable(L);
    lua_pushlightuserdata(L, link);
    lua_pushcclosure(L, index_submitted, 1);
    lua_setfield(L, -2, "__index");
    lua_setmetatable(L, -2);
}

void submit_close_link(SubmitLink *link) {
    link->subject = NULL;
    arrfree(link->message);
}
