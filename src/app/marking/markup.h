// Builds HTML or XML. A Markup starts as {0}.
#pragma once

#include "base/error.h"

typedef struct Markup {
    char *text; // An stb_ds array, with no zero byte after it.
} Markup;

// Adds tags. A user's text goes through markup_text instead.
void markup_add(Markup *markup, const char *format, ...) PRINTF_LIKE(2);

// Adds `before`, then any bytes as text that is safe in an element or a quoted attribute, then
// `after`.
void markup_text(Markup *markup, const char *before, const char *text, const char *after);

// Returns the text, and leaves the builder empty. Release the text with free.
char *markup_finish(Markup *markup);
