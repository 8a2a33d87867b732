// The `name` of a camera, a character or a zone, which is the prefix of its knobs.
#pragma once

#include "script/api/options.h"

enum { NAME_CAPACITY = 64 };

// Copies the call's `name` option, or else `usual`, and raises if that is unfit or taken.
void name_read(lua_State *L, const Given *given, const OptionTable *table, const char *usual,
               char name[NAME_CAPACITY]);

// The same, with a usual name such as "zone" for the first of its kind and "zone2" for the second.
void name_read_numbered(lua_State *L, const Given *given, const OptionTable *table, int index,
                        char name[NAME_CAPACITY]);

// Whether knobs with this name, up to any dot, belong to the active camera or to a light.
bool name_is_reserved(const char *name);
