#include "edit/lua/lua_edit.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

enum { PIECE_CAPACITY = 1024, QUOTED_LENGTH = 60 };

void edit_splice(Draft *draft, LuaSpan old, const char *replacement) {
    size_t length = strlen(replacement), tail = draft->size - old.end;
    Draft edited = {.size = old.start + length + tail};
    edited.bytes = memory_new(edited.size + 1, 1);
    memcpy(edited.bytes, draft->bytes, old.start);
    memcpy(edited.bytes + old.start, replacement, length + 1);
    memcpy(edited.bytes + old.start + length, draft->bytes + old.end, tail);
    free(draft->bytes);
    *draft = edited;
}

static void insert(Draft *draft, size_t at, const char *piece) {
    edit_splice(draft, (LuaSpan){at, at}, piece);
}

static int span_length(LuaSpan span) {
    return (int)(span.end - span.start);
}

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

static LuaSpan blanks_before(const Draft *draft, size_t at) {
    LuaSpan blanks = {at, at};
    while (blanks.start > 0 && is_blank(draft->bytes[blanks.start - 1])) blanks.start--;
    return blanks;
}

static bool starts_line(const Draft *draft, size_t at) {
    size_t start = blanks_before(draft, at).start;
    return start == 0 || is_line_end(draft->bytes[start - 1]);
}

static bool has_comment(const Draft *draft, LuaSpan span) {
    for (size_t at = span.start; at + 1 < span.end; at++)
        if (draft->bytes[at] == '-' && draft->bytes[at + 1] == '-') return true;
    return false;
}

// The file's formatting, as its first string and its first one-line table show them.
typedef struct SourceStyle {
    char quote;
    const char *padding; // Inside braces.
} SourceStyle;

static SourceStyle style_of(const Draft *draft) {
    SourceStyle style = {0};
    LuaText text = draft_text(draft);
    for (Token token = scan_token(text, 0);
         token.kind != TOKEN_END && !(style.quote && style.padding);
         token = scan_token(text, token.span.end)) {
        char first = text.bytes[token.span.start], next = text.bytes[token.span.end];
        if (!style.quote && token.kind == TOKEN_STRING && first != '[') style.quote = first;
        if (!style.padding && first == '{' && next != '}' && !is_line_end(next))
            style.padding = is_blank(next) ? " " : "";
    }
    return (SourceStyle){style.quote ? style.quote : '"', style.padding ? style.padding : " "};
}

bool edit_pads_braces(const Draft *draft) {
    return style_of(draft).padding[0] == ' ';
}

static const char *restyle(char styled[PIECE_CAPACITY], const char *value, SourceStyle style) {
    int length = (int)strlen(value);
    if (value[0] == '"' && !strchr(value, '\''))
        text_format(styled, PIECE_CAPACITY, "%c%.*s%c", style.quote, length - 2, value + 1,
                    style.quote);
    else if (text_starts_with(value, "{ "))
        text_format(styled, PIECE_CAPACITY, "{%s%.*s%s}", style.padding, length - 4, value + 2,
                    style.padding);
    else
        return value;
    return styled;
}

static bool refuse_expression(const Draft *draft, LuaSpan value, Error *error) {
    const char *start = draft->bytes + value.start;
    int shown = (int)strcspn(start, "\r\n"), length = span_length(value);
    if (shown > length) shown = length;
    if (shown > QUOTED_LENGTH) shown = QUOTED_LENGTH;
    return error_at(error, NULL, scan_line(draft_text(draft), value.start),
                    "the file has an expression there, `%.*s%s`, not a plain value", shown, start,
                    shown < length ? "..." : "");
}

static bool same_number(const Draft *draft, LuaSpan old, const char *value) {
    char *end;
    double number, old_number = strtod(draft->bytes + old.start, &end);
    return end == draft->bytes + old.end && text_to_number(value, &number) && number == old_number;
}

static bool replace_whole(Draft *draft, LuaSpan old, const char *value, Error *error) {
    if (!scan_is_literal(draft_text(draft), old)) return refuse_expression(draft, old, error);
    if (same_number(draft, old, value)) return true;
    SourceStyle style = style_of(draft);
    if (draft->bytes[old.start] == '"' || draft->bytes[old.start] == '\'')
        style.quote = draft->bytes[old.start];
    char styled[PIECE_CAPACITY];
    value = restyle(styled, value, style);
    LuaSpan last = scan_token(draft_text(draft), old.start + 1).span;
    if (draft->bytes[old.start] == '-' &&
        has_comment(draft, (LuaSpan){old.start + 1, last.start})) {
        // The comment between the sign and its number stays.
        bool negative = value[0] == '-';
        edit_splice(draft, last, value + negative);
        if (!negative) edit_splice(draft, (LuaSpan){old.start, old.start + 1}, "");
        return true;
    }
    edit_splice(draft, old, value);
    return true;
}

// Which of a vector's or a colour's numbers an item holds.
static int part_index(const Draft *draft, const LuaItem *items, int position) {
    static const char *const names[][2] = {{"x", "r"}, {"y", "g"}, {"z", "b"}, {"w", "a"}};
    LuaSpan key = items[position].key;
    for (int i = 0; i < COUNT_OF(names); i++)
        if (span_is(draft_text(draft), key, names[i][0]) ||
            span_is(draft_text(draft), key, names[i][1]))
            return i;
    return position;
}

// Changes a list number by number, which keeps its keys, spacing and comments.
static bool replace_parts(Draft *draft, const LuaItem *old, const char *value, const LuaItem *parts,
                          Error *error) {
    for (int i = (int)arrlen(old) - 1; i >= 0; i--) {
        int index = part_index(draft, old, i);
        LuaSpan part = parts[index < arrlen(parts) ? index : i].value;
        char number[PIECE_CAPACITY];
        text_copy_part(number, sizeof number, value + part.start, part.end - part.start);
        if (!replace_whole(draft, old[i].value, number, error)) return false;
    }
    return true;
}

static bool replace_value(Draft *draft, LuaSpan old, const char *value, Error *error) {
    LuaItemList was = {0}, parts = {0};
    LuaText fresh = {value, strlen(value)};
    bool is_list = scan_parts(draft_text(draft), old, &was), ok;
    if (is_list && scan_parts(fresh, (LuaSpan){0, fresh.size}, &parts) &&
        arrlen(was.items) == arrlen(parts.items))
        ok = replace_parts(draft, was.items, value, parts.items, error);
    else if (is_list && has_comment(draft, old))
        ok = error_set(error, "the new value has another form, and would replace a comment");
    else
        ok = replace_whole(draft, old, value, error);
    arrfree(was.items);
    arrfree(parts.items);
    return ok;
}

// The " = " for a new key, as the other keys have it: lined up, spaced or tight.
static void equals_for(const Draft *draft, const LuaItem *items, const char *name,
                       char equals[PIECE_CAPACITY]) {
    int column = 0;
    bool tight = false, spaced = false;
    for (int i = 0; i < arrlen(items); i++) {
        int spaces = (int)strspn(draft->bytes + items[i].equals.start, " ");
        tight |= span_length(items[i].equals) == 1;
        spaced |= span_length(items[i].equals) > 1;
        if (span_length(items[i].equals) > 0 && spaces > 1)
            column = span_length(items[i].key) + spaces;
    }
    tight &= !spaced;
    int spaces = column - (int)strlen(name);
    text_format(equals, PIECE_CAPACITY, "%*s=%s",
                tight        ? 0
                : spaces > 1 ? spaces
                             : 1,
                "", tight ? "" : " ");
}

static const char *line_ending_before(const Draft *draft, size_t line_start) {
    if (draft->bytes[line_start - 1] == '\r') return "\r";
    return draft->bytes[line_start - 2] == '\r' ? "\r\n" : "\n";
}

static void add_after_items(Draft *draft, LuaItemList table, const char *name, const char *value) {
    LuaItem first = table.items[0], last = arrlast(table.items);
    bool trailing = span_length(last.separator) > 0;
    const char *separator =
        span_length(first.separator) > 0 && draft->bytes[first.separator.start] == ';' ? ";" : ",";
    char equals[PIECE_CAPACITY], piece[3 * PIECE_CAPACITY];
    equals_for(draft, table.items, name, equals);

    if (!starts_line(draft, last.start) || !starts_line(draft, table.close)) {
        bool tight = arrlen(table.items) > 1 && table.items[1].start == first.separator.end;
        text_format(piece, sizeof piece, "%s%s%s%s%s", separator, tight ? "" : " ", name, equals,
                    value);
        insert(draft, last.value.end, piece);
        return;
    }
    LuaSpan indent = blanks_before(draft, last.start);
    size_t closing_line = blanks_before(draft, table.close).start;
    text_format(piece, sizeof piece, "%.*s%s%s%s%s%s", span_length(indent),
                draft->bytes + indent.start, name, equals, value, trailing ? separator : "",
                line_ending_before(draft, closing_line));
    insert(draft, closing_line, piece);
    if (!trailing) insert(draft, last.value.end, separator);
}

static void add_option(Draft *draft, LuaItemList table, const char *name, const char *value) {
    SourceStyle style = style_of(draft);
    char styled[PIECE_CAPACITY], piece[2 * PIECE_CAPACITY];
    value = restyle(styled, value, style);
    if (arrlen(table.items) > 0) {
        add_after_items(draft, table, name, value);
        return;
    }
    if (draft->bytes[table.open] == '{' && starts_line(draft, table.close)) {
        LuaSpan indent = blanks_before(draft, table.close);
        text_format(piece, sizeof piece, "%.*s%s%s = %s,%s", span_length(indent),
                    draft->bytes + indent.start,
                    memchr(draft->bytes, '\t', draft->size) ? "\t" : "  ", name, value,
                    line_ending_before(draft, indent.start));
        insert(draft, indent.start, piece);
        return;
    }
    text_format(piece, sizeof piece, "%s%s = %s%s", style.padding, name, value,
                table.close == table.open + 1 ? style.padding : "");
    if (draft->bytes[table.open] == '(') insert(draft, table.open + 1, "}");
    insert(draft, table.open + 1, piece);
    if (draft->bytes[table.open] == '(') insert(draft, table.open + 1, "{");
}

static bool read_items(const Draft *draft, size_t open, LuaItemList *list, Error *error) {
    return scan_items(draft_text(draft), open, list) ||
           error_set(error, "the call's brackets do not match");
}

// The table of a call; or for a call with no argument, its empty parentheses.
static bool read_options(const Draft *draft, size_t open, LuaItemList *table, Error *error) {
    if (!read_items(draft, open, table, error)) return false;
    if (draft->bytes[open] == '{' || arrlen(table->items) == 0) return true;
    LuaSpan argument = table->items[0].value;
    arrfree(table->items);
    return scan_parts(draft_text(draft), argument, table) ||
           refuse_expression(draft, argument, error);
}

static bool find_option(const Draft *draft, const LuaItem *items, const char *name,
                        const LuaItem **found, Error *error) {
    *found = NULL;
    for (int i = 0; i < arrlen(items); i++) {
        if (!span_is(draft_text(draft), items[i].key, name)) continue;
        if (*found) return error_set(error, "the call gives '%s' twice", name);
        *found = &items[i];
    }
    return true;
}

bool edit_option(Draft *draft, size_t open, const char *name, const char *value, Error *error) {
    LuaItemList table;
    if (!read_options(draft, open, &table, error)) return false;
    const LuaItem *item;
    bool ok = find_option(draft, table.items, name, &item, error);
    if (ok && item)
        ok = replace_value(draft, item->value, value, error);
    else if (ok)
        add_option(draft, table, name, value);
    arrfree(table.items);
    return ok;
}

// An item with its separator and the blanks after it; its whole line, if nothing else is on it.
static LuaSpan extent_of(const Draft *draft, const LuaItem *item) {
    LuaSpan span = {item->start,
                    span_length(item->separator) > 0 ? item->separator.end : item->value.end};
    span.end += strspn(draft->bytes + span.end, " \t");
    if (!is_line_end(draft->bytes[span.end])) return span;
    if (starts_line(draft, item->start))
        span.end += text_starts_with(draft->bytes + span.end, "\r\n") ? 2 : 1;
    span.start = blanks_before(draft, item->start).start;
    return span;
}

bool edit_remove_item(Draft *draft, const LuaItem *item, Error *error) {
    LuaSpan extent = extent_of(draft, item);
    if (has_comment(draft, extent)) return error_set(error, "a comment would be lost with it");
    edit_splice(draft, extent, "");
    return true;
}

bool edit_remove_option(Draft *draft, size_t open, const char *name, bool *removed, Error *error) {
    LuaItemList table;
    if (!read_options(draft, open, &table, error)) return false;
    const LuaItem *item;
    bool ok = find_option(draft, table.items, name, &item, error) &&
              (!item || (scan_is_literal(draft_text(draft), item->value)
                             ? edit_remove_item(draft, item, error)
                             : refuse_expression(draft, item->value, error)));
    if (ok && item) *removed = true;
    arrfree(table.items);
    return ok;
}

bool edit_argument(Draft *draft, size_t open, int index, const char *value, Error *error) {
    LuaItemList arguments;
    if (!read_items(draft, open, &arguments, error)) return false;
    bool ok = index < arrlen(arguments.items)
                  ? replace_value(draft, arguments.items[index].value, value, error)
                  : error_set(error, "the call has no plain value to change");
    arrfree(arguments.items);
    return ok;
}

bool edit_find_option(const Draft *draft, size_t open, const char *name, LuaSpan *value,
                      Error *error) {
    LuaItemList table;
    if (!read_options(draft, open, &table, error)) return false;
    const LuaItem *item;
    bool ok = find_option(draft, table.items, name, &item, error);
    *value = ok && item ? item->value : (LuaSpan){0};
    arrfree(table.items);
    return ok;
}
