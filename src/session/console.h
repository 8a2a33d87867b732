// What a session tells the user: the lines that scripts print, errors, and notices. It also
// collects the files that scenes open. Scenes on any thread may use it through console_host, so it
// must not be moved and must outlive them.
#pragma once

#include "script/scene.h"
#include "session/status.h"
#include "session/watch.h"
#include "system/thread.h"

enum { CONSOLE_CAPACITY = 64 };

typedef struct ConsoleLines {
    ConsoleLine at[CONSOLE_CAPACITY]; // Oldest first.
    int count;
} ConsoleLines;

// An error for the banner.
typedef struct Problem {
    bool present;
    Error error;
} Problem;

typedef struct Console {
    FILE *log;
    Notice notice;
    double notice_age;
    bool reported; // A notice or a problem has changed since the last console_read.

    Mutex mutex; // Guards the rest.
    ConsoleLines lines;
    bool printed;       // The lines have changed since then.
    SourceFile *opened; // Since the last hand-over: an stb_ds array.
} Console;

void console_init(Console *console, FILE *log);
void console_free(Console *console);

// For a scene whose `print` is shown, or for one whose `print` is dropped.
SceneHost console_host(Console *console, bool quiet);

void console_clear(Console *console);

// Ages the lines by `elapsed` seconds and copies them. True if anything is new since the last call.
bool console_read(Console *console, double elapsed, ConsoleLines *lines);

// Has the watch follow the files that have been opened since the last call.
void console_hand_over_files(Console *console, Watch *watch);

// Sets the problem, and logs its error unless the problem already holds it.
void console_report(Console *console, Problem *problem, const Error *error);

// Each replaces the notice. The second makes one such as "Not saved: walk.lua:3: ...".
void console_notify(Console *console, bool failed, const char *format, ...) PRINTF_LIKE(3);
void console_notify_error(Console *console, const char *outcome, const Error *error);
void console_clear_notice(Console *console);

// Clears the notice once it has been shown for long enough.
void console_age_notice(Console *console, double elapsed);
