// Runs jobs in child processes, so that one that hangs or crashes costs only its own result.
#pragma once

#include "base/error.h"

#include <stddef.h>

enum { CHILD_OUTPUT_LIMIT = 16 << 20 }; // Bytes kept from one job; the rest is dropped.

typedef enum ChildEnd { CHILD_EXITED, CHILD_CRASHED, CHILD_TIMED_OUT } ChildEnd;

typedef struct ChildResult {
    ChildEnd end;
    int status;   // What the job returned or exited with, or the signal that it crashed on.
    char *output; // What reached its stream, then a zero byte. Release it with free.
    size_t size;
} ChildResult;

typedef struct ChildJobs {
    // Runs in a copy of this process. What it has flushed to `output` survives a crash.
    int (*run)(int index, FILE *output, void *context);
    void *context;
    int count;
    int at_once;    // How many may run together, such as process_core_count().
    double seconds; // Each job is killed this long after its own start.
} ChildJobs;

// Fills one result for each job, unless no process can be started; then there is nothing to free.
// Call it while this process has no other thread.
bool child_run_all(const ChildJobs *jobs, ChildResult *results, Error *error);
