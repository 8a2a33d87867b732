#include "script/api/userdata.h"

const ApiType vec3_type = {.name = "vec3"}, quat_type = {.name = "quat"},
              mat4_type = {.name = "mat4"};

const ApiType *api_description(lua_State *L, const ApiType *tag) {
    lua_rawgetp(L, LUA_REGISTRYINDEX, tag);
    lua_rawgeti(L, -1, METATABLE_DESCRIPTION);
    const ApiType *description = lua_touserdata(L, -1);
    lua_pop(L, 2);
    return description;
}

void *api_new(lua_State *L, const ApiType *type, size_t size, int user_values) {
    ApiBox *box = lua_newuserdatauv(L, sizeof *box + size, user_values);
    box->type = type;
    lua_rawgetp(L, LUA_REGISTRYINDEX, type);
    lua_setmetatable(L, -2);
    return box->contents;
}
