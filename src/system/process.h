// Settings of the whole process.
#pragma once

#include <stdbool.h>

// Call once at the start. It keeps freed heap for the next frame, and makes a write to a closed
// pipe or past a size limit fail rather than end the program.
void process_prepare(void);

// Returns all freed heap to the system. What the next frame needs must then be faulted in again.
void process_release_memory(void);

// The processor cores that this process may use; at least 1.
int process_core_count(void);

// From now on SIGINT, SIGTERM and SIGHUP only make process_interrupted true, so that the program
// can end in good order. If it has not ended 20 s later, it is killed.
void process_catch_interrupts(void);
bool process_interrupted(void);

typedef struct ExitHook {
    void (*say)(void *context);
    void *context;
} ExitHook;

// For when a library calls exit, as Xlib does on losing the display. {0} takes them back.
void process_set_exit_hook(ExitHook words);

// Whether standard error is a terminal, where a progress bar makes sense.
bool process_has_terminal(void);
