// How the patches of lua.cmake count steps inside Lua. See lua_poll.h.
#pragma once

#include "lstate.h"

void poll_host(lua_State *L);

// For one pass over that many bytes.
static inline ptrdiff_t steps_for(size_t bytes) {
    return (ptrdiff_t)(bytes / 64);
}

// Counts steps where Lua may not raise. The next `spend` polls if they have run out.
static inline void owe(lua_State *L, ptrdiff_t steps) {
    if (G(L)->steps_left > 0) G(L)->steps_left -= steps;
}

static inline void spend(lua_State *L, ptrdiff_t steps) {
    if (luai_unlikely((G(L)->steps_left -= steps) <= 0)) poll_host(L);
}

static inline void spend_on_string(lua_State *L, const TValue *string) {
    spend(L, steps_for(tsslen(tsvalue(string))));
}

// For luaV_execute, which must store its position before a poll.
#define spend_in_loop()                                                                            \
    (luai_unlikely(--G(L)->steps_left <= 0) ? halfProtect(poll_host(L)) : (void)0)
