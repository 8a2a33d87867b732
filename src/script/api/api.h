// What a script can see, declared in tables beside the bindings. The same tables fill each new Lua
// state and generate the reference and the editor annotations, so these cannot disagree. Types are
// written as lua-language-server writes them; besides Lua's own and the ApiTypes there are `Point`,
// `Color`, `Rotation` and `Key`, which stand for every way of writing one.
#pragma once

#include "base/option.h"
#include "script/api/userdata.h"
#include "script/errors/raise.h"
#include "script/runtime.h"

#include <lauxlib.h>
#include <lua.h>

// One section of the reference. A global table's missing name is an error with a suggestion.
typedef struct ApiArea {
    const char *title;
    const char *help; // A paragraph of Markdown.
    const ApiFunction *functions;
    const ApiType *const *types;
    const OptionTable *const *tables; // Any that no function takes directly, such as fog's.
} ApiArea;

void api_open(lua_State *L, const ApiArea *area);

// The `data` of the running function.
static inline const void *api_data(lua_State *L) {
    return lua_touserdata(L, lua_upvalueindex(1));
}

// As api_test, but raises.
void *api_check(lua_State *L, int index, const ApiType *type);

// Ends a type's own __index: returns the method that argument 2 names, or raises and suggests the
// nearest method or field.
int api_index_method(lua_State *L, const ApiType *tag);
