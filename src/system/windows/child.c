// A child writes to a temporary file, since Windows cannot wait on several pipes at once.
#include "system/child.h"

#include "base/memory.h"
#include "system/clock.h"
#include "system/windows/win32.h"

#define FIRST_CRASH_STATUS 0xC0000000

typedef struct Child {
    int index;
    HANDLE output;
    double deadline;
} Child;

typedef struct Pool {
    const ChildJobs *jobs;
    ChildResult *results;
    HANDLE group; // A job object: closing it, as ending this process does, kills every child.
    int count;
    HANDLE processes[MAXIMUM_WAIT_OBJECTS];
    Child children[MAXIMUM_WAIT_OBJECTS];
} Pool;

static HANDLE spawn_job(const ChildJobs *jobs, int index, HANDLE output, Error *error) {
    char own_path[PATH_CAPACITY];
    GetModuleFileNameA(NULL, own_path, sizeof own_path);
    const char **words = child_job_words(jobs, index);
    HANDLE process = spawn_start(jobs->program ? jobs->program : own_path, words,
                                 &(Streams){.output = output}, error);
    arrfree(words);
    return process;
}

static HANDLE open_temporary_file(void) {
    wchar_t folder[MAX_PATH], path[MAX_PATH];
    if (!GetTempPathW(MAX_PATH, folder) || !GetTempFileNameW(folder, L"job", 0, path))
        return INVALID_HANDLE_VALUE;
    return CreateFileW(path, GENERIC_READ | GENERIC_WRITE, SHARE_ALL, NULL, CREATE_ALWAYS,
                       FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
}

static bool start_child(Pool *pool, int index, Error *error) {
    HANDLE output = open_temporary_file();
    if (output == INVALID_HANDLE_VALUE) return spawn_fail("a process", error);
    HANDLE process = spawn_job(pool->jobs, index, output, error);
    if (!process) {
        CloseHandle(output);
        return false;
    }
    AssignProcessToJobObject(pool->group, process);
    pool->processes[pool->count] = process;
    pool->children[pool->count++] = (Child){index, output, clock_now() + pool->jobs->seconds};
    return true;
}

static ChildResult finish_child(HANDLE process, HANDLE output, bool timed_out) {
    if (timed_out) TerminateProcess(process, 1);
    WaitForSingleObject(process, INFINITE);
    DWORD status = 0, size = GetFileSize(output, NULL);
    GetExitCodeProcess(process, &status);
    if (size > CHILD_OUTPUT_LIMIT) size = CHILD_OUTPUT_LIMIT;
    char *bytes = memory_new(size + 1, 1);
    ReadFile(output, bytes, size, &size, &(OVERLAPPED){0});
    CloseHandle(output);
    CloseHandle(process);
    ChildEnd end = timed_out                      ? CHILD_TIMED_OUT
                   : status >= FIRST_CRASH_STATUS ? CHILD_CRASHED
                                                  : CHILD_EXITED;
    return (ChildResult){end, (int)status, bytes, size};
}

// Waits until a child ends or runs out of time, and deals with each that has.
static void wait_for_children(Pool *pool) {
    double deadline = INFINITY;
    for (int i = 0; i < pool->count; i++) deadline = fmin(deadline, pool->children[i].deadline);
    WaitForMultipleObjects((DWORD)pool->count, pool->processes, FALSE,
                           milliseconds_from_seconds(deadline - clock_now()));

    for (int i = pool->count - 1; i >= 0; i--) {
        Child child = pool->children[i];
        bool ended = WaitForSingleObject(pool->processes[i], 0) == WAIT_OBJECT_0;
        if (!ended && clock_now() < child.deadline) continue;
        pool->results[child.index] = finish_child(pool->processes[i], child.output, !ended);
        pool->count--;
        pool->processes[i] = pool->processes[pool->count];
        pool->children[i] = pool->children[pool->count];
    }
}

bool child_run_all(const ChildJobs *jobs, ChildResult *results, Error *error) {
    Pool pool = {.jobs = jobs, .results = results, .group = CreateJobObjectW(NULL, NULL)};
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    SetInformationJobObject(pool.group, JobObjectExtendedLimitInformation, &limits, sizeof limits);

    int started = 0, at_once = (int)clamp(jobs->at_once, 1, MAXIMUM_WAIT_OBJECTS);
    do {
        while (started < jobs->count && pool.count < at_once && start_child(&pool, started, error))
            started++;
        if (pool.count == 0) break; // No child will end and free what the system is short of.
        wait_for_children(&pool);
    } while (started < jobs->count || pool.count > 0);
    CloseHandle(pool.group);
    if (started == jobs->count) return true;
    for (int i = 0; i < started; i++) free(results[i].output);
    return false;
}

// A crash must end the job, not wait in a dialogue box.
void child_begin(void) {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

bool child_run_copy(void (*run)(FILE *output, void *context), void *context, ChildResult *result,
                    Error *error) {
    (void)run, (void)context, (void)result;
    return error_set(error, "Windows cannot copy a process");
}
