// A beginner's mistakes that raise no error: code that was never handed to scene{}.
#pragma once

#include <lua.h>

// After the first frame: raises for an unused `update` or `draw`, and warns of an unused camera or
// light.
void unused_code_check(lua_State *L);
