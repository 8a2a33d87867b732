// The text may come from a take, so none of it is trusted, and none of it is run as Lua.
#include "script/data/data.h"

#include "script/api/values.h"
#include "script/sandbox/guard.h"

#include <string.h>

typedef struct DataReader {
    lua_State *L;
    const char *at;
    int tables;          // On the stack: each table by its number.
    lua_Integer highest; // Of those numbers.
} DataReader;

_Noreturn void data_refuse(lua_State *L) {
    script_fail(L, "the saved state is damaged");
}

// Moves past any blanks, and then past `word` if that comes next.
static inline bool skip(DataReader *reader, const char *word) {
    while (*reader->at == ' ' || *reader->at == '\t' || *reader->at == '\n') reader->at++;
    const char *at = reader->at;
    while (*word && *at == *word) at++, word++;
    if (*word) return false;
    reader->at = at;
    return true;
}

static inline void require(DataReader *reader, const char *word) {
    if (!skip(reader, word)) data_refuse(reader->L);
}

static double read_float(DataReader *reader) {
    char *end;
    double number = strtod(reader->at, &end);
    if (end == reader->at) data_refuse(reader->L);
    reader->at = end;
    return skip(reader, "/0") ? number * INFINITY : number;
}

static void push_number(DataReader *reader) {
    char *end;
    lua_Integer integer = strtoll(reader->at, &end, 10);
    if (skip(reader, "1<<63")) {
        lua_pushinteger(reader->L, LUA_MININTEGER);
    } else if (end > reader->at && strchr(",]} ", *end)) {
        lua_pushinteger(reader->L, integer);
        reader->at = end;
    } else {
        lua_pushnumber(reader->L, read_float(reader));
    }
}

// Reads the rest of a call such as vec3(1,2,3).
static void read_parts(DataReader *reader, double *parts, int count) {
    for (int i = 0; i < count; i++) {
        if (i > 0) require(reader, ",");
        parts[i] = read_float(reader);
    }
    require(reader, ")");
}

// Reads the rest of a string, whose only escape is a backslash and three decimal digits.
static void push_string(DataReader *reader) {
    luaL_Buffer string;
    luaL_buffinit(reader->L, &string);
    for (;;) {
        size_t length = strcspn(reader->at, "\"\\");
        luaL_addlstring(&string, reader->at, length);
        reader->at += length;
        if (skip(reader, "\"")) break;
        require(reader, "\\");
        int byte = 0;
        for (int i = 0; i < 3; i++, reader->at++) {
            if (*reader->at < '0' || *reader->at > '9') data_refuse(reader->L);
            byte = 10 * byte + (*reader->at - '0');
        }
        luaL_addchar(&string, (char)byte);
    }
    luaL_pushresult(&string);
}

// A table is made when its number is first met, which may be before its entries are.
static void push_table(DataReader *reader, lua_Integer number) {
    lua_State *L = reader->L;
    if (number < 1) data_refuse(L);
    if (number > reader->highest) reader->highest = number;
    if (lua_rawgeti(L, reader->tables, number) != LUA_TNIL) return;
    lua_pop(L, 1);
    lua_newtable(L);
    lua_pushvalue(L, -1);
    lua_rawseti(L, reader->tables, number);
}

static void push_value(DataReader *reader) {
    lua_State *L = reader->L;
    Matrix rows;
    double *parts = rows.at;
    if (skip(reader, "{")) {
        char *end;
        push_table(reader, strtoll(reader->at, &end, 10));
        reader->at = end;
        require(reader, "}");
    } else if (skip(reader, "\"")) {
        push_string(reader);
    } else if (skip(reader, "vec3(")) {
        read_parts(reader, parts, 3);
        push_vec3(L, (Vec3){parts[0], parts[1], parts[2]});
    } else if (skip(reader, "quat(")) {
        read_parts(reader, parts, 4);
        if (!push_quat_parts(L, parts)) data_refuse(L);
    } else if (skip(reader, "mat4(")) {
        read_parts(reader, parts, 16);
        Matrix matrix = matrix_transpose(&rows);
        push_matrix(L, &matrix);
    } else if (skip(reader, "true")) {
        lua_pushboolean(L, true);
    } else if (skip(reader, "false")) {
        lua_pushboolean(L, false);
    } else if (skip(reader, "nil")) {
        lua_pushnil(L);
    } else {
        push_number(reader);
    }
}

// Pushes the key of `[key]=` or `name=`; false if the entry has none.
static bool push_key(DataReader *reader) {
    if (skip(reader, "[")) {
        push_value(reader);
        if (!lua_rawequal(reader->L, -1, -1) || lua_isnil(reader->L, -1)) data_refuse(reader->L);
        require(reader, "]=");
        return true;
    }
    const char *end = reader->at;
    while ((*end >= 'a' && *end <= 'z') || *end == '_') end++;
    if (*end != '=') return false;
    lua_pushlstring(reader->L, reader->at, (size_t)(end - reader->at));
    reader->at = end + 1;
    return true;
}

// Reads the rest of a table into the one that is on top, and pops that.
static void read_entries(DataReader *reader) {
    lua_State *L = reader->L;
    for (lua_Integer listed = 0; !skip(reader, "}");) {
        guard_poll(L);
        if (!push_key(reader)) lua_pushinteger(L, ++listed);
        push_value(reader);
        lua_rawset(L, -3);
        if (!skip(reader, ",") && *reader->at != '}') data_refuse(L);
    }
    lua_pop(L, 1);
}

void data_read(lua_State *L, const char *text) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    lua_newtable(L);
    DataReader reader = {L, text, lua_gettop(L), .highest = 0};
    lua_Integer count = 0;
    require(&reader, "{");
    do {
        push_table(&reader, ++count);
        read_entries(&reader);
        skip(&reader, ",");
    } while (skip(&reader, "{"));
    if (*reader.at || reader.highest > count) data_refuse(L);
    lua_rawgeti(L, reader.tables, 1);
    lua_remove(L, reader.tables);
}
