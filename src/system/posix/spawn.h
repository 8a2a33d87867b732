// Starts programs with posix_spawn, for child.c, piped.c and launch.c.
#pragma once

#include "base/error.h"

#include <sys/types.h>

enum { SHARED = -1 }; // It uses the same stream as this process.

typedef struct Spawn {
    const char *program;      // Looked for on PATH, unless it has a slash.
    const char *const *words; // Its own name and its arguments, then NULL.
    int input, output;        // Descriptors for its standard input and output, or SHARED.
    bool detached;            // It has no input, and a Ctrl+C in our terminal does not reach it.
} Spawn;

bool spawn_start(Spawn spawn, pid_t *process, Error *error);

// Both ends close when a program starts, so a child has only the one that it is given.
bool spawn_pipe(int ends[2], Error *error);
