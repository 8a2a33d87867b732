// What a script can see, declared in tables beside the bindings. The same tables fill each new Lua
// state and generate the reference and the editor annotations, so these cannot disagree. Types are
// written as lua-language-server writes them; besides Lua's own and the ApiTypes there are `Point`,
// `Color`, `Rotation` and `Key`, which stand for every way of writing one.
#pragma once

#include "base/option.h"

#include <lauxlib.h>
#include <lua.h>

typedef struct ApiFunction {
    const char *name; // "cube", or "camera.walk" for one in a global table.
    lua_CFunction call;

    // Such as "(origin: Point, reach?: number): Hit?", with no `self` for a method. The word
    // `Options` stands for the table that `options` describes.
    const char *signature;
    const char *help; // NULL takes that of `options`.
    const OptionTable *options;
    const void *data; // For api_data, so that one C function can serve several names.
} ApiFunction;

typedef struct ApiField {
    const char *name, *type, *help;
} ApiField;

// A kind of userdata; or, with only a name, help and fields, a kind of plain table.
// Every list in these structs ends with a zeroed entry, and may be NULL.
typedef struct ApiType {
    const char *name; // "vec3", "Camera"
    const char *help;
    const ApiField *fields; // Described here, and served by the type's __index.
    const ApiFunction *methods;

    // Each has the table of methods as upvalue 1. With no __index, that table is used, and a name
    // that it lacks is an error that suggests the nearest.
    const luaL_Reg *metamethods;
    const char *const *operators; // For the annotations, such as "add(vec3): vec3".
    const OptionTable *options;   // Options that are fields too, for the annotations.
    bool open;                    // It may have fields that are not listed.
} ApiType;

// One section of the reference. A global table's missing name is an error with a suggestion.
typedef struct ApiArea {
    const char *title;
    const char *help; // A paragraph of Markdown.
    const ApiFunction *functions;
    const ApiType *const *types;
    const OptionTable *const *tables; // Any that no function takes directly, such as fog's.
} ApiArea;

// Every area, in the order of the reference; ends with NULL.
extern const ApiArea *const api_areas[];

void api_open(lua_State *L, const ApiArea *area);

// The `data` of the running function.
static inline const void *api_data(lua_State *L) {
    return lua_touserdata(L, lua_upvalueindex(1));
}

// Every userdata starts with its type, which is quicker to test than its metatable.
typedef struct ApiBox {
    const ApiType *type;
    double contents[];
} ApiBox;

// Pushes a new userdata and returns its contents, which are not zeroed and never move.
void *api_new(lua_State *L, const ApiType *type, size_t size, int user_values);

// The contents of the userdata at `index`, or NULL if that is not one of this type.
static inline void *api_test(lua_State *L, int index, const ApiType *type) {
    ApiBox *box = lua_touserdata(L, index);
    return box && box->type == type ? box->contents : NULL;
}

// The same, but raises.
void *api_check(lua_State *L, int index, const ApiType *type);

// Ends a type's own __index: returns the method that argument 2 names, or raises and suggests the
// nearest method or field.
int api_index_method(lua_State *L, const ApiType *type);
