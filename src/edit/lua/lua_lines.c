#include "edit/lua/lua_lines.h"

#include "base/text.h"

#include <ctype.h>

static size_t line_start(LuaText text, size_t at) {
    while (at > 0 && !is_line_end(text.bytes[at - 1])) at--;
    return at > 0 ? at : text_bom_size(text.bytes, text.size);
}

// The blanks before a place, or a span that ends earlier if anything else precedes it on its line.
static LuaSpan indent_of(LuaText text, size_t at) {
    size_t start = line_start(text, at);
    return (LuaSpan){start, start + strspn(text.bytes + start, " \t")};
}

// Whether only blanks, semicolons and a one-line comment follow a place on its line.
static bool ends_line(LuaText text, size_t at) {
    const char *rest = text.bytes + at + strspn(text.bytes + at, " \t;");
    return !rest[0] || is_line_end(rest[0]) || (text_starts_with(rest, "--") && rest[2] != '[');
}

static const char *line_ending(LuaText text) {
    const char *end = text.bytes + strcspn(text.bytes, "\r\n");
    return end[0] != '\r' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";
}

// Whether the token before `at` leaves an expression or a list unfinished.
static bool continues_expression(LuaText text, size_t at) {
    Token last = {0};
    for (Token token = scan_token(text, 0); token.span.start < at;
         token = scan_token(text, token.span.end))
        last = token;
    if (last.kind == TOKEN_SYMBOL) return !TOKEN_IS_ANY(text, last, ")", "]", "}", ";", "::");
    return TOKEN_IS_ANY(text, last, "return", "and", "or", "not", "in", "if", "elseif", "while",
                        "until");
}

bool edit_statement_lines(LuaText text, LuaCall call, LuaSpan *lines, Error *error) {
    LuaItemList list;
    if (!scan_items(text, call.open, &list))
        return error_set(error, "the call's brackets do not match");
    arrfree(list.items);
    Token next = scan_token(text, list.close + 1);
    if (continues_expression(text, call.callee.start) ||
        (next.kind == TOKEN_SYMBOL && !TOKEN_IS_ANY(text, next, ";", "::")))
        return error_set(error, "the script uses what this call returns");
    LuaSpan indent = indent_of(text, call.callee.start);
    if (indent.end != call.callee.start || !ends_line(text, list.close + 1))
        return error_set(error, "the call shares a line with other code");
    *lines = (LuaSpan){indent.start, scan_next_line(text, list.close)};
    return true;
}

// Inserts whole lines at the start of a line or at the end of the file. Returns the first's number.
static int insert_lines(Draft *draft, size_t at, const char *lines, size_t size) {
    const char *ending = line_ending(draft_text(draft));
    // A file with no final line ending still has none afterwards.
    bool unended = at == draft->size && at > 0 && !is_line_end(draft->bytes[at - 1]);
    while (unended && size > 0 && is_line_end(lines[size - 1])) size--;
    char *copy = memory_copy(lines, size);
    edit_splice(draft, (LuaSpan){at, at}, copy);
    if (unended) edit_splice(draft, (LuaSpan){at, at}, ending);
    free(copy);
    return scan_line(draft_text(draft), at) + unended;
}

int edit_copy_lines(Draft *draft, LuaSpan lines) {
    return insert_lines(draft, lines.end, draft->bytes + lines.start, lines.end - lines.start);
}

// How the file writes things, as its `scene` call, its first indent and its first table show.
typedef struct LayoutStyle {
    const char *ending, *call_open, *call_close;
    LuaText indent;
    bool padded;
} LayoutStyle;

static LayoutStyle layout_style(const Draft *draft) {
    LuaText text = draft_text(draft);
    LayoutStyle style = {line_ending(text), " {", "}", {"  ", 2}, edit_pads_braces(draft)};
    LuaCall *calls = scan_calls(text, 0);
    for (int i = 0; i < arrlen(calls); i++) {
        if (!span_is(text, calls[i].callee, "scene")) continue;
        if (calls[i].open == calls[i].callee.end) style.call_open = "{";
        if (text.bytes[calls[i].open] == '(') style.call_open = "({", style.call_close = "})";
    }
    arrfree(calls);
    for (size_t at = 0; at < text.size; at = scan_next_line(text, at)) {
        size_t blanks = strspn(text.bytes + at, " \t");
        if (blanks == 0 || !isgraph((unsigned char)text.bytes[at + blanks])) continue;
        style.indent = (LuaText){text.bytes + at, blanks};
        break;
    }
    return style;
}

// The text in the file's style, as an stb_ds array with a final zero byte.
static char *restyle(const Draft *draft, const char *text) {
    LayoutStyle style = layout_style(draft);
    char *styled = NULL;
    int depth = 0;
    bool in_call = false;
    for (const char *at = text; *at; at++) {
        if (*at == '\n') {
            text_push(&styled, style.ending);
            for (; text_starts_with(at + 1, "  "); at += 2)
                arrappend(styled, style.indent.bytes, style.indent.size);
        } else if (depth == 0 && at > text && isalpha((unsigned char)at[-1]) &&
                   text_starts_with(at, " {")) {
            text_push(&styled, style.call_open);
            in_call = true;
            depth++, at++;
        } else if (*at == '}' && depth == 1 && in_call) {
            text_push(&styled, style.call_close);
            in_call = false;
            depth--;
        } else if (style.padded || *at != ' ' || (at > text && at[-1] != '{' && at[1] != '}')) {
            depth += (*at == '{') - (*at == '}');
            arrput(styled, *at);
        }
    }
    arrput(styled, '\0');
    return styled;
}

static int insert_styled(Draft *draft, size_t at, bool blank_line_first, const char *lines) {
    char plain[2048];
    text_format(plain, sizeof plain, "%s%s\n", blank_line_first ? "\n" : "", lines);
    char *styled = restyle(draft, plain);
    int line = insert_lines(draft, at, styled, strlen(styled));
    arrfree(styled);
    return line + blank_line_first;
}

// The start of the line of a `return` that ends the file; or else the file's end.
static size_t end_of_statements(LuaText text) {
    int depth = 0;
    for (Token token = scan_token(text, 0); token.kind != TOKEN_END;
         token = scan_token(text, token.span.end)) {
        if (token.kind != TOKEN_NAME) continue;
        depth += TOKEN_IS_ANY(text, token, "function", "do", "if", "repeat") -
                 TOKEN_IS_ANY(text, token, "end", "until");
        if (depth == 0 && span_is(text, token.span, "return"))
            return line_start(text, token.span.start);
    }
    return text.size;
}

// Whether a new call needs a blank line to set it off from the end of a block, or of a long call.
static bool ends_block(LuaText text, size_t at) {
    if (at == 0) return false;
    if (is_line_end(text.bytes[at - 1]))
        at -= at > 1 && text_starts_with(text.bytes + at - 2, "\r\n") ? 2 : 1;
    const char *line = text.bytes + line_start(text, at);
    return line[0] == '}' || text_starts_with(line, "end") || text_starts_with(line, "camera.") ||
           text_starts_with(line, "scene");
}

int edit_append_call(Draft *draft, const char *callee, const char *options) {
    char call[512];
    text_format(call, sizeof call, "%s { %s }", callee, options);
    size_t at = end_of_statements(draft_text(draft));
    return insert_styled(draft, at, ends_block(draft_text(draft), at), call);
}

int edit_insert_after(Draft *draft, LuaCall call, const char *paragraph) {
    LuaText text = draft_text(draft);
    LuaSpan lines = {0};
    bool alone = edit_statement_lines(text, call, &lines, IGNORE_ERROR);
    return insert_styled(draft, alone ? lines.end : end_of_statements(text), true, paragraph);
}

void edit_insert_item(Draft *draft, const LuaItemList *list, int index, const char *item) {
    LuaText text = draft_text(draft);
    LuaItem before = list->items[index];
    bool has_separator = before.separator.end > 0;
    size_t end = has_separator ? before.separator.end : before.value.end;
    LuaSpan indent = indent_of(text, before.start);
    char *styled = restyle(draft, item), piece[1024];
    if (indent.end == before.start && ends_line(text, end)) {
        text_format(piece, sizeof piece, "%.*s%s%s%s", (int)(indent.end - indent.start),
                    text.bytes + indent.start, styled, has_separator ? "," : "", line_ending(text));
        insert_lines(draft, scan_next_line(text, end), piece, strlen(piece));
        if (!has_separator) edit_splice(draft, (LuaSpan){end, end}, ",");
    } else {
        text_format(piece, sizeof piece, ", %s", styled);
        edit_splice(draft, (LuaSpan){before.value.end, before.value.end}, piece);
    }
    arrfree(styled);
}
