#include "system/thread.h"

#include "system/clock.h"
#include "system/windows/win32.h"

#include <errno.h>
#include <process.h>
#include <string.h>

static unsigned __stdcall enter_thread(void *argument) {
    Thread *thread = argument;
    thread->run(thread->context);
    return 0;
}

// Its stack has the size that the program was linked with.
bool thread_start(Thread *thread, void (*run)(void *context), void *context, Error *error) {
    thread->run = run;
    thread->context = context;
    thread->native = (HANDLE)_beginthreadex(NULL, 0, enter_thread, thread, 0, NULL);
    return thread->native || error_set(error, "cannot start a thread: %s", strerror(errno));
}

void thread_join(Thread *thread) {
    WaitForSingleObject(thread->native, INFINITE);
    CloseHandle(thread->native);
}

void mutex_init(Mutex *mutex) {
    InitializeSRWLock((SRWLOCK *)mutex->native);
}

void mutex_destroy(Mutex *mutex) {
    (void)mutex;
}

void mutex_lock(Mutex *mutex) {
    AcquireSRWLockExclusive((SRWLOCK *)mutex->native);
}

void mutex_unlock(Mutex *mutex) {
    ReleaseSRWLockExclusive((SRWLOCK *)mutex->native);
}

void condition_init(Condition *condition) {
    InitializeConditionVariable((CONDITION_VARIABLE *)condition->native);
}

void condition_destroy(Condition *condition) {
    (void)condition;
}

void condition_wake_all(Condition *condition) {
    WakeAllConditionVariable((CONDITION_VARIABLE *)condition->native);
}

bool condition_wait_until(Condition *condition, Mutex *mutex, double deadline) {
    return SleepConditionVariableSRW((CONDITION_VARIABLE *)condition->native,
                                     (SRWLOCK *)mutex->native,
                                     milliseconds_from_seconds(deadline - clock_now()), 0) ||
           clock_now() < deadline;
}
