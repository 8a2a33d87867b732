// Enough of Lua's grammar to find a call in a file and the items between its brackets, passing over
// comments and strings. It reads any bytes safely, valid Lua or not, and allocates only the arrays
// that it returns. Places are byte offsets into the text.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct LuaText {
    const char *bytes;
    size_t size;
} LuaText;

typedef struct LuaSpan {
    size_t start, end;
} LuaSpan;

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_NAME,
    TOKEN_NUMBER,
    TOKEN_STRING,
    TOKEN_SYMBOL
} TokenKind;

typedef struct Token {
    TokenKind kind; // Keywords are names.
    LuaSpan span;
} Token;

// The first token at or after `from`, which must not be inside a token or a comment.
Token scan_token(LuaText text, size_t from);

bool span_is(LuaText text, LuaSpan span, const char *word);

// As text_copy.
bool span_copy(char *buffer, size_t capacity, LuaText text, LuaSpan span);

// Whether a token is one of the words, as in TOKEN_IS_ANY(text, token, "and", "or").
#define TOKEN_IS_ANY(text, token, ...)                                                             \
    token_is_any(text, token, (const char *const[]){__VA_ARGS__, NULL})
bool token_is_any(LuaText text, Token token, const char *const *words);

static inline bool is_line_end(int c) {
    return c == '\n' || c == '\r';
}

// The line, from 1, that a place is on.
int scan_line(LuaText text, size_t at);

// Where the line after the one that holds a place starts; the text's size if there is none.
size_t scan_next_line(LuaText text, size_t at);

// Where a line, from 1, starts; the text's size if there is none.
size_t scan_line_start(LuaText text, int line);

// One field of a table, or one argument of a call.
typedef struct LuaItem {
    size_t start;
    LuaSpan key; // `speed`, or what is between the quotes of `["speed"]`; empty if there is none.
    LuaSpan equals; // From the key's end to the value, such as " = ".
    LuaSpan value;
    LuaSpan separator; // The comma or semicolon after it; empty if there is none.
} LuaItem;

typedef struct LuaItemList {
    size_t open, close; // Where its brackets are.
    LuaItem *items;     // An stb_ds array.
} LuaItemList;

// Reads from the "{" or "(" at `open` to its partner. After a failure there is nothing to free.
bool scan_items(LuaText text, size_t open, LuaItemList *list);

typedef struct LuaCall {
    LuaSpan callee; // Such as `camera.walk`.
    LuaSpan name;   // Its last part.
    size_t open;    // The "{" or "(" that follows.
} LuaCall;

// The calls that Lua could report as being on `line`, or all of them for line 0: an stb_ds array.
LuaCall *scan_calls(LuaText text, int line);

// Whether a value is a number, string, boolean or nil, or a table or vec3(...) of those.
bool scan_is_literal(LuaText text, LuaSpan value);

// Reads a value that is one table or one vec3(...), whatever is inside it.
bool scan_parts(LuaText text, LuaSpan value, LuaItemList *list);

// What is between a string's quotes, with its escapes as they stand; empty for any other value.
LuaSpan scan_string_contents(LuaText text, LuaSpan value);

// Copies the contents of the string that a function's name is called with, with or without
// brackets. False if there is none, or it does not fit.
bool scan_string_argument(LuaText text, Token name, char *contents, size_t capacity);
