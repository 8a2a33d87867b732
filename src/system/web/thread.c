// A page has one thread, so there is nothing to lock and nobody to wait for.
#include "system/thread.h"

bool thread_start(Thread *thread, void (*run)(void *context), void *context, Error *error) {
    *thread = (Thread){.run = run, .context = context};
    return error_set(error, "cannot start a thread in a browser");
}

void thread_join(Thread *thread) {
    (void)thread;
}

void mutex_init(Mutex *mutex) {
    (void)mutex;
}

void mutex_destroy(Mutex *mutex) {
    (void)mutex;
}

void mutex_lock(Mutex *mutex) {
    (void)mutex;
}

void mutex_unlock(Mutex *mutex) {
    (void)mutex;
}

void condition_init(Condition *condition) {
    (void)condition;
}

void condition_destroy(Condition *condition) {
    (void)condition;
}

void condition_wake_all(Condition *condition) {
    (void)condition;
}

bool condition_wait_until(Condition *condition, Mutex *mutex, double deadline) {
    (void)condition, (void)mutex, (void)deadline;
    return false;
}
