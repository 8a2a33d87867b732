#include "session/console.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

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
    free(console->unsaved_report);
}

static void add_line(ConsoleLines *lines, const char *text, size_t length) {
    // One byte too many lets text_copy cut between characters.
    char start[CONSOLE_LINE_CAPACITY + 1] = "";
    memcpy(start, text, length < CONSOLE_LINE_CAPACITY ? length : CONSOLE_LINE_CAPACITY);
    ConsoleLine line = {.count = 1};
    text_copy(line.text, sizeof line.text, start);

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
    console->changed = true;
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
    console->changed = true;
    mutex_unlock(&console->mutex);
}

bool console_read(Console *console, double elapsed, ConsoleLines *lines) {
    mutex_lock(&console->mutex);
    lines->count = console->lines.count;
    for (int i = 0; i < lines->count; i++) {
        console->lines.at[i].age += elapsed;
        lines->at[i] = console->lines.at[i];
    }
    bool changed = console->changed;
    console->changed = false;
    mutex_unlock(&console->mutex);
    return changed;
}

void console_set_unsaved_report(Console *console, char *text) {
    mutex_lock(&console->mutex);
    free(console->unsaved_report);
    console->unsaved_report = text;
    mutex_unlock(&console->mutex);
}

void console_say_unsaved_report(Console *console) {
    mutex_lock(&console->mutex);
    if (console->unsaved_report) {
        fputs(console->unsaved_report, console->log);
        fflush(console->log);
        free(console->unsaved_report);
        console->unsaved_report = NULL;
    }
    mutex_unlock(&console->mutex);
}
