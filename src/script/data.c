// The text is a Lua list of every table, the root first. Inside those, `{3}` stands for the third.
// So neither writing nor reading recurses, and sharing and loops come back as they were.
#include "script/data.h"

#include "base/text.h"
#include "math/matrix.h"
#include "script/api/userdata.h"
#include "script/errors/raise.h"
#include "script/sandbox/guard.h"
#include "script/sandbox/ordered_pairs.h"

#include <string.h>

static bool is_plain_key(lua_State *L, int index) {
    int type = lua_type(L, index);
    return type == LUA_TSTRING || type == LUA_TNUMBER || type == LUA_TBOOLEAN;
}

// Whether the key and the value on top are both plain data.
static bool is_plain_pair(lua_State *L) {
    return is_plain_key(L, -2) &&
           (is_plain_key(L, -1) || lua_istable(L, -1) || api_test(L, -1, &vec3_type) ||
            api_test(L, -1, &quat_type) || api_test(L, -1, &mat4_type));
}

// Pushes table[key] for a key that is on the stack, and returns its type.
static int push_entry(lua_State *L, int table, int key) {
    lua_pushvalue(L, key);
    return lua_rawget(L, table);
}

static void set_entry(lua_State *L, int table, int key, int value) {
    lua_pushvalue(L, key);
    lua_pushvalue(L, value < 0 ? value - 1 : value);
    lua_rawset(L, table);
}

typedef struct Writer {
    lua_State *L;
    char **text;
    int tables; // On the stack: each table by its number, and each number by its table.
    lua_Integer table_count;
    bool whole;
} Writer;

static void put(Writer *writer, const char *text) {
    size_t length = strlen(text);
    if (arrlenu(*writer->text) + length > DATA_TEXT_LIMIT)
        script_fail(writer->L, "too much kept data: the limit is %d MiB", DATA_TEXT_LIMIT >> 20);
    arrappend(*writer->text, text, length);
}

static void put_float(Writer *writer, double number) {
    char text[NUMBER_TEXT_CAPACITY];
    if (!isfinite(number)) {
        put(writer, isnan(number) ? "0/0" : number > 0 ? "1/0" : "-1/0");
        return;
    }
    // Hexadecimal is exact, always reads as a float, and is much quicker both ways than decimal.
    text_format(text, sizeof text, "%a", number);
    put(writer, text);
}

static void put_integer(Writer *writer, lua_Integer integer) {
    char text[NUMBER_TEXT_CAPACITY];
    text_format(text, sizeof text, "%lld", (long long)integer);
    put(writer, integer == LUA_MININTEGER ? "1<<63" : text); // Its digits would read as a float.
}

static void put_string(Writer *writer, int index) {
    size_t length;
    const unsigned char *bytes = (const unsigned char *)lua_tolstring(writer->L, index, &length);
    put(writer, "\"");
    for (size_t i = 0; i < length; i++) {
        char text[8] = {(char)bytes[i]};
        if (bytes[i] <= ' ' || bytes[i] > '~' || strchr("\"\\#", bytes[i]))
            text_format(text, sizeof text, "\\%03d", bytes[i]);
        put(writer, text);
    }
    put(writer, "\"");
}

static void put_call(Writer *writer, const char *name, const double *numbers, int count) {
    put(writer, name);
    for (int i = 0; i < count; i++) {
        put(writer, i == 0 ? "(" : ",");
        put_float(writer, numbers[i]);
    }
    put(writer, ")");
}

static void put_userdata(Writer *writer, int index) {
    const Vec3 *v = api_test(writer->L, index, &vec3_type);
    const Quat *q = api_test(writer->L, index, &quat_type);
    const Matrix *m = api_test(writer->L, index, &mat4_type);
    if (v) put_call(writer, "vec3", (double[]){v->x, v->y, v->z}, 3);
    if (q) put_call(writer, "quat", (double[]){q->x, q->y, q->z, q->w}, 4);
    if (!m) return;
    Matrix rows = matrix_transpose(m);
    put_call(writer, "mat4", rows.at, 16);
}

static lua_Integer number_table(Writer *writer, int index) {
    lua_State *L = writer->L;
    if (push_entry(L, writer->tables, index) == LUA_TNIL) {
        lua_pop(L, 1);
        lua_pushinteger(L, ++writer->table_count);
        set_entry(L, writer->tables, index, -1);
        set_entry(L, writer->tables, lua_gettop(L), index);
    }
    lua_Integer number = lua_tointeger(L, -1);
    lua_pop(L, 1);
    return number;
}

static void put_value(Writer *writer, int index) {
    lua_State *L = writer->L;
    switch (lua_type(L, index)) {
    case LUA_TBOOLEAN: put(writer, lua_toboolean(L, index) ? "true" : "false"); break;
    case LUA_TSTRING: put_string(writer, index); break;
    case LUA_TUSERDATA: put_userdata(writer, index); break;
    case LUA_TTABLE:
        put(writer, "{");
        put_integer(writer, number_table(writer, index));
        put(writer, "}");
        break;
    default:
        if (lua_isinteger(L, index))
            put_integer(writer, lua_tointeger(L, index));
        else
            put_float(writer, lua_tonumber(L, index));
    }
}

// Writes the key and the value that are on top, and pops them.
static void put_pair(Writer *writer, bool with_key) {
    int value = lua_gettop(writer->L);
    guard_poll(writer->L);
    if (!is_plain_pair(writer->L)) {
        writer->whole = false;
        if (!with_key) put(writer, "nil,");
    } else {
        if (with_key) {
            put(writer, "[");
            put_value(writer, value - 1);
            put(writer, "]=");
        }
        put_value(writer, value);
        put(writer, ",");
    }
    lua_pop(writer->L, 2);
}

// Writes the table that is on top, and pops it.
static void put_table(Writer *writer) {
    lua_State *L = writer->L;
    int table = lua_gettop(L);
    lua_Integer listed = 0;
    put(writer, "{");
    for (;; listed++) {
        lua_pushinteger(L, listed + 1);
        if (lua_rawgeti(L, table, listed + 1) == LUA_TNIL) break;
        put_pair(writer, false);
    }
    int key_count = push_ordered_keys(L, table, listed), keys = lua_gettop(L);
    for (int i = 1; i <= key_count; i++) {
        lua_rawgeti(L, keys, i);
        push_entry(L, table, -1);
        put_pair(writer, true);
    }
    put(writer, "},");
    lua_settop(L, table - 1);
}

bool data_write(lua_State *L, int index, char **text) {
    index = lua_absindex(L, index);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    lua_newtable(L);
    Writer writer = {L, text, lua_gettop(L), .whole = true};
    number_table(&writer, index);
    for (lua_Integer i = 1; i <= writer.table_count; i++) {
        lua_rawgeti(L, writer.tables, i);
        put_table(&writer);
    }
    lua_pop(L, 1);
    return writer.whole;
}

_Noreturn static void refuse_text(lua_State *L) {
    script_fail(L, "the saved state is damaged");
}

// Replaces each `{3}` in the table on top with the table that it stands for, and pops it.
static void link_table(lua_State *L, int tables) {
    int table = lua_gettop(L);
    if (!lua_istable(L, table)) refuse_text(L);
    for (lua_pushnil(L); lua_next(L, table); lua_settop(L, table + 1)) {
        if (!lua_istable(L, -1)) continue;
        if (lua_rawgeti(L, -1, 1) != LUA_TNUMBER || lua_rawget(L, tables) != LUA_TTABLE)
            refuse_text(L);
        set_entry(L, table, table + 1, -1);
    }
    lua_pop(L, 1);
}

// The text may come from a take, so it runs under the limits and sees only these constructors.
void data_read(lua_State *L, const char *text) {
    static const ApiType *const types[] = {&vec3_type, &quat_type, &mat4_type};
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    int top = lua_gettop(L);
    const char *chunk = lua_pushfstring(L, "return {%s}", text);
    if (luaL_loadbufferx(L, chunk, strlen(chunk), "=state", "t") != LUA_OK) refuse_text(L);
    lua_newtable(L);
    for (int i = 0; i < COUNT_OF(types); i++) {
        lua_pushcfunction(L, api_description(L, types[i])->constructor);
        lua_setfield(L, -2, types[i]->name);
    }
    lua_setupvalue(L, -2, 1);
    int status = lua_pcall(L, 0, 1, 0), tables = lua_gettop(L);
    if (status != LUA_OK || !lua_istable(L, tables)) refuse_text(L);
    for (lua_Integer i = 1; lua_rawgeti(L, tables, i) != LUA_TNIL; i++) link_table(L, tables);
    if (lua_rawgeti(L, tables, 1) != LUA_TTABLE) refuse_text(L);
    lua_replace(L, top + 1);
    lua_settop(L, top + 1);
}

// Every int here is an index on the stack.
typedef struct Merger {
    lua_State *L;
    int partners; // The live table of each later one.
    int claimed;  // The live tables that have a partner.
    int queue;    // A live, a later and an earlier table (or false) in turn.
    lua_Integer queued;
    bool whole;
} Merger;

// Pushes the live table that is to hold `later`: `live` itself, if that is a table and still free.
static void push_partner(Merger *merger, int live, int later, int earlier) {
    lua_State *L = merger->L;
    if (push_entry(L, merger->partners, later) != LUA_TNIL) return;
    int partner = lua_gettop(L);
    bool reused = lua_istable(L, live) && push_entry(L, merger->claimed, live) == LUA_TNIL;
    lua_settop(L, partner - 1);
    if (reused)
        lua_pushvalue(L, live);
    else
        lua_newtable(L);
    set_entry(L, merger->partners, later, partner);
    set_entry(L, merger->claimed, partner, later);
    if (reused && earlier && lua_istable(L, earlier))
        lua_pushvalue(L, earlier);
    else
        lua_pushboolean(L, false);
    lua_pushvalue(L, later);
    lua_pushvalue(L, partner);
    for (int i = 0; i < 3; i++) lua_rawseti(L, merger->queue, ++merger->queued);
}

static void copy_changes(Merger *merger, int live, int later, int earlier) {
    lua_State *L = merger->L;
    int key = lua_gettop(L) + 1, value = key + 1, live_value = key + 2, earlier_value = key + 3;
    for (lua_pushnil(L); lua_next(L, later); lua_settop(L, key)) {
        if (!is_plain_pair(L)) {
            merger->whole = false;
            continue;
        }
        push_entry(L, live, key);
        if (earlier)
            push_entry(L, earlier, key);
        else
            lua_pushnil(L);
        if (lua_istable(L, value)) {
            push_partner(merger, live_value, value, earlier_value);
            set_entry(L, live, key, -1);
        } else if (!lua_compare(L, value, earlier_value, LUA_OPEQ)) {
            set_entry(L, live, key, value);
        }
    }
}

static void remove_missing(lua_State *L, int live, int later, int earlier) {
    int key = lua_gettop(L) + 1;
    for (lua_pushnil(L); lua_next(L, live); lua_settop(L, key)) {
        if (!is_plain_pair(L) || push_entry(L, later, key) != LUA_TNIL) continue;
        if (!earlier || push_entry(L, earlier, key) != LUA_TNIL) set_entry(L, live, key, key + 2);
    }
}

bool data_merge(lua_State *L, int live, int later, int earlier) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    int top = lua_gettop(L);
    Merger merger = {L, top + 1, top + 2, top + 3, .whole = true};
    for (int i = 0; i < 3; i++) lua_newtable(L);
    push_partner(&merger, live, later, earlier);
    for (lua_Integer next = 1; next <= merger.queued;) {
        guard_poll(L);
        lua_settop(L, merger.queue);
        for (int i = 0; i < 3; i++) lua_rawgeti(L, merger.queue, next++);
        int first = merger.queue + 1, third = lua_istable(L, -1) ? first + 2 : 0;
        remove_missing(L, first, first + 1, third);
        copy_changes(&merger, first, first + 1, third);
    }
    lua_settop(L, top);
    return merger.whole;
}
