// A thread that looks at a Lua state several times a second, and interrupts a job that has run too
// long or been cancelled. The state's own thread only stores to atomics until then.
//
// It interrupts in two moves. First it raises the alarm. A moment later it sets Lua's hook, which
// walks the running thread's calls: by then the state's thread waits in watchdog_let_pass before
// it frees anything, so that the walk never meets freed memory.
#pragma once

#include "script/scene.h"
#include "system/thread.h"

#include <lua.h>

typedef enum Job { JOB_NONE, JOB_LOAD, JOB_FRAME, JOB_KINDS } Job;

typedef struct Watchdog {
    _Atomic uint64_t ticket;      // Differs for every job; its remainder by JOB_KINDS is the kind.
    _Atomic uint64_t alarm;       // The ticket of a job that must stop, or 0.
    _Atomic(lua_State *) running; // The coroutine to interrupt.

    lua_Hook hook;
    const char *path;
    SceneLimits limits;
    bool started;

    Mutex mutex; // Guards the rest.
    SceneHost host;
    bool quitting;
    Condition wake;
    Thread thread;
} Watchdog;

// Takes the scene's limits and host. Destroy it only once it has stopped.
void watchdog_init(Watchdog *watchdog, const Scene *scene, lua_Hook hook);
void watchdog_destroy(Watchdog *watchdog);

// Either may be called twice running.
bool watchdog_start(Watchdog *watchdog, Error *error);
void watchdog_stop(Watchdog *watchdog);
void watchdog_set_host(Watchdog *watchdog, SceneHost host);

// Starts the clock afresh; JOB_NONE stops it.
void watchdog_set_job(Watchdog *watchdog, Job job);

static inline Job watchdog_job(const Watchdog *watchdog) {
    return (Job)(atomic_load_explicit(&watchdog->ticket, memory_order_relaxed) % JOB_KINDS);
}

static inline bool watchdog_is_cancelled(const Watchdog *watchdog) {
    return watchdog->host.cancel && atomic_load(watchdog->host.cancel);
}

// Whether the present job must stop.
static inline bool watchdog_is_ringing(const Watchdog *watchdog) {
    uint64_t alarm = atomic_load_explicit(&watchdog->alarm, memory_order_relaxed);
    return alarm && alarm == atomic_load_explicit(&watchdog->ticket, memory_order_relaxed);
}

// Says why it must.
void watchdog_explain(const Watchdog *watchdog, Error *error);

static inline bool watchdog_may_be_hooking(const Watchdog *watchdog) {
    return atomic_load_explicit(&watchdog->alarm, memory_order_relaxed) != 0;
}

// Waits until it is not.
void watchdog_let_pass(Watchdog *watchdog);
