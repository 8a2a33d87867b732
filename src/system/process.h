// This process: its heap, signals, exit and standard error. child.h starts other processes.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Call once at the start. It keeps freed heap for the next frame, and makes a write to a closed
// pipe or past a size limit fail rather than end the program.
void process_prepare(void);

// Call last, and exit with what it returns. On Windows, a program that was started by a double
// click has no console, so after a failure this shows its standard error in a message box.
int process_finish(int status);

// Returns all freed heap to the system, unless it is known to be under `least` bytes. What the next
// frame needs must then be faulted in again.
void process_release_memory(size_t least);

// For a short run that is about to fill a great deal of memory: asks the system to supply it in
// large pages, where it has them.
void process_expect_large_heap(void);

// The processor cores that this process may use; at least 1.
int process_core_count(void);

// From now on SIGINT, SIGTERM and SIGHUP, or on Windows Ctrl+C and closing the console, only make
// process_interrupted true, so that the program can end in good order. If it has not ended 20 s
// later, it is killed.
void process_catch_interrupts(void);
bool process_interrupted(void);

typedef struct ExitHook {
    void (*run)(void *context);
    void *context;
} ExitHook;

// The hook runs if a library calls exit, as Xlib does on losing the display. {0} removes it.
void process_set_exit_hook(ExitHook hook);

// Whether standard error is a terminal, where a progress bar makes sense.
bool process_has_terminal(void);

// What a write does once standard error, such as a full pipe, has taken nothing for half a second.
typedef enum StallPolicy {
    STALL_DROPS_TEXT,              // Until there is room again; a line then says how much was lost.
    STALL_WAITS_UNTIL_INTERRUPTED, // Until process_interrupted, and then drops the text.
} StallPolicy;

// The first call replaces the `stderr` stream, so make it before starting any thread. On Windows a
// write always waits.
void process_on_stderr_stall(StallPolicy policy);
