// A page has no processes, so a job is a call of `main` with its standard output sent to a file.
// Nothing here can end one that overruns: the page runs commands in a Worker, which it can stop.
#include "system/child.h"

#include "base/memory.h"
#include "system/file.h"

#include <emscripten.h>
#include <stdint.h>

#define OUTPUT_PATH "/tmp/job-output"

int main(int count, char **words);

// clang-format off
EM_JS(void, begin_capture, (const char *path), {
    Module.ownOutput = FS.streams[1];
    FS.streams[1] = FS.open(UTF8ToString(path), "w");
})

EM_JS(void, end_capture, (void), {
    FS.close(FS.streams[1]);
    FS.streams[1] = Module.ownOutput;
})
// clang-format on

static ChildResult run_job(const ChildJobs *jobs, int index) {
    const char **words = child_job_words(jobs, index);
    fflush(stdout);
    begin_capture(OUTPUT_PATH);
    ChildResult result = {CHILD_EXITED, .status = main((int)arrlen(words) - 1, (char **)words)};
    end_capture();
    result.output = file_read(OUTPUT_PATH, INT32_MAX, &result.size, IGNORE_ERROR);
    arrfree(words);
    return result;
}

bool child_run_all(const ChildJobs *jobs, ChildResult *results, Error *error) {
    if (jobs->program) return error_set(error, "cannot run %s in a browser", jobs->program);
    for (int i = 0; i < jobs->count; i++) results[i] = run_job(jobs, i);
    return true;
}

void child_begin(void) {}

bool child_run_copy(void (*run)(FILE *output, void *context), void *context, ChildResult *result,
                    Error *error) {
    (void)run, (void)context, (void)result;
    return error_set(error, "cannot copy a process in a browser");
}
