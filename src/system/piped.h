// One of the user's programs, such as ffmpeg, with a pipe to its standard input. All that it prints
// goes to our standard error. A PipedProgram is owned until it is finished or killed.
#pragma once

#include "base/error.h"

#include <stddef.h>

typedef struct PipedProgram PipedProgram;

// `words` are the program, which is looked for on PATH, and its arguments, then NULL. No shell
// sees them.
PipedProgram *piped_start(const char *const *words, Error *error);

// Waits until the program has taken the bytes. False if it has ended, or on process_interrupted.
bool piped_write(PipedProgram *program, const void *bytes, size_t size);

// Closes the pipe and waits for the program; on process_interrupted it kills it. Returns whether
// it exited with status 0.
bool piped_finish(PipedProgram *program);

void piped_kill(PipedProgram *program);
