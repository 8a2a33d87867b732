#include "base/text.h"

#include "base/memory.h"

#include <float.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

char *text_clone(const char *text) {
    return memory_copy(text, strlen(text));
}

void text_list_free(char **texts) {
    for (ptrdiff_t i = 0; i < arrlen(texts); i++) free(texts[i]);
    arrfree(texts);
}

static void drop_unfinished_character(char *text) {
    size_t length = strlen(text), start = length;
    while (start > 0 && ((unsigned char)text[start - 1] & 0xC0) == 0x80) start--;
    if (start == 0) return;
    unsigned char lead = (unsigned char)text[--start];
    size_t needed = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC0 ? 2 : 1;
    if (length - start < needed) text[start] = '\0';
}

bool text_format_list(char *buffer, size_t capacity, const char *format, va_list arguments) {
    if ((size_t)vsnprintf(buffer, capacity, format, arguments) < capacity) return true;
    drop_unfinished_character(buffer);
    return false;
}

bool text_copy_part(char *buffer, size_t capacity, const char *text, size_t length) {
    size_t kept = length < capacity ? length : capacity - 1;
    memmove(buffer, text, kept);
    buffer[kept] = '\0';
    if (kept < length) drop_unfinished_character(buffer);
    return kept == length;
}

bool text_copy(char *buffer, size_t capacity, const char *text) {
    return text_copy_part(buffer, capacity, text, strlen(text));
}

bool text_format(char *buffer, size_t capacity, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    bool whole = text_format_list(buffer, capacity, format, arguments);
    va_end(arguments);
    return whole;
}

bool text_append(char *buffer, size_t capacity, const char *format, ...) {
    size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    bool whole = text_format_list(buffer + used, capacity - used, format, arguments);
    va_end(arguments);
    return whole;
}

void text_push(char **array, const char *text) {
    size_t length = strlen(text);
    arrappend(*array, text, length);
}

bool text_append_lua_string(char *buffer, size_t capacity, const char *text, char quote) {
    text_append(buffer, capacity, "%c", quote);
    for (; *text; text++) {
        if ((unsigned char)*text < ' ')
            text_append(buffer, capacity, "\\%03d", *text);
        else
            text_append(buffer, capacity, "%s%c", *text == quote || *text == '\\' ? "\\" : "",
                        *text);
    }
    return text_append(buffer, capacity, "%c", quote);
}

#ifdef _WIN32
// Backslashes are doubled only before a double quote, which itself gets one.
static void quote_word(char *word, const char *text) {
    *word++ = '"';
    for (size_t backslashes = 0;; text++) {
        if (!*text || *text == '"')
            for (size_t i = 0; i < backslashes + (*text == '"'); i++) *word++ = '\\';
        if (!*text) break;
        backslashes = *text == '\\' ? backslashes + 1 : 0;
        *word++ = *text;
    }
    *word = '"';
}
#else
static void quote_word(char *word, const char *text) {
    *word++ = '\'';
    for (; *text; text++) {
        if (*text != '\'')
            *word++ = *text;
        else
            for (const char *c = "'\\''"; *c; c++) *word++ = *c;
    }
    *word = '\'';
}
#endif

char *text_shell_word(const char *text) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:%";
    if (text[0] && !text[strspn(text, plain)]) return text_clone(text);
    char *word = memory_new(strlen(text) + 1, 4); // No character takes more than four.
    quote_word(word, text);
    return word;
}

bool text_equal(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

char text_upper(char c) {
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

void text_push_format(char **array, const char *format, ...) {
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    vsnprintf(arraddnptr(*array, length + 1), length + 1, format, again);
    (void)arrpop(*array);
    va_end(again);
    va_end(arguments);
}

char *text_finish(char **array) {
    char *text = memory_copy(*array, arrlenu(*array));
    arrfree(*array);
    return text;
}

char text_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

bool text_equal_any_case(const char *a, const char *b) {
    while (*a && text_lower(*a) == text_lower(*b)) a++, b++;
    return *a == *b;
}

bool text_starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix) {
    size_t length = strlen(text), suffix_length = strlen(suffix);
    return length >= suffix_length && text_equal(text + length - suffix_length, suffix);
}

const char *text_after_last(const char *text, char mark) {
    const char *last = strrchr(text, mark);
    return last ? last + 1 : text;
}

int text_compare_entries(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

size_t text_bom_size(const char *bytes, size_t size) {
    return size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

bool text_to_number(const char *text, double *number) {
    char *end;
    *number = strtod(text, &end);
    return end != text && *end == '\0' && isfinite(*number);
}

char *text_from_number(char buffer[NUMBER_TEXT_CAPACITY], double number) {
    if (fabs(number) < 1e9 && number == (int)number) { // This is quicker, and never gives "-0".
        snprintf(buffer, NUMBER_TEXT_CAPACITY, "%d", (int)number);
        return buffer;
    }
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(buffer, NUMBER_TEXT_CAPACITY, "%.*g", digits, number);
        if (strtod(buffer, NULL) == number) break;
    }
    return buffer;
}

double text_round_to_digits(double number, int digits) {
    char text[NUMBER_TEXT_CAPACITY];
    text_format(text, sizeof text, "%.*g", digits, number);
    return strtod(text, NULL) + 0.0;
}

void text_blank_controls(char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if ((unsigned char)text[i] < ' ' && text[i] != '\t' && text[i] != '\n') text[i] = ' ';
    }
}

void text_repair_utf8(char *text) {
    static const unsigned least_code[] = {0, 0, 0x80, 0x800, 0x10000}; // For each length.
    for (unsigned char *at = (unsigned char *)text; *at; at++) {
        if (*at < 0x80) continue;
        int length = *at >= 0xF0 ? 4 : *at >= 0xE0 ? 3 : 2, read = 1;
        unsigned code = *at & (0xFFU >> length);
        while (read < length && (at[read] & 0xC0) == 0x80) code = code << 6 | (at[read++] & 0x3F);
        bool is_character = code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
        if (*at >= 0xC0 && read == length && code >= least_code[length] && is_character)
            at += length - 1;
        else
            *at = '?';
    }
}

char *text_base64(const char *bytes, size_t size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char *text = memory_new(size / 3 * 4 + 5, 1), *end = text;
    for (size_t at = 0; at < size; at += 3) {
        uint32_t bits = 0;
        for (size_t i = 0; i < 3; i++)
            bits = bits << 8 | (at + i < size ? (uint8_t)bytes[at + i] : 0);
        for (size_t i = 0; i < 4; i++)
            *end++ = at + i <= size ? digits[bits >> (18 - 6 * i) & 63] : '=';
    }
    return text;
}
