#include "edit/lua/lua_scan.h"

#include "base/memory.h"
#include "base/text.h"

#include <ctype.h>
#include <string.h>

// A zero past the end, so that looking ahead needs no test.
static unsigned char byte_at(LuaText text, size_t at) {
    return at < text.size ? (unsigned char)text.bytes[at] : 0;
}

static bool is_name_byte(int c) {
    return (c < 128 && isalnum(c)) || c == '_';
}

static size_t end_of_line(LuaText text, size_t at) {
    while (at < text.size && !is_line_end(text.bytes[at])) at++;
    return at;
}

size_t scan_next_line(LuaText text, size_t at) {
    at = end_of_line(text, at);
    if (at == text.size) return at;
    int next = byte_at(text, at + 1);
    return at + 1 + (is_line_end(next) && next != text.bytes[at]);
}

size_t scan_line_start(LuaText text, int line) {
    size_t at = 0;
    for (; line > 1 && at < text.size; line--) at = scan_next_line(text, at);
    return at;
}

static size_t count_equals(LuaText text, size_t at) {
    size_t count = 0;
    while (byte_at(text, at + count) == '=') count++;
    return count;
}

// The end of the [[...]] or [==[...]==] that starts here; `at` itself if none does.
static size_t end_of_long_bracket(LuaText text, size_t at) {
    if (byte_at(text, at) != '[') return at;
    size_t level = count_equals(text, at + 1);
    if (byte_at(text, at + 1 + level) != '[') return at;
    for (at += level + 2; at < text.size; at++)
        if (text.bytes[at] == ']' && count_equals(text, at + 1) == level &&
            byte_at(text, at + 1 + level) == ']')
            return at + level + 2;
    return text.size;
}

static size_t end_of_quoted(LuaText text, size_t at) {
    char quote = text.bytes[at];
    for (at++; at < text.size; at++) {
        if (text.bytes[at] == quote) return at + 1;
        if (text.bytes[at] == '\\') at++;
    }
    return text.size;
}

static size_t end_of_number(LuaText text, size_t at) {
    int exponent = text_lower((char)byte_at(text, at + 1)) == 'x' ? 'p' : 'e';
    for (int previous = 0;; previous = byte_at(text, at++)) {
        int c = byte_at(text, at);
        bool sign = (c == '+' || c == '-') && text_lower((char)previous) == exponent;
        if (!sign && !is_name_byte(c) && c != '.') return at;
    }
}

// A byte-order mark and a first line that starts with "#" are not Lua.
static size_t end_of_preamble(LuaText text) {
    size_t at = text_bom_size(text.bytes, text.size);
    return byte_at(text, at) == '#' ? end_of_line(text, at) : at;
}

static size_t end_of_blanks(LuaText text, size_t at) {
    for (;;) {
        while (isspace(byte_at(text, at))) at++;
        if (byte_at(text, at) != '-' || byte_at(text, at + 1) != '-') return at;
        size_t end = end_of_long_bracket(text, at + 2);
        at = end > at + 2 ? end : end_of_line(text, at);
    }
}

Token scan_token(LuaText text, size_t from) {
    size_t start = end_of_blanks(text, from == 0 ? end_of_preamble(text) : from);
    if (start >= text.size) return (Token){TOKEN_END, {text.size, text.size}};

    int c = byte_at(text, start), next = byte_at(text, start + 1);
    size_t end = end_of_long_bracket(text, start);
    if (end > start) return (Token){TOKEN_STRING, {start, end}};
    if (c == '"' || c == '\'') return (Token){TOKEN_STRING, {start, end_of_quoted(text, start)}};
    if (isdigit(c) || (c == '.' && isdigit(next)))
        return (Token){TOKEN_NUMBER, {start, end_of_number(text, start)}};
    while (is_name_byte(byte_at(text, end))) end++;
    if (end > start) return (Token){TOKEN_NAME, {start, end}};

    // Of the longer symbols, only these could be mistaken for one that matters here.
    bool doubled = next == c && (c == '=' || c == '.' || c == ':');
    return (Token){TOKEN_SYMBOL, {start, start + 1 + doubled}};
}

bool span_is(LuaText text, LuaSpan span, const char *word) {
    size_t length = strlen(word);
    return span.end - span.start == length && memcmp(text.bytes + span.start, word, length) == 0;
}

bool span_copy(char *buffer, size_t capacity, LuaText text, LuaSpan span) {
    return text_copy_part(buffer, capacity, text.bytes + span.start, span.end - span.start);
}

static Token after(LuaText text, Token token) {
    return scan_token(text, token.span.end);
}

bool token_is_any(LuaText text, Token token, const char *const *words) {
    while (*words && !span_is(text, token.span, *words)) words++;
    return *words != NULL;
}

LuaSpan scan_string_contents(LuaText text, LuaSpan value) {
    Token token = scan_token(text, value.start);
    if (token.kind != TOKEN_STRING || token.span.end != value.end) return (LuaSpan){0};
    size_t quote = text.bytes[value.start] == '[' ? count_equals(text, value.start + 1) + 2 : 1;
    if (value.end - value.start < 2 * quote) return (LuaSpan){0};
    return (LuaSpan){value.start + quote, value.end - quote};
}

// Reads `name =` or `["name"] =` if the item starts so, and returns the value's first token.
static Token read_key(LuaText text, Token first, LuaItem *item) {
    Token last = first;
    LuaSpan key = first.span;
    if (span_is(text, first.span, "[")) {
        Token name = after(text, first);
        key = scan_string_contents(text, name.span);
        last = after(text, name);
        if (!span_is(text, last.span, "]")) return first;
    } else if (first.kind != TOKEN_NAME) {
        return first;
    }
    Token equals = after(text, last);
    if (!span_is(text, equals.span, "=")) return first;

    Token value = after(text, equals);
    item->key = key;
    item->equals = (LuaSpan){last.span.end, value.span.start};
    return value;
}

// Returns the separator or closing bracket that ends the value. The commas inside a function's body
// are not separators, so blocks nest as brackets do.
static Token read_value(LuaText text, Token token, LuaItem *item) {
    item->value = (LuaSpan){token.span.start, token.span.start};
    for (long depth = 0; token.kind != TOKEN_END; token = after(text, token)) {
        if (TOKEN_IS_ANY(text, token, "(", "[", "{", "function", "do", "if", "repeat")) depth++;
        if (TOKEN_IS_ANY(text, token, ")", "]", "}", "end", "until")) depth--;
        if (depth < 0 || (depth == 0 && TOKEN_IS_ANY(text, token, ",", ";"))) break;
        item->value.end = token.span.end;
    }
    return token;
}

bool scan_items(LuaText text, size_t open, LuaItemList *list) {
    *list = (LuaItemList){.open = open};
    const char *closer = byte_at(text, open) == '{' ? "}" : ")";
    Token token = scan_token(text, open + 1);
    while (!span_is(text, token.span, closer)) {
        LuaItem item = {.start = token.span.start};
        token = read_value(text, read_key(text, token, &item), &item);
        if (item.value.end == item.value.start || !TOKEN_IS_ANY(text, token, ",", ";", closer)) {
            arrfree(list->items);
            return false;
        }
        if (!span_is(text, token.span, closer)) {
            item.separator = token.span;
            token = after(text, token);
        }
        arrput(list->items, item);
    }
    list->close = token.span.start;
    return true;
}

typedef struct LineCounter {
    size_t at;
    int line;
} LineCounter;

// As Lua counts: LF, CR, CRLF and LFCR each end one line.
static int line_at(LuaText text, LineCounter *counter, size_t at) {
    for (; counter->at < at; counter->at++) {
        int c = byte_at(text, counter->at), next = byte_at(text, counter->at + 1);
        if (!is_line_end(c)) continue;
        counter->line++;
        if (is_line_end(next) && next != c) counter->at++;
    }
    return counter->line;
}

int scan_line(LuaText text, size_t at) {
    return line_at(text, &(LineCounter){.line = 1}, at);
}

static bool is_keyword_before_value(LuaText text, Token token) {
    return TOKEN_IS_ANY(text, token, "and", "or", "not", "return", "in", "if", "elseif", "while",
                        "until", "then", "do", "else", "repeat", "function");
}

// Versions of Lua blame the line of a call's first name or of its bracket, so both count.
LuaCall *scan_calls(LuaText text, int line) {
    LuaCall *calls = NULL;
    LineCounter counter = {.line = 1};
    Token token = scan_token(text, 0);
    while (token.kind != TOKEN_END) {
        Token name = token;
        token = after(text, token);
        if (name.kind != TOKEN_NAME || is_keyword_before_value(text, name)) continue;

        size_t start = name.span.start;
        int first_line = line_at(text, &counter, start);
        if (line > 0 && first_line > line) break;
        while (TOKEN_IS_ANY(text, token, ".", ":")) {
            name = after(text, token);
            token = after(text, name);
        }
        if (TOKEN_IS_ANY(text, token, "{", "(") &&
            line_at(text, &counter, token.span.start) >= line)
            arrput(calls, ((LuaCall){{start, name.span.end}, name.span, token.span.start}));
    }
    return calls;
}

bool scan_parts(LuaText text, LuaSpan value, LuaItemList *list) {
    Token open = scan_token(text, value.start);
    bool is_vec3 = span_is(text, open.span, "vec3");
    if (is_vec3) open = after(text, open);
    if (!span_is(text, open.span, is_vec3 ? "(" : "{") || !scan_items(text, open.span.start, list))
        return false;
    if (list->close + 1 == value.end) return true;
    arrfree(list->items);
    return false;
}

static bool is_simple_literal(LuaText text, LuaSpan value) {
    Token token = scan_token(text, value.start);
    bool negative = span_is(text, token.span, "-");
    if (negative) token = after(text, token);
    if (token.span.end != value.end) return false;
    if (token.kind == TOKEN_NUMBER) return true;
    return !negative &&
           (token.kind == TOKEN_STRING || TOKEN_IS_ANY(text, token, "true", "false", "nil"));
}

bool scan_is_literal(LuaText text, LuaSpan value) {
    LuaItemList parts;
    if (!scan_parts(text, value, &parts)) return is_simple_literal(text, value);
    bool literal = true;
    for (int i = 0; i < arrlen(parts.items); i++)
        literal &= is_simple_literal(text, parts.items[i].value);
    arrfree(parts.items);
    return literal;
}

bool scan_string_argument(LuaText text, Token name, char *contents, size_t capacity) {
    Token argument = scan_token(text, name.span.end);
    if (span_is(text, argument.span, "(")) argument = scan_token(text, argument.span.end);
    LuaSpan quoted = scan_string_contents(text, argument.span);
    return quoted.end > quoted.start && span_copy(contents, capacity, text, quoted);
}
