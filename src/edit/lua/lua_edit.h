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

static inline Draft draft_clone(const Draft *draft) {
    return draft_of(draft->bytes, draft->size);
}

static inline LuaText draft_text(const Draft *draft) {
    return (LuaText){draft->bytes, draft->size};
}

// Gives a draft a copy of a text, which must not be its own.
static inline void draft_assign(Draft *draft, LuaText text) {
    free(draft->bytes);
    *draft = draft_of(text.bytes, text.size);
}

void edit_splice(Draft *draft, LuaSpan old, const char *replacement);

// Whether the file writes `{ 1, 2 }`, and not `{1, 2}`.
bool edit_pads_braces(const Draft *draft);

// Removes an item of a list, with its line if it has that to itself, unless it holds a comment.
bool edit_remove_item(Draft *draft, const LuaItem *item, Error *error);

// In all of these `open` is a call's bracket, and `value` is Lua as option_format writes it.
// They refuse to replace an expression, with a message that says so.

// Sets an option of `callee { ... }`, `callee({ ... })` or `callee()`, adding it if need be.
bool edit_option(Draft *draft, size_t open, const char *name, const char *value, Error *error);

// Removes an option, if it is there. `removed` is only ever set to true.
bool edit_remove_option(Draft *draft, size_t open, const char *name, bool *removed, Error *error);

// Sets an argument of `callee(...)`, counting from 0.
bool edit_argument(Draft *draft, size_t open, int index, const char *value, Error *error);

// Finds an option's value, literal or not. The span is empty if the call does not give it.
bool edit_find_option(const Draft *draft, size_t open, const char *name, LuaSpan *value,
                      Error *error);
