// Plain data: booleans, numbers, strings, vec3, quat, mat4, and tables of them with number, string
// or boolean keys. Tables may be shared, may form loops and may nest to any depth; their metatables
// are no part of it. These functions leave out whatever else they meet, and may raise.
//
// As text, the data is a list of every table in Lua's syntax, the root first, as in
// `{["a"]={2},},{1,0x1.8p+0,},`. Inside a table, `{2}` stands for the second. So neither writing
// nor reading recurses, and sharing and loops come back as they were. Takes store this text.
#pragma once

#include <lua.h>
#include <stdbool.h>

enum { DATA_TEXT_LIMIT = 256 << 20 };

// Whether the key and the value on top of the stack are both plain data.
bool data_is_plain_pair(lua_State *L);

// Appends the table at `index` to an stb_ds array, as one line of ASCII that is the same for equal
// tables. False if anything was left out.
bool data_write(lua_State *L, int index, char **text);

// Pushes the table that such a text describes.
void data_read(lua_State *L, const char *text);

// Raises that the text, or what it held, is damaged.
_Noreturn void data_refuse(lua_State *L);

// Makes the table `live` equal to `later` in place, and the tables in it likewise. Unless `earlier`
// is 0, only what differs between that table and `later` is changed. False if it left any out.
bool data_merge(lua_State *L, int live, int later, int earlier);
