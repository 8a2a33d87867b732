#include "base/error.h"

#include "base/text.h"

#include <stdarg.h>

// Built aside, because the arguments may point into the error that they replace.
static void replace(Error *error, const char *file, int line, const char *format,
                    va_list arguments) {
    Error fresh = {0};
    text_format_list(fresh.message, sizeof fresh.message, format, arguments);
    error_locate(&fresh, file, line);
    *error = fresh;
}

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    replace(error, NULL, 0, format, arguments);
    va_end(arguments);
    return false;
}

bool error_at(Error *error, const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    replace(error, file, line, format, arguments);
    va_end(arguments);
    return false;
}

bool error_locate(Error *error, const char *file, int line) {
    if (file != error->file) text_copy(error->file, sizeof error->file, file ? file : "");
    error->line = line;
    return false;
}

char *error_format(const Error *error, char line[ERROR_LINE_CAPACITY]) {
    text_copy(line, ERROR_LINE_CAPACITY, error->file[0] ? error->file : "vantage");
    if (error->file[0] && error->line > 0)
        text_append(line, ERROR_LINE_CAPACITY, ":%d", error->line);
    text_append(line, ERROR_LINE_CAPACITY, ": %s", error->message);
    return line;
}

void error_print(const Error *error, FILE *stream) {
    char line[ERROR_LINE_CAPACITY];
    fprintf(stream, "%s\n", error_format(error, line));
    if (!error->traceback[0]) return;
    fprintf(stream, "%s%s", error->traceback, text_ends_with(error->traceback, "\n") ? "" : "\n");
}
