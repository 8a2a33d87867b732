#include "session/runs/task.h"

#include "system/clock.h"

// The least that a run with no thread advances in each task_wait, in seconds.
static const double TIME_SLICE = 0.002, LONG_TIME_SLICE = 0.01;

struct Task {
    Run *run;
    bool has_thread;
    Thread thread;
    Mutex mutex;
    Condition condition;
    bool ended; // Guarded by the mutex.
};

static void run_to_end(void *context) {
    Task *task = context;
    run_advance(task->run, INFINITY);
    mutex_lock(&task->mutex);
    task->ended = true;
    condition_wake_all(&task->condition);
    mutex_unlock(&task->mutex);
}

Task *task_start(Run *run) {
    Task *task = memory_new(1, sizeof *task);
    task->run = run;
    mutex_init(&task->mutex);
    condition_init(&task->condition);
    task->has_thread = thread_start(&task->thread, run_to_end, task, IGNORE_ERROR);
    return task;
}

bool task_wait(Task *task, double deadline) {
    if (!task->has_thread && !task->ended) {
        double slice = task->run->is_long ? LONG_TIME_SLICE : TIME_SLICE;
        task->ended = run_advance(task->run, fmax(deadline, clock_now() + slice));
    }
    mutex_lock(&task->mutex);
    while (!task->ended && deadline > clock_now() &&
           condition_wait_until(&task->condition, &task->mutex, deadline)) {
    }
    mutex_unlock(&task->mutex);
    return task_has_ended(task);
}

bool task_has_ended(Task *task) {
    mutex_lock(&task->mutex);
    bool ended = task->ended;
    mutex_unlock(&task->mutex);
    return ended;
}

void task_free(Task *task) {
    if (task->has_thread) thread_join(&task->thread);
    condition_destroy(&task->condition);
    mutex_destroy(&task->mutex);
    free(task);
}
