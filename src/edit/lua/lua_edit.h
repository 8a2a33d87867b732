// Small edits of Lua source that leave every other byte alone and write in the file's own style.
// An edit changes nothing before the bracket that it is given, so edit later calls first.
#pragma once

#include "base/error.h"
#include "base/memory.h"
#include "edit/lua/lua_scan.h"

// A text that is being edited. It owns `bytes`, which a zero byte follows; release them with free.
typedef struct Draft {
    char *bytes;
    size_t size;
} Draft;

static inline Draft draft_of(const char *bytes, size_t size) {
    return (Draft){memory_copy(bytes, size), size};
}

static inline LuaText draft_text(const Draft *draft) {
    return (LuaText){draft->bytes, draft->size};
}

// In all of these `open` is a call's bracket, and `value` is Lua as option_format writes it.
// They refuse to replace an expression, with a message that says so.

// Sets an option of `maker { ... }`, `maker({ ... })` or `maker()`, adding it if it is not there.
bool edit_option(Draft *draft, size_t open, const char *name, const char *value, Error *error);

// Removes an option, if it is there. `removed` is only ever set to true.
bool edit_remove_option(Draft *draft, size_t open, const char *name, bool *removed, Error *error);

// Sets an argument of `maker(...)`, counting from 0.
bool edit_argument(Draft *draft, size_t open, int index, const char *value, Error *error);
