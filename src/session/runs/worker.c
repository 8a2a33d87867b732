#include "session/runs/worker.h"

#include "system/clock.h"

static const double NOTICEABLE_WAIT = 0.25, WORTH_FINISHING = 0.5;

// How long quitting waits for a cancelled run, which may be busy indexing a large world.
static const double QUIT_WAIT = 1;

static void free_cancelled(Worker *worker, double patience) {
    for (int i = (int)arrlen(worker->cancelled) - 1; i >= 0; i--) {
        StartedRun old = worker->cancelled[i];
        if (!task_wait(old.task, old.since + patience)) continue;
        task_free(old.task);
        run_free(old.run);
        arrdelswap(worker->cancelled, i);
    }
}

// Whether the run is still going, and has been for that long.
static bool has_lasted(const Worker *worker, double seconds) {
    const StartedRun *current = &worker->current;
    return current->run && clock_now() - current->since > seconds && !task_has_ended(current->task);
}

void worker_ask(Worker *worker) {
    worker->asked = true;
}

bool worker_is_due(const Worker *worker) {
    return worker->asked && (!worker->current.run || has_lasted(worker, WORTH_FINISHING));
}

void worker_start(Worker *worker, const Run *run, size_t size) {
    worker_withdraw(worker);
    Run *copy = memory_copy(run, size);
    worker->current = (StartedRun){copy, task_start(copy), clock_now()};
}

const Run *worker_result(Worker *worker, double patience) {
    free_cancelled(worker, 0);
    const StartedRun *current = &worker->current;
    return current->run && task_wait(current->task, current->since + patience) ? current->run
                                                                               : NULL;
}

Run *worker_take(Worker *worker, double patience) {
    if (!worker_result(worker, patience)) return NULL;
    StartedRun ended = worker->current;
    worker->current = (StartedRun){0};
    task_free(ended.task);
    return ended.run;
}

void worker_stop(Worker *worker) {
    if (!worker->current.run) return;
    atomic_store(&worker->current.run->cancel, true);
    worker->current.since = clock_now();
    arrput(worker->cancelled, worker->current);
    worker->current = (StartedRun){0};
    free_cancelled(worker, 0);
}

void worker_withdraw(Worker *worker) {
    worker_stop(worker);
    worker->asked = false;
}

bool worker_free(Worker *worker) {
    worker_stop(worker);
    free_cancelled(worker, QUIT_WAIT);
    bool all_ended = arrlen(worker->cancelled) == 0;
    arrfree(worker->cancelled);
    return all_ended;
}

bool worker_is_behind(const Worker *worker) {
    return worker->asked || worker->current.run;
}

bool worker_is_slow(const Worker *worker) {
    return has_lasted(worker, NOTICEABLE_WAIT);
}

bool worker_is_quick(const Worker *worker) {
    return worker->current.run && !worker_is_slow(worker);
}
