// Why something failed, and where in the user's files. A function that can fail returns false or
// NULL and fills the caller's Error, which is a plain value that owns nothing.
#pragma once

#include <stdbool.h>
#include <stdio.h>

#ifdef _WIN32 // There GCC takes `printf` to mean Microsoft's, but MinGW's own is standard C's.
#define PRINTF_LIKE(index) __attribute__((format(gnu_printf, index, (index) + 1)))
#else
#define PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))
#endif

enum { PATH_CAPACITY = 4096 };

typedef struct Error {
    char file[PATH_CAPACITY]; // Empty when no file is to blame.
    int line;                 // From 1; 0 when no line is to blame.
    char message[1024];
    char source_line[256]; // The text of that line, when it is known.
    char traceback[1024];  // A Lua call a line, innermost first; may be empty.
} Error;

// For a caller that does not need to know why something failed.
#define IGNORE_ERROR (&(Error){0})

// These two replace the whole error, and return false so that a caller can `return error_set(...)`.
// An argument may point into the error itself, to wrap its message.
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);
bool error_at(Error *error, const char *file, int line, const char *format, ...) PRINTF_LIKE(4);

// Gives a place to an error that a lower layer raised without one. Returns false.
bool error_locate(Error *error, const char *file, int line);

enum { ERROR_LINE_CAPACITY = PATH_CAPACITY + 1088 };

// "file:line: message". Returns `line`.
char *error_format(const Error *error, char line[ERROR_LINE_CAPACITY]);

// Writes that and a newline, then the traceback if there is one.
void error_print(const Error *error, FILE *stream);
