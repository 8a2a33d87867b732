// Operations on UTF-8 strings. Letter case means ASCII's, whatever the locale.
#pragma once

#include "base/error.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

enum { NUMBER_TEXT_CAPACITY = 32 };

// A copy on the heap. Release it with free.
char *text_clone(const char *text);

// Frees an stb_ds array of such copies, any of which may be NULL.
void text_list_free(char **texts);

// These fill a fixed buffer, cutting between characters what does not fit; false if it was cut.
bool text_copy(char *buffer, size_t capacity, const char *text);
bool text_copy_part(char *buffer, size_t capacity, const char *text, size_t length);
bool text_format(char *buffer, size_t capacity, const char *format, ...) PRINTF_LIKE(3);
bool text_format_list(char *buffer, size_t capacity, const char *format, va_list arguments);
bool text_append(char *buffer, size_t capacity, const char *format, ...) PRINTF_LIKE(3);

// Adds text, without its zero byte, to the end of an stb_ds array.
void text_push(char **array, const char *text);
void text_push_format(char **array, const char *format, ...) PRINTF_LIKE(2);

// Frees such an array, and returns its text with a zero byte after it. Release that with free.
char *text_finish(char **array);

char text_lower(char c);
char text_upper(char c);
bool text_equal(const char *a, const char *b);
bool text_equal_any_case(const char *a, const char *b);
bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);

// For qsort: puts an array of strings in byte order.
int text_compare_entries(const void *a, const void *b);

// The size of the byte-order mark that some editors start a file with; 0 if there is none.
size_t text_bom_size(const char *bytes, size_t size);

// What follows the last `mark`, or all of `text` if it has none.
const char *text_after_last(const char *text, char mark);

// Appends `text` as a Lua string literal between `quote` marks.
bool text_append_lua_string(char *buffer, size_t capacity, const char *text, char quote);

// `text` as one word for a POSIX shell or a Windows command line, quoted only if it has to be.
// Release it with free.
char *text_shell_word(const char *text);

// Any bytes in base64. Release it with free.
char *text_base64(const char *bytes, size_t size);

// Reads the whole of `text` as one finite number.
bool text_to_number(const char *text, double *number);

// The shortest text that reads back as exactly `number`. Returns `buffer`.
char *text_from_number(char buffer[NUMBER_TEXT_CAPACITY], double number);

// The number that a person would read if it were printed with that many significant digits.
// Never -0.
double text_round_to_digits(double number, int digits);

// Turns each control character but tab and newline into a space, so that a stranger's text cannot
// command the terminal that shows it.
void text_blank_controls(char *text, size_t length);

// Turns each byte that is not part of a valid UTF-8 character into a question mark.
void text_repair_utf8(char *text);
