// Plain data: booleans, numbers, strings, vec3, quat, mat4, and tables of them with number, string
// or boolean keys. Tables may be shared, may form loops and may nest to any depth; their metatables
// are no part of it. These functions leave out whatever else they meet, and may raise.
#pragma once

#include <lua.h>
#include <stdbool.h>

enum { DATA_TEXT_LIMIT = 256 << 20 };

// Appends the table at `index` to an stb_ds array, as one line of ASCII that is the same for equal
// tables. False if anything was left out.
bool data_write(lua_State *L, int index, char **text);

// Pushes the table that such a text describes.
void data_read(lua_State *L, const char *text);

// Makes the table `live` equal to `later` in place, and the tables in it likewise. Unless `earlier`
// is 0, only what differs between that table and `later` is changed. False if it left any out.
bool data_merge(lua_State *L, int live, int later, int earlier);
