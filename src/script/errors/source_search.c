#include "script/errors/source_search.h"

#include "base/memory.h"
#include "base/text.h"
#include "edit/lua/lua_scan.h"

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

int source_search_find(Source source, const char *const *tokens) {
    for (int i = 0; tokens[i]; i++) {
        if (!strstr(source.bytes, tokens[i])) return 0; // Far quicker than scanning.
    }
    for (Cursor cursor = cursor_before(source); advance(&cursor);) {
        if (is_at_variable(&cursor, tokens[0]) && is_at_tokens(cursor, tokens))
            return scan_line(cursor.text, cursor.token.span.start);
    }
    return 0;
}

bool source_search_use(const Sources *sources, const char *name) {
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
    Token before = cursor->before;
    if (before.kind == TOKEN_END) return true;
    const char *gap = cursor->text.bytes + before.span.end;
    if (!memchr(gap, '\n', cursor->token.span.start - before.span.end)) return false;
    if (TOKEN_IS_ANY(cursor->text, before, "return", "and", "or", "not")) return false;
    return before.kind != TOKEN_SYMBOL || strchr(")]};", gap[-1]);
}

int source_search_dropped(Source source, const char *table) {
    if (!strstr(source.bytes, table)) return 0;
    for (Cursor cursor = cursor_before(source); advance(&cursor);) {
        if (!is(&cursor, cursor.token, table) || !is(&cursor, cursor.after, ".") ||
            !is_at_statement(&cursor))
            continue;
        size_t start = cursor.token.span.start;
        LuaItemList options;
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

bool source_search_tune(const Sources *sources, const char *name) {
    for (int i = 0; i < arrlen(sources->loaded); i++) {
        if (!strstr(sources->loaded[i].bytes, name)) continue;
        for (Cursor cursor = cursor_before(sources->loaded[i]); advance(&cursor);) {
            if (!is_at_variable(&cursor, "tune")) continue;
            if (is(&cursor, cursor.after, "(")) advance(&cursor);
            if (span_is(cursor.text, scan_string_contents(cursor.text, cursor.after.span), name))
                return true;
        }
    }
    return false;
}

// A line with its ending.
static LuaSpan span_of_line(Source source, int line) {
    LuaText text = {source.bytes, source.size};
    size_t start = scan_line_start(text, line);
    return (LuaSpan){start, scan_next_line(text, start)};
}

static bool share_a_line(const Cursor *cursor, Token first, Token second) {
    for (size_t at = first.span.end; at < second.span.start; at++)
        if (is_line_end(cursor->text.bytes[at])) return false;
    return true;
}

VariableUse source_search_variable(Source source, int line, const char *name) {
    LuaSpan span = span_of_line(source, line);
    Token key = {0}, before_key = {0}; // Of the latest `key =`.
    for (Cursor c = cursor_before(source); advance(&c) && c.token.span.start < span.end;) {
        if (is(&c, c.after, "=")) {
            key = c.token;
            before_key = c.before;
        } else if (c.token.span.start >= span.start && is_at_variable(&c, name)) {
            bool is_value = is(&c, c.before, "="), is_own = is_value && is(&c, key, name);
            if (is(&c, c.after, "or")) return is_own ? USE_OWN_DEFAULT : USE_BEFORE_OR;
            bool is_field = TOKEN_IS_ANY(c.text, before_key, "{", ",") &&
                            TOKEN_IS_ANY(c.text, c.after, ",", "}");
            return is_value && is_field && !is_own ? USE_FIELD_VALUE : USE_OTHER;
        }
    }
    return USE_OTHER;
}

bool source_search_nil_test(Source source, int line, const char *name) {
    LuaSpan span = span_of_line(source, line);
    for (Cursor c = cursor_before(source); advance(&c) && c.token.span.start < span.end;)
        if (c.token.span.start >= span.start && is_at_variable(&c, name) &&
            (TOKEN_IS_ANY(c.text, c.after, "or", "and", "then", "do", "==", "~=") ||
             (is(&c, c.before, "not") && !TOKEN_IS_ANY(c.text, c.after, "{", "(", "."))))
            return true;
    return false;
}

// From a "{" to its partner, or else to the end.
static void skip_braces(Cursor *cursor) {
    for (int depth = 1; depth > 0 && advance(cursor);)
        depth += is(cursor, cursor->token, "{") - is(cursor, cursor->token, "}");
}

int source_search_braced_block(Source source, int line) {
    LuaSpan span = span_of_line(source, line);
    Token keyword = {0}; // That opened the condition in which the cursor is.
    for (Cursor c = cursor_before(source); advance(&c) && c.token.span.start < span.end;) {
        if (TOKEN_IS_ANY(c.text, c.token, "if", "elseif", "while", "for")) keyword = c.token;
        if (TOKEN_IS_ANY(c.text, c.token, "then", "do")) keyword = (Token){0};
        if (keyword.kind != TOKEN_NAME || !is(&c, c.token, "{")) continue;
        skip_braces(&c);
        // A table in a condition is followed by the rest of that condition.
        if (c.after.kind == TOKEN_SYMBOL
                ? is(&c, c.after, "}")
                : !TOKEN_IS_ANY(c.text, c.after, "then", "do", "and", "or"))
            return scan_line(c.text, keyword.span.start);
    }
    return 0;
}

// From the name in `function name`.
static bool returns_a_value(Cursor c) {
    for (int depth = 1; depth > 0 && advance(&c);) {
        if (is(&c, c.token, "return") &&
            !TOKEN_IS_ANY(c.text, c.after, "end", "else", "elseif", ";"))
            return true;
        depth += TOKEN_IS_ANY(c.text, c.token, "function", "if", "do") - is(&c, c.token, "end");
    }
    return false;
}

static bool is_result_wanted(Source source, int line, const char *name) {
    LuaSpan span = span_of_line(source, line);
    bool submits = false;
    for (Cursor c = cursor_before(source); advance(&c);) {
        submits =
            submits ? !is(&c, c.token, "}") : is_at_variable(&c, "submit") && is(&c, c.after, "{");
        if (!is_at_variable(&c, name)) continue;
        bool on_line = c.token.span.start >= span.start && c.token.span.start < span.end;
        bool is_operand = c.before.kind == TOKEN_SYMBOL
                              ? !TOKEN_IS_ANY(c.text, c.before, ")", "]", "}", ";")
                              : is(&c, c.before, "return");
        if (submits ? is(&c, c.before, "=") && TOKEN_IS_ANY(c.text, c.after, ",", "}")
                    : on_line && is_operand && is(&c, c.after, "("))
            return true;
    }
    return false;
}

int source_search_missing_return(Source source, int line, char *name, size_t capacity) {
    int searches_left = 32; // Each reads the whole text, so a huge file would take quadratic time.
    for (Cursor c = cursor_before(source); searches_left > 0 && advance(&c);) {
        if (!is(&c, c.before, "function") || !is(&c, c.after, "(") || returns_a_value(c)) continue;
        span_copy(name, capacity, c.text, c.token.span);
        if (is_result_wanted(source, line, name)) return scan_line(c.text, c.token.span.start);
        searches_left--;
    }
    return 0;
}

// After "//" at the cursor: whether the rest of the line reads as prose, and not as a divisor.
static bool is_at_prose(Cursor c) {
    if (!share_a_line(&c, c.before, c.token)) return true;
    advance(&c);
    if (!share_a_line(&c, c.token, c.after)) return true;
    advance(&c);
    if (c.token.kind == TOKEN_SYMBOL) return false;
    while (share_a_line(&c, c.token, c.after) &&
           TOKEN_IS_ANY(c.text, c.after, ".", ":", "-", "?")) {
        advance(&c);
        if (!share_a_line(&c, c.token, c.after)) return true;
    }
    return share_a_line(&c, c.token, c.after) && c.after.kind != TOKEN_SYMBOL &&
           c.after.kind != TOKEN_END && c.token.kind != TOKEN_SYMBOL &&
           !TOKEN_IS_ANY(c.text, c.after, "then", "do", "end", "else", "elseif", "and", "or",
                         "local", "return");
}

int source_search_slash_comment(Source source, int line) {
    LuaSpan span = span_of_line(source, line);
    size_t found = 0;
    for (Cursor c = cursor_before(source); advance(&c) && c.token.span.start < span.end;) {
        // Only the error's own line, and the last line of code before it, can be at fault.
        if (c.token.span.start < span.start && !share_a_line(&c, c.before, c.token)) found = 0;
        const char *at = source.bytes + c.token.span.start;
        if (!found && text_starts_with(at, "//") && is_at_prose(c)) found = c.token.span.start;
    }
    return found ? scan_line((LuaText){source.bytes, source.size}, found) : 0;
}

int source_search_option(Source source, int line, const char *name) {
    Cursor cursor = cursor_before(source);
    LuaCall *calls = scan_calls(cursor.text, line);
    int count = 0;
    size_t found = 0, end = 0;
    for (int i = 0; i < arrlen(calls); i++) {
        LuaItemList list;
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
