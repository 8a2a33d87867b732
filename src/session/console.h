// Where a session's scenes speak: what they print goes to a log and is kept for the screen, and the
// files that they open are noted. Scenes on any thread may use a Console, so it must not be moved
// and must outlive them.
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

typedef struct Console {
    FILE *log;
    Mutex mutex; // Guards the rest.
    ConsoleLines lines;
    bool changed;
    char *unsaved_report;
    SourceFile *opened; // Since the last hand-over: an stb_ds array.
} Console;

void console_init(Console *console, FILE *log);
void console_free(Console *console);

// For a scene whose `print` is shown, or for one whose `print` is dropped.
SceneHost console_host(Console *console, bool quiet);

void console_clear(Console *console);

// Ages the lines by `elapsed` seconds and copies them. True if any are new since the last call.
bool console_read(Console *console, double elapsed, ConsoleLines *lines);

// Has the watch follow the files that have been opened since the last call.
void console_hand_over_files(Console *console, Watch *watch);

// Sets the text to write to the log when the program ends. The console frees it.
void console_set_unsaved_report(Console *console, char *text);

// Writes that text, once.
void console_say_unsaved_report(Console *console);
