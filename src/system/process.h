// Settings of the whole process.
#pragma once

#include <stdbool.h>

// Call once at the start. It keeps freed heap for the next frame, and makes a write to a closed
// pipe or past a size limit fail rather than end the program.
void process_prepare(void);

// The processor cores that this process may use; at least 1.
int process_core_count(void);

// From now on the first SIGINT, SIGTERM or SIGHUP only makes process_interrupted true, so that the
// program can end in good order.
void process_catch_interrupts(void);
bool process_interrupted(void);

// Whether standard error is a terminal, where a progress bar makes sense.
bool process_has_terminal(void);
