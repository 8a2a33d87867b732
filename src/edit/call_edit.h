// Edits the call that made a shape, a light or a zone, or one point of a path's call. Only literals
// are replaced. After a failure, whose message says why, the draft is to be thrown away.
#pragma once

#include "base/option.h"
#include "edit/lua/lua_edit.h"

typedef struct CallPlace {
    const char *callee; // As the text spells it: "cube", "camera.path".
    int line;
    int point; // Its place in the call's `points`, from 0; or -1 for the call itself.
} CallPlace;

// Fails unless the line has exactly one call of that name.
bool call_find(const Draft *draft, CallPlace place, LuaCall *call, Error *error);

// The line that a point is on; for anything else, the place's own.
int call_line(const Draft *draft, CallPlace place);

// As edit_find_option. A point that is only a place counts as its own `at`.
bool call_find_option(const Draft *draft, CallPlace place, const char *name, LuaSpan *value,
                      Error *error);

bool call_set_option(Draft *draft, CallPlace place, const Option *option, OptionValue value,
                     Error *error);

// Adds a point, given as Lua, after the one at `place`.
bool call_add_point(Draft *draft, CallPlace place, const char *point, Error *error);
bool call_delete_point(Draft *draft, CallPlace place, Error *error);

// Adds a path camera after the `scene` call, and has the scene use it. Returns its line.
int call_add_path(Draft *draft, const char *first_point, const char *second_point);
