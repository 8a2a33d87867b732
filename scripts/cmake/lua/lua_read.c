#include "lua_read.h"

#include "lstate.h"
#include "ltable.h"

#include <math.h>
#include <string.h>

static const TValue *value_at(lua_State *L, int index) {
    StkId slot = index > 0 ? L->ci->func.p + index : L->top.p + index;
    return slot < L->top.p ? s2v(slot) : &G(L)->nilvalue;
}

lua_Number lua_readnumber(lua_State *L, int index) {
    const TValue *value = value_at(L, index);
    return ttisnumber(value) ? nvalue(value) : NAN;
}

int lua_readlist(lua_State *L, int index, int most, lua_Number *numbers) {
    const TValue *value = value_at(L, index);
    if (!ttistable(value)) return -1;
    Table *list = hvalue(value);
    lua_Unsigned length = luaH_getn(list);
    if (length > (lua_Unsigned)most) return -1;
    for (unsigned i = 0; i < length; i++) {
        const TValue *item = i < list->alimit ? &list->array[i] : luaH_getint(list, i + 1);
        if (!ttisnumber(item)) return -1;
        numbers[i] = nvalue(item);
    }
    return (int)length;
}

static const char *name_of(const Node *node) {
    if (novariant(keytt(node)) != LUA_TSTRING) return NULL;
    TString *key = keystrval(node);
    return strlen(getstr(key)) == tsslen(key) ? getstr(key) : NULL;
}

static int push_value(lua_State *L, const TValue *value) {
    setobj2s(L, L->top.p, value);
    L->top.p++;
    return 1;
}

// Positions count through the table's array part, and then its hash part.
int lua_nextfield(lua_State *L, int index, unsigned *position, const char **name) {
    const Table *table = hvalue(value_at(L, index));
    unsigned listed = table->array ? luaH_realasize(table) : 0;
    *name = NULL;
    while (*position < listed) {
        const TValue *item = &table->array[(*position)++];
        if (!isempty(item)) return push_value(L, item);
    }
    while (*position - listed < (unsigned)sizenode(table)) {
        const Node *node = gnode(table, (*position)++ - listed);
        if (isempty(gval(node))) continue;
        *name = name_of(node);
        return push_value(L, gval(node));
    }
    return 0;
}
