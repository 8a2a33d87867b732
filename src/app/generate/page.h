// A generated file as it grows, and the words about options that the generated files share.
#pragma once

#include "script/api/api.h"

// Starts zeroed.
typedef struct Page {
    char *text;                  // These are stb_ds arrays.
    const OptionTable **written; // The tables that it has described.
} Page;

enum { PHRASE_CAPACITY = 512 };

void page_write(Page *page, const char *format, ...) PRINTF_LIKE(2);

// True the first time that it is asked about a table.
bool page_is_new(Page *page, const OptionTable *table);

// Frees the page and returns its text. Release that with free.
char *page_finish(Page *page);

// Each of these returns `buffer`, which is empty when there is nothing to say.
char *phrase_type(const Option *option, char buffer[PHRASE_CAPACITY]);      // "Point"
char *phrase_range(const Option *option, char buffer[PHRASE_CAPACITY]);     // "1 to 179"
char *phrase_default(const Option *option, char buffer[PHRASE_CAPACITY]);   // "{ 0, 1, 0 }"
char *phrase_class(const OptionTable *table, char buffer[PHRASE_CAPACITY]); // "CameraWalkOptions"

// A function's signature, with the class of its options in place of the word `Options`.
char *phrase_signature(const ApiFunction *function, char buffer[PHRASE_CAPACITY]);

const char *phrase_help(const ApiFunction *function);
