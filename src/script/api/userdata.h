// The types of userdata that a script can hold, and the tables that describe them: see api.h.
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

    // What its userdata carry as their type, if not this struct: one with only a name. A file that
    // passes such values around then does not depend on their methods.
    const struct ApiType *tag;

    const ApiField *fields; // Described here, and served by the type's __index.
    const ApiFunction *methods;

    // Each has the table of methods as upvalue 1. With no __index, that table is used, and a name
    // that it lacks is an error that suggests the nearest.
    const luaL_Reg *metamethods;
    const char *const *operators; // For the annotations, such as "add(vec3): vec3".
    const OptionTable *options;   // Options that are fields too, for the annotations.
    bool open;                    // It may have fields that are not listed.
} ApiType;

// Tags of the types that many files pass around. The files of math/ describe them.
extern const ApiType vec3_type; // Holds a Vec3.
extern const ApiType quat_type; // Holds a Quat.
extern const ApiType mat4_type; // Holds a Matrix.

// Where a type's metatable holds its description, as a light userdata.
enum { METATABLE_DESCRIPTION = 1 };

// The ApiType that describes userdata with this tag.
const ApiType *api_description(lua_State *L, const ApiType *tag);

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
