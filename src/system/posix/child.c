#include "system/child.h"

#include "base/memory.h"
#include "math/scalar.h"
#include "system/clock.h"
#include "system/posix/kernel.h"
#include "system/posix/spawn.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct Child {
    int index;
    pid_t process;
    int pipe;
    double deadline;
    char *output; // An stb_ds array.
} Child;

typedef struct Pool {
    const ChildJobs *jobs;
    ChildResult *results;
    Child *running; // An stb_ds array.
} Pool;

static bool start_child(Pool *pool, int index, Error *error) {
    const ChildJobs *jobs = pool->jobs;
    char own_path[PATH_CAPACITY];
    if (!jobs->program && !kernel_program_path(own_path))
        return error_set(error,
                         "cannot start a process: this program's own file is not to be found");
    int ends[2];
    if (!spawn_pipe(ends, error)) return false;
    Child child = {.index = index, .pipe = ends[0], .deadline = clock_now() + jobs->seconds};
    const char **words = child_job_words(jobs, index);
    Spawn spawn = {jobs->program ? jobs->program : own_path, words, SHARED, .output = ends[1]};
    bool started = spawn_start(spawn, &child.process, error);
    arrfree(words);
    close(ends[1]);
    if (started)
        arrput(pool->running, child);
    else
        close(ends[0]);
    return started;
}

// Reads from the child's pipe. False once the child has ended, which closes it.
static bool collect_output(Child *child) {
    char bytes[16384];
    ssize_t count = read(child->pipe, bytes, sizeof bytes);
    if (count <= 0) return count < 0 && errno == EINTR;
    size_t room = CHILD_OUTPUT_LIMIT - arrlenu(child->output);
    size_t kept = (size_t)count < room ? (size_t)count : room;
    arrappend(child->output, bytes, kept);
    return true;
}

static ChildResult finish_child(Child *child, bool timed_out) {
    if (timed_out) kill(child->process, SIGKILL);
    int status = 0;
    while (waitpid(child->process, &status, 0) < 0 && errno == EINTR) continue;
    while (collect_output(child)) continue;
    close(child->pipe);

    size_t size = arrlenu(child->output);
    ChildResult result = {
        .end = timed_out           ? CHILD_TIMED_OUT
               : WIFEXITED(status) ? CHILD_EXITED
                                   : CHILD_CRASHED,
        .status = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status),
        .output = memory_copy(child->output, size),
        .size = size,
    };
    arrfree(child->output);
    return result;
}

// Waits until a child writes, ends or runs out of time, and deals with each that has.
static void poll_children(Pool *pool) {
    int count = (int)arrlen(pool->running);
    struct pollfd *watched = memory_new((size_t)count, sizeof *watched);
    double wait = 60, now = clock_now();
    for (int i = 0; i < count; i++) {
        watched[i] = (struct pollfd){.fd = pool->running[i].pipe, .events = POLLIN};
        wait = clamp(pool->running[i].deadline - now, 0, wait);
    }
    poll(watched, (nfds_t)count, (int)ceil(wait * 1000));

    for (int i = count - 1; i >= 0; i--) {
        Child *child = &pool->running[i];
        bool ended = watched[i].revents && !collect_output(child);
        if (!ended && clock_now() < child->deadline) continue;
        pool->results[child->index] = finish_child(child, !ended);
        arrdelswap(pool->running, i);
    }
    free(watched);
}

bool child_run_all(const ChildJobs *jobs, ChildResult *results, Error *error) {
    Pool pool = {.jobs = jobs, .results = results};
    int started = 0;
    while (started < jobs->count || arrlen(pool.running) > 0) {
        bool alone = arrlen(pool.running) == 0;
        bool has_room = started < jobs->count && (alone || arrlen(pool.running) < jobs->at_once);
        if (has_room && start_child(&pool, started, error)) {
            started++;
        } else if (alone) {
            break; // No other child will end and free what the system is short of.
        } else {
            poll_children(&pool);
        }
    }
    arrfree(pool.running);
    if (started == jobs->count) return true;
    for (int i = 0; i < started; i++) free(results[i].output);
    return false;
}

void child_begin(void) {
    kernel_end_with_parent();
}

bool child_run_copy(void (*run)(FILE *output, void *context), void *context, ChildResult *result,
                    Error *error) {
    int ends[2];
    if (!spawn_pipe(ends, error)) return false;
    Child child = {.process = fork(), .pipe = ends[0]};
    if (child.process == 0) {
        child_begin();
        FILE *output = fdopen(ends[1], "w");
        if (output) run(output, context);
        _exit(!output || fclose(output) != 0); // `exit` would write the parent's buffers again.
    }
    if (child.process < 0) error_set(error, "cannot start a process: %s", strerror(errno));
    close(ends[1]);
    while (collect_output(&child)) continue;
    if (child.process < 0)
        close(ends[0]);
    else
        *result = finish_child(&child, false);
    return child.process > 0;
}
