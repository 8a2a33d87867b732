#include "system/thread.h"

#include "system/timespec.h"

#include <errno.h>
#include <string.h>

enum { STACK_SIZE = 8 << 20 };

static void *enter_thread(void *argument) {
    Thread *thread = argument;
    thread->run(thread->context);
    return NULL;
}

bool thread_start(Thread *thread, void (*run)(void *context), void *context, Error *error) {
    thread->run = run;
    thread->context = context;

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    int failure = pthread_create(&thread->handle, &attributes, enter_thread, thread);
    pthread_attr_destroy(&attributes);
    return !failure || error_set(error, "cannot start a thread: %s", strerror(failure));
}

void thread_join(Thread *thread) {
    pthread_join(thread->handle, NULL);
}

void mutex_init(Mutex *mutex) {
    pthread_mutex_init(&mutex->handle, NULL);
}

void mutex_destroy(Mutex *mutex) {
    pthread_mutex_destroy(&mutex->handle);
}

void mutex_lock(Mutex *mutex) {
    pthread_mutex_lock(&mutex->handle);
}

void mutex_unlock(Mutex *mutex) {
    pthread_mutex_unlock(&mutex->handle);
}

void condition_init(Condition *condition) {
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&condition->handle, &attributes);
    pthread_condattr_destroy(&attributes);
}

void condition_destroy(Condition *condition) {
    pthread_cond_destroy(&condition->handle);
}

void condition_wake_all(Condition *condition) {
    pthread_cond_broadcast(&condition->handle);
}

bool condition_wait_until(Condition *condition, Mutex *mutex, double deadline) {
    struct timespec until = timespec_from_seconds(deadline);
    return pthread_cond_timedwait(&condition->handle, &mutex->handle, &until) != ETIMEDOUT;
}
