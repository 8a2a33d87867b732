// The tables of `keep`, as a saved state holds them: by name, each with its `value` and the
// `defaults` that it was made from. Those tell a key that an edit has added to the defaults from
// one that the script has removed from the table.
#pragma once

#include <lua.h>

// Pushes that table. It shares the live values.
void keep_push_all(lua_State *L);

// Takes such a table, which it may change. `earlier` is as for data_merge.
void keep_restore(lua_State *L, int later, int earlier);
