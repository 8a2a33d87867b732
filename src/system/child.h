// Runs jobs in child processes, so that one that hangs or crashes costs only its own result.
#pragma once

#include "base/error.h"

#include <stddef.h>

enum { CHILD_OUTPUT_LIMIT = 16 << 20 }; // Bytes kept from one job; the rest is dropped.

typedef enum ChildEnd { CHILD_EXITED, CHILD_CRASHED, CHILD_TIMED_OUT } ChildEnd;

typedef struct ChildResult {
    ChildEnd end;
    int status;   // The exit status, or the signal that it crashed on.
    char *output; // What it wrote before it ended, then a zero byte. Release it with free.
    size_t size;
} ChildResult;

// One command, run once for each operand.
typedef struct ChildJobs {
    const char *program;         // Its path, or NULL for the running program.
    const char *const *words;    // The arguments that every job gets. Ends with NULL.
    const char *const *operands; // The last argument of each job.
    int count;
    int at_once;    // How many may run together, such as process_core_count().
    double seconds; // Each job is killed this long after its own start.
} ChildJobs;

// Fills one result for each job, with its standard output. Fails if no process can be started, and
// then there is nothing to free.
bool child_run_all(const ChildJobs *jobs, ChildResult *results, Error *error);

// One job's command line, from the program's name to a NULL, as an stb_ds array of borrowed words.
const char **child_job_words(const ChildJobs *jobs, int index);

// A job calls this first, so that it does not outlive its parent.
void child_begin(void);

// Calls `run` in a copy of this process, which must have no other thread, and waits for it. A
// system that cannot copy a process always fails, so a caller needs another way to get its result.
bool child_run_copy(void (*run)(FILE *output, void *context), void *context, ChildResult *result,
                    Error *error);
