#include "session/console.h"

#include "base/memory.h"
#include "base/text.h"
#include "system/path.h"

#include <string.h>

static const double NOTICE_SECONDS = 5, FAILURE_NOTICE_SECONDS = 10;

void console_init(Console *console, FILE *log) {
    *console = (Console){.log = log};
    mutex_init(&console->mutex);
}

static void forget_files(Console *console) {
    for (int i = 0; i < arrlen(console->opened); i++) free(console->opened[i].path);
    arrclear(console->opened);
}

void console_free(Console *console) {
    forget_files(console);
    arrfree(console->opened);
    mutex_destroy(&console->mutex);
    console_clear_notice(console);
}

static void add_line(ConsoleLines *lines, const char *text, size_t length) {
    ConsoleLine line = {.count = 1};
    text_copy_part(line.text, sizeof line.text, text, length);

    if (lines->count > 0 && text_equal(lines->at[lines->count - 1].text, line.text))
        line.count += lines->at[--lines->count].count;
    else if (lines->count == CONSOLE_CAPACITY)
        memmove(lines->at, lines->at + 1, --lines->count * sizeof line);
    lines->at[lines->count++] = line;
}

static void print_aloud(void *context, const char *text) {
    Console *console = context;
    fprintf(console->log, "%s\n", text);

    mutex_lock(&console->mutex);
    for (const char *line = text;; line++) {
        size_t length = strcspn(line, "\n");
        add_line(&console->lines, line, length);
        line += length;
        if (!*line) break;
    }
    console->printed = true;
    mutex_unlock(&console->mutex);
}

static void when_opening(void *context, const SourceFile *file) {
    Console *console = context;
    mutex_lock(&console->mutex);
    arrput(console->opened, ((SourceFile){text_clone(file->path), file->stamp}));
    mutex_unlock(&console->mutex);
}

void console_hand_over_files(Console *console, Watch *watch) {
    mutex_lock(&console->mutex);
    for (int i = 0; i < arrlen(console->opened); i++) watch_add(watch, &console->opened[i]);
    forget_files(console);
    mutex_unlock(&console->mutex);
}

SceneHost console_host(Console *console, bool quiet) {
    return (SceneHost){.print = quiet ? scene_ignore_print : print_aloud,
                       .opening = when_opening,
                       .context = console};
}

void console_clear(Console *console) {
    mutex_lock(&console->mutex);
    console->lines.count = 0;
    console->printed = true;
    mutex_unlock(&console->mutex);
}

bool console_read(Console *console, double elapsed, ConsoleLines *lines) {
    mutex_lock(&console->mutex);
    lines->count = console->lines.count;
    for (int i = 0; i < lines->count; i++) {
        console->lines.at[i].age += elapsed;
        lines->at[i] = console->lines.at[i];
    }
    bool changed = console->printed || console->reported;
    console->printed = console->reported = false;
    mutex_unlock(&console->mutex);
    return changed;
}

static bool is_same_error(const Error *a, const Error *b) {
    return a->line == b->line && text_equal(a->file, b->file) && text_equal(a->message, b->message);
}

void console_report(Console *console, Problem *problem, const Error *error) {
    if (problem->present && is_same_error(&problem->error, error)) return;
    error_print(error, console->log);
    fflush(console->log);
    *problem = (Problem){true, *error};
    console->reported = true;
}

void console_clear_notice(Console *console) {
    free((char *)console->notice.to_copy);
    console->notice = (Notice){0};
    console->notice_age = 0;
    console->reported = true;
}

void console_notify(Console *console, bool failed, const char *format, ...) {
    console_clear_notice(console);
    console->notice.failed = failed;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(console->notice.message, sizeof console->notice.message, format, arguments);
    va_end(arguments);
}

void console_notify_error(Console *console, const char *outcome, const Error *error) {
    char place[PATH_CAPACITY] = "";
    text_copy(place, sizeof place, path_name(error->file));
    if (error->line > 0) text_append(place, sizeof place, ":%d", error->line);
    console_notify(console, true, "%s: %s%s%s", outcome, place, place[0] ? ": " : "",
                   error->message);
}

void console_age_notice(Console *console, double elapsed) {
    const Notice *notice = &console->notice;
    if (!notice->message[0] || notice->to_copy) return;
    console->notice_age += elapsed;
    if (console->notice_age > (notice->failed ? FAILURE_NOTICE_SECONDS : NOTICE_SECONDS))
        console_clear_notice(console);
}
