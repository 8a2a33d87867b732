// What a script's text says, outside its comments and strings: for the mistakes that running it
// cannot show, and for placing an error more closely than Lua does. Lines count from 1.
#pragma once

#include "script/sandbox/sources.h"

// The line on which these tokens first stand in a row, and not as a field; 0 if they never do.
int source_search_find(Source source, const char *const *tokens);

#define SOURCE_SEARCH_FIND(source, ...)                                                            \
    source_search_find(source, (const char *const[]){__VA_ARGS__, NULL})

// Whether any of the user's files reads a variable of this name, and does not merely define it.
bool source_search_use(const Sources *sources, const char *name);

// For the table "light", the line of a call such as `light.sun {}` whose result is unused; or 0.
int source_search_dropped(Source source, const char *table);

// Whether any file calls `tune` with this name.
bool source_search_tune(const Sources *sources, const char *name);

// The line of `name =` in the call that starts on `line`; or `line`, unless it is there just once.
int source_search_option(Source source, int line, const char *name);

typedef enum VariableUse {
    USE_OTHER,
    USE_OWN_DEFAULT, // name = name or ...
    USE_BEFORE_OR,   // name or ...
    USE_FIELD_VALUE, // { other = name }
} VariableUse;

// How a line first reads a variable.
VariableUse source_search_variable(Source source, int line, const char *name);

// Whether a line asks if a variable has a value, as in `name or`, `not name` or `name == nil`.
bool source_search_nil_test(Source source, int line, const char *name);

// Finds a function that returns no value and is called on `line`, or is handed in by `submit`.
// Gives the line of its definition and copies its name, or gives 0.
int source_search_missing_return(Source source, int line, char *name, size_t capacity);

// Lua reads these two habits from C as the start of valid code, and fails only later. For a syntax
// error on `line`, each gives the line of the habit that led to it, or 0.
int source_search_braced_block(Source source, int line);  // if (x) { ... }
int source_search_slash_comment(Source source, int line); // x = 1 // some words
