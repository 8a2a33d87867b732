#include "system/thread.h"

#include "system/posix/kernel.h"

#include <errno.h>
#include <pthread.h>
#include <string.h>

_Static_assert(sizeof(pthread_t) <= sizeof(void *) && sizeof(pthread_mutex_t) <= sizeof(Mutex) &&
                   sizeof(pthread_cond_t) <= sizeof(Condition),
               "thread.h leaves too little room");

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
    pthread_t handle;
    int failure = pthread_create(&handle, &attributes, enter_thread, thread);
    if (!failure) memcpy(&thread->native, &handle, sizeof handle);
    pthread_attr_destroy(&attributes);
    return !failure || error_set(error, "cannot start a thread: %s", strerror(failure));
}

void thread_join(Thread *thread) {
    pthread_t handle;
    memcpy(&handle, &thread->native, sizeof handle);
    pthread_join(handle, NULL);
}

void mutex_init(Mutex *mutex) {
    pthread_mutex_init((pthread_mutex_t *)mutex->native, NULL);
}

void mutex_destroy(Mutex *mutex) {
    pthread_mutex_destroy((pthread_mutex_t *)mutex->native);
}

void mutex_lock(Mutex *mutex) {
    pthread_mutex_lock((pthread_mutex_t *)mutex->native);
}

void mutex_unlock(Mutex *mutex) {
    pthread_mutex_unlock((pthread_mutex_t *)mutex->native);
}

void condition_init(Condition *condition) {
    kernel_init_condition((pthread_cond_t *)condition->native);
}

void condition_destroy(Condition *condition) {
    pthread_cond_destroy((pthread_cond_t *)condition->native);
}

void condition_wake_all(Condition *condition) {
    pthread_cond_broadcast((pthread_cond_t *)condition->native);
}

bool condition_wait_until(Condition *condition, Mutex *mutex, double deadline) {
    return kernel_wait_until((pthread_cond_t *)condition->native, (pthread_mutex_t *)mutex->native,
                             deadline) != ETIMEDOUT;
}
