// Builds the text of a generated file, and describes options and functions for the reference and
// the annotations alike.
#pragma once

#include "base/text.h"
#include "script/api/api.h"

// Starts zeroed.
typedef struct DocWriter {
    char *text;                  // These are stb_ds arrays.
    const OptionTable **written; // The tables that it has described.
} DocWriter;

enum { PHRASE_CAPACITY = 512 };

#define doc_write(doc, ...) text_push_format(&(doc)->text, __VA_ARGS__)

// True on the first call for each table, so that each is described once.
bool doc_first_mention(DocWriter *doc, const OptionTable *table);

// Frees the writer and returns its text. Release that with free.
char *doc_finish(DocWriter *doc);

// Each of these returns `buffer`, which is empty when there is nothing to say.
char *describe_type(const Option *option, char buffer[PHRASE_CAPACITY]);      // "Point"
char *describe_range(const Option *option, char buffer[PHRASE_CAPACITY]);     // "1 to 179"
char *describe_default(const Option *option, char buffer[PHRASE_CAPACITY]);   // "{ 0, 1, 0 }"
char *describe_class(const OptionTable *table, char buffer[PHRASE_CAPACITY]); // "CameraWalkOptions"

// A function's signature, with the class of its options in place of the word `Options`.
char *describe_signature(const ApiFunction *function, char buffer[PHRASE_CAPACITY]);

const char *describe_help(const ApiFunction *function);
