#include "script/data/data.h"

#include "base/text.h"
#include "math/matrix.h"
#include "script/api/userdata.h"
#include "script/errors/raise.h"
#include "script/runtime.h"
#include "script/sandbox/guard.h"
#include "script/sandbox/ordered_pairs.h"

#include <string.h>

typedef struct DataWriter {
    lua_State *L;
    char **text;
    int tables; // On the stack: each table by its number, and each number by its table.
    lua_Integer table_count;
    bool whole;
} DataWriter;

static inline void put(DataWriter *writer, const char *text) {
    size_t length = strlen(text);
    if (arrlenu(*writer->text) + length > DATA_TEXT_LIMIT)
        script_fail(writer->L, "too much kept data: the limit is %d MiB", DATA_TEXT_LIMIT >> 20);
    arrappend(*writer->text, text, length);
}

// As printf's %a, in a tenth of its time. Hexadecimal is exact, and always reads as a float.
static void put_float(DataWriter *writer, double number) {
    if (!isfinite(number)) {
        put(writer, isnan(number) ? "0/0" : number > 0 ? "1/0" : "-1/0");
        return;
    }
    char text[NUMBER_TEXT_CAPACITY], *end = text;
    int exponent;
    // The top four bits hold the digit before the point.
    uint64_t digits = (uint64_t)(frexp(fabs(number), &exponent) * 0x1p61);
    exponent -= number != 0;
    if (signbit(number)) *end++ = '-';
    *end++ = '0';
    *end++ = 'x';
    *end++ = number == 0 ? '0' : '1';
    if (digits << 4) *end++ = '.';
    while (digits <<= 4) *end++ = "0123456789abcdef"[digits >> 60];
    *end++ = 'p';
    *end++ = exponent < 0 ? '-' : '+';
    for (int place = 1000, size = abs(exponent); place > 0; place /= 10)
        if (size >= place || place == 1) *end++ = (char)('0' + size / place % 10);
    *end = '\0';
    put(writer, text);
}

static void put_integer(DataWriter *writer, lua_Integer integer) {
    char text[NUMBER_TEXT_CAPACITY];
    text_format(text, sizeof text, "%lld", (long long)integer);
    put(writer, integer == LUA_MININTEGER ? "1<<63" : text); // Its digits would read as a float.
}

static void put_string(DataWriter *writer, int index) {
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

static void put_call(DataWriter *writer, const char *name, const double *numbers, int count) {
    put(writer, name);
    for (int i = 0; i < count; i++) {
        put(writer, i == 0 ? "(" : ",");
        put_float(writer, numbers[i]);
    }
    put(writer, ")");
}

static void put_userdata(DataWriter *writer, int index) {
    const Vec3 *v = api_test(writer->L, index, &vec3_type);
    const Quat *q = api_test(writer->L, index, &quat_type);
    const Matrix *m = api_test(writer->L, index, &mat4_type);
    if (v) put_call(writer, "vec3", (double[]){v->x, v->y, v->z}, 3);
    if (q) put_call(writer, "quat", (double[]){q->x, q->y, q->z, q->w}, 4);
    if (!m) return;
    Matrix rows = matrix_transpose(m);
    put_call(writer, "mat4", rows.at, 16);
}

static lua_Integer number_table(DataWriter *writer, int index) {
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

static void put_value(DataWriter *writer, int index) {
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
static void put_pair(DataWriter *writer, bool with_key) {
    int value = lua_gettop(writer->L);
    guard_poll(writer->L);
    if (!data_is_plain_pair(writer->L)) {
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
static void put_table(DataWriter *writer) {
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
    DataWriter writer = {L, text, lua_gettop(L), .whole = true};
    number_table(&writer, index);
    for (lua_Integer i = 1; i <= writer.table_count; i++) {
        lua_rawgeti(L, writer.tables, i);
        put_table(&writer);
    }
    lua_pop(L, 1);
    return writer.whole;
}
