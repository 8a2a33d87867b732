// Threads, mutexes and condition variables. The caller owns each struct, and must not move it while
// in use.
#pragma once

#include "base/error.h"

// Each `native` is room for the operating system's own object.
typedef struct Thread {
    void *native;
    void (*run)(void *context);
    void *context;
} Thread;

typedef struct Mutex {
    void *native[8];
} Mutex;

typedef struct Condition {
    void *native[8];
} Condition;

// The new thread has a stack of 8 MiB. It must be joined.
bool thread_start(Thread *thread, void (*run)(void *context), void *context, Error *error);
void thread_join(Thread *thread);

void mutex_init(Mutex *mutex);
void mutex_destroy(Mutex *mutex);
void mutex_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);

void condition_init(Condition *condition);
void condition_destroy(Condition *condition);
void condition_wake_all(Condition *condition);

// It may wake for no reason, so call it in a loop. The deadline is a clock_now time; false means
// that it has passed.
bool condition_wait_until(Condition *condition, Mutex *mutex, double deadline);
