#include "session/worker.h"

#include "system/clock.h"

static const double NOTICEABLE_WAIT = 0.25, WORTH_FINISHING = 0.5;

// How long quitting waits for a cancelled run, which may be busy in C, as in indexing a large
// world.
static const double QUIT_WAIT = 1;

struct Task {
    Run run; // The thread's, until `ended`.
    double start_time, cancel_time;
    atomic_bool cancel;
    bool has_thread;
    Thread thread;
    Mutex mutex;
    Condition condition;
    bool ended; // Guarded by the mutex.
};

static void perform(void *context) {
    Task *task = context;
    run_perform(&task->run, &task->cancel);
    mutex_lock(&task->mutex);
    task->ended = true;
    condition_wake_all(&task->condition);
    mutex_unlock(&task->mutex);
}

static bool wait_until(Task *task, double deadline) {
    mutex_lock(&task->mutex);
    while (!task->ended && deadline > clock_now() &&
           condition_wait_until(&task->condition, &task->mutex, deadline)) {
    }
    bool ended = task->ended;
    mutex_unlock(&task->mutex);
    return ended;
}

static bool has_ended(Task *task) {
    return wait_until(task, 0);
}

static void task_free(Task *task) {
    if (task->has_thread) thread_join(&task->thread);
    run_free(&task->run);
    condition_destroy(&task->condition);
    mutex_destroy(&task->mutex);
    free(task);
}

static void tend_abandoned(Worker *worker) {
    for (int i = (int)arrlen(worker->abandoned) - 1; i >= 0; i--) {
        Task *task = worker->abandoned[i];
        if (has_ended(task)) {
            task_free(task);
            arrdelswap(worker->abandoned, i);
        }
    }
}

// Whether the run is still going, and has been for that long.
static bool has_lasted(const Worker *worker, double seconds) {
    Task *task = worker->task;
    return task && clock_now() - task->start_time > seconds && !has_ended(task);
}

void worker_ask(Worker *worker) {
    worker->asked = true;
}

bool worker_is_due(const Worker *worker) {
    return worker->asked && (!worker->task || has_lasted(worker, WORTH_FINISHING));
}

void worker_start(Worker *worker, const Run *run) {
    worker_withdraw(worker);
    Task *task = worker->task = memory_new(1, sizeof *task);
    task->run = *run;
    task->start_time = clock_now();
    atomic_init(&task->cancel, false);
    mutex_init(&task->mutex);
    condition_init(&task->condition);

    Error error;
    task->has_thread = thread_start(&task->thread, perform, task, &error);
    if (!task->has_thread) perform(task);
}

const Run *worker_result(Worker *worker, double patience) {
    tend_abandoned(worker);
    Task *task = worker->task;
    return task && wait_until(task, task->start_time + patience) ? &task->run : NULL;
}

bool worker_take(Worker *worker, double patience, Run *run) {
    if (!worker_result(worker, patience)) return false;
    *run = worker->task->run;
    worker->task->run = (Run){0};
    worker_stop(worker);
    return true;
}

void worker_stop(Worker *worker) {
    if (!worker->task) return;
    atomic_store(&worker->task->cancel, true);
    worker->task->cancel_time = clock_now();
    arrput(worker->abandoned, worker->task);
    worker->task = NULL;
    tend_abandoned(worker);
}

void worker_withdraw(Worker *worker) {
    worker_stop(worker);
    worker->asked = false;
}

bool worker_free(Worker *worker) {
    worker_stop(worker);
    for (int i = 0; i < arrlen(worker->abandoned); i++)
        wait_until(worker->abandoned[i], worker->abandoned[i]->cancel_time + QUIT_WAIT);
    tend_abandoned(worker);
    bool all_ended = arrlen(worker->abandoned) == 0;
    arrfree(worker->abandoned);
    return all_ended;
}

bool worker_is_behind(const Worker *worker) {
    return worker->asked || worker->task;
}

bool worker_is_slow(const Worker *worker) {
    return has_lasted(worker, NOTICEABLE_WAIT);
}
