#include "ldo.h"
#include "lua_steps.h"

void lua_setpoll(lua_State *L, lua_Poll poll) {
    G(L)->poll = poll;
    G(L)->steps_left = 0;
}

void lua_spend(lua_State *L, int steps) {
    spend(L, steps);
}

void poll_host(lua_State *L) {
    global_State *state = G(L);
    state->steps_left = state->poll ? state->poll(L, 0) : INT_MAX;
    if (state->steps_left > 0) return;
    setnilvalue(s2v(L->top.p++)); // Lua keeps spare slots for an error's value.
    luaD_throw(L, LUA_ERRRUN);
}
