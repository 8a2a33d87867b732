#include "script/mentions.h"

#include "base/memory.h"
#include "base/text.h"
#include "script/lua_scan.h"

#include <string.h>

// A token between its neighbours.
typedef struct Cursor {
    LuaText text;
    Token before, token, after;
} Cursor;

static Cursor cursor_before(Source source) {
    LuaText text = {source.bytes, source.size};
    return (Cursor){text, .after = scan_token(text, 0)};
}

static bool advance(Cursor *cursor) {
    cursor->before = cursor->token;
    cursor->token = cursor->after;
    if (cursor->token.kind == TOKEN_END) return false;
    cursor->after = scan_token(cursor->text, cursor->token.span.end);
    return true;
}

static bool is(const Cursor *cursor, Token token, const char *word) {
    return span_is(cursor->text, token.span, word);
}

static bool is_at_variable(const Cursor *cursor, const char *name) {
    return is(cursor, cursor->token, name) && !is(cursor, cursor->before, ".") &&
           !is(cursor, cursor->before, ":");
}

static bool is_at_tokens(Cursor cursor, const char *const *tokens) {
    while (*tokens && is(&cursor, cursor.token, *tokens)) {
        tokens++;
        advance(&cursor);
    }
    return !*tokens;
}

int mentions_find(Source source, const char *const *tokens) {
    for (int i = 0; tokens[i]; i++) {
        if (!strstr(source.bytes, tokens[i])) return 0; // Far quicker than scanning.
    }
    for (Cursor cursor = cursor_before(source); advance(&cursor);) {
        if (is_at_variable(&cursor, tokens[0]) && is_at_tokens(cursor, tokens))
            return scan_line(cursor.text, cursor.token.span.start);
    }
    return 0;
}

bool mentions_use(const Sources *sources, const char *name) {
    for (int i = 0; i < arrlen(sources->loaded); i++) {
        Source source = sources->loaded[i];
        if (text_starts_with(source.path, LIBRARY_PREFIX) || !strstr(source.bytes, name)) continue;
        for (Cursor cursor = cursor_before(source); advance(&cursor);) {
            if (is_at_variable(&cursor, name) && !is(&cursor, cursor.before, "function") &&
                !is(&cursor, cursor.after, "="))
                return true;
        }
    }
    return false;
}

// At the first word of a line that does not carry on an expression.
static bool is_at_statement(const Cursor *cursor) {
    static const char *const leads[] = {"return", "and", "or", "not"};
    Token before = cursor->before;
    if (before.kind == TOKEN_END) return true;
    const char *gap = cursor->text.bytes + before.span.end;
    if (!memchr(gap, '\n', cursor->token.span.start - before.span.end)) return false;
    for (int i = 0; i < COUNT_OF(leads); i++)
        if (is(cursor, before, leads[i])) return false;
    return before.kind != TOKEN_SYMBOL || strchr(")]};", gap[-1]);
}

int mentions_dropped(Source source, const char *table) {
    if (!strstr(source.bytes, table)) return 0;
    for (Cursor cursor = cursor_before(source); advance(&cursor);) {
        if (!is(&cursor, cursor.token, table) || !is(&cursor, cursor.after, ".") ||
            !is_at_statement(&cursor))
            continue;
        size_t start = cursor.token.span.start;
        ItemList options;
        advance(&cursor);
        advance(&cursor);
        if (!is(&cursor, cursor.after, "{") ||
            !scan_items(cursor.text, cursor.after.span.start, &options))
            continue;
        arrfree(options.items);
        Token next = scan_token(cursor.text, options.close + 1);
        if (next.kind != TOKEN_SYMBOL) return scan_line(cursor.text, start);
    }
    return 0;
}

bool mentions_call(const Sources *sources, const char *function, const char *name) {
    for (int i = 0; i < arrlen(sources->loaded); i++) {
        if (!strstr(sources->loaded[i].bytes, name)) continue;
        for (Cursor cursor = cursor_before(sources->loaded[i]); advance(&cursor);) {
            if (!is_at_variable(&cursor, function)) continue;
            if (is(&cursor, cursor.after, "(")) advance(&cursor);
            if (span_is(cursor.text, scan_string_contents(cursor.text, cursor.after.span), name))
                return true;
        }
    }
    return false;
}

int mentions_option(Source source, int line, const char *name) {
    Cursor cursor = cursor_before(source);
    Call *calls = scan_calls(cursor.text, line);
    int count = 0;
    size_t found = 0, end = 0;
    for (int i = 0; i < arrlen(calls); i++) {
        ItemList list;
        if (calls[i].open < end) continue;
        if (!scan_items(cursor.text, calls[i].open, &list)) break;
        end = list.close;
        arrfree(list.items);
        cursor.after = scan_token(cursor.text, calls[i].open);
        while (advance(&cursor) && cursor.token.span.start < end) {
            if (!is_at_variable(&cursor, name) || !is(&cursor, cursor.after, "=")) continue;
            found = cursor.token.span.start;
            count++;
        }
    }
    arrfree(calls);
    return count == 1 ? scan_line(cursor.text, found) : line;
}
