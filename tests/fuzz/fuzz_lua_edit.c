// Edits every call in any text. If the text was valid Lua, it must still be afterwards.
#include "base/memory.h"
#include "edit/lua/lua_edit.h"

#include <lauxlib.h>
#include <stdint.h>

enum { MOST_CALLS = 8 };

static bool compiles(const Draft *draft) {
    lua_State *L = luaL_newstate();
    bool valid = luaL_loadbufferx(L, draft->bytes, draft->size, "", "t") == LUA_OK;
    lua_close(L);
    return valid;
}

static bool is_definition(LuaText text, LuaCall call) {
    Token previous = {0};
    for (Token token = scan_token(text, 0); token.span.start < call.callee.start;
         token = scan_token(text, token.span.end))
        previous = token;
    return span_is(text, previous.span, "function");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const values[] = {"-3", "{ 1, 2, 3 }", "\"drag\"", "true"};
    LuaText text = {(const char *)data, size};
    LuaCall *calls = scan_calls(text, (int)(size % 3));
    for (int i = 0; i < arrlen(calls) && i < MOST_CALLS; i++) {
        Draft draft = draft_of(text.bytes, size);
        bool was_valid = compiles(&draft) && !is_definition(text, calls[i]), removed;
        const char *value = values[(size + i) % COUNT_OF(values)];
        Error error;
        edit_argument(&draft, calls[i].open, 1, value, &error);
        edit_option(&draft, calls[i].open, "a", value, &error);
        edit_remove_option(&draft, calls[i].open, "b", &removed, &error);
        if (was_valid && !compiles(&draft)) abort();
        free(draft.bytes);
    }
    arrfree(calls);
    return 0;
}
