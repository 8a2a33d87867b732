// Runs a program to its end, with no shell, and collects what it printed.
#pragma once

#include "support/scratch.h"

typedef struct ProgramRun {
    int status;            // The exit status, or 128 plus the signal that ended it.
    const char *out, *err; // Owned by the scratch folder.
} ProgramRun;

// Runs in the scratch folder. The arguments start with the program and end with NULL.
ProgramRun run_program(Scratch *scratch, const char *const *arguments);

#define run_vantage(scratch, ...)                                                                  \
    run_program(scratch, (const char *const[]){VANTAGE_PROGRAM, __VA_ARGS__, NULL})
