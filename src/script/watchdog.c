#include "script/watchdog.h"

#include "base/text.h"
#include "script/runtime.h"
#include "system/clock.h"

// The time between two looks, by what the last one found.
#define IDLE_SECONDS 0.2
#define BUSY_SECONDS 0.02
#define RINGING_SECONDS 0.002
enum { QUICK_RINGS = 50 };

// A longer gap between two looks means that the process was suspended, which no script is charged.
#define LONGEST_GAP_SECONDS 0.25

static double job_limit(const Watchdog *watchdog) {
    const SceneLimits *limits = &watchdog->limits;
    return watchdog_job(watchdog) == JOB_LOAD ? limits->load_seconds : limits->frame_seconds;
}

static void explain_timeout(const Watchdog *watchdog, Error *error) {
    error_set(error, "%s took longer than the time limit of %g s",
              watchdog_job(watchdog) == JOB_LOAD ? "loading" : "a frame", job_limit(watchdog));
}

void watchdog_explain(const Watchdog *watchdog, Error *error) {
    if (watchdog_is_cancelled(watchdog)) {
        error_set(error, "cancelled");
        return;
    }
    explain_timeout(watchdog, error);
    text_append(error->message, sizeof error->message, "; is this an endless loop?");
}

// The stuck thread has ignored the hook for seconds, so it is inside one C function and its calls
// hold still.
static void locate_stuck_call(const Watchdog *watchdog, Error *error) {
    lua_State *L = atomic_load(&watchdog->running);
    lua_Debug call;
    for (int level = 0; lua_getstack(L, level, &call) && lua_getinfo(L, "Sl", &call); level++) {
        if (call.source[0] != '@') continue;
        error_locate(error, call.source + 1, call.currentline);
        return;
    }
    error_locate(error, watchdog->path, 0);
}

_Noreturn static void give_up(const Watchdog *watchdog) {
    Error error;
    explain_timeout(watchdog, &error);
    text_append(error.message, sizeof error.message,
                ", in a call that cannot be interrupted, such as a pattern match");
    locate_stuck_call(watchdog, &error);
    if (watchdog->host.stuck) watchdog->host.stuck(watchdog->host.context, &error);
    error_print(&error, stderr);
    fflush(NULL);
    _Exit(EXIT_FAILURE); // Exit handlers would pull things from under the other threads.
}

static void look(Watchdog *watchdog, uint64_t ticket, double seconds) {
    if (ticket % JOB_KINDS == JOB_NONE) return;
    double overdue = seconds - job_limit(watchdog);
    if (atomic_load(&watchdog->alarm) == ticket) {
        // Nobody is waiting for a cancelled job, so it may stay stuck.
        if (overdue > watchdog->limits.stuck_seconds && !watchdog_is_cancelled(watchdog))
            give_up(watchdog);
        lua_sethook(atomic_load(&watchdog->running), watchdog->hook, LUA_MASKCOUNT, 1);
    } else if (overdue > 0 || watchdog_is_cancelled(watchdog)) {
        atomic_store(&watchdog->alarm, ticket);
    }
}

static void watch(void *context) {
    Watchdog *watchdog = context;
    uint64_t watched = 0, rings = 0;
    double seconds = 0, last_look = clock_now();
    mutex_lock(&watchdog->mutex);
    while (!watchdog->quitting) {
        uint64_t ticket = atomic_load(&watchdog->ticket);
        double now = clock_now();
        seconds += fmin(now - last_look, LONGEST_GAP_SECONDS);
        last_look = now;
        if (ticket != watched) {
            watched = ticket;
            seconds = 0;
            atomic_store(&watchdog->alarm, 0);
        }
        look(watchdog, ticket, seconds);
        rings = atomic_load(&watchdog->alarm) ? rings + 1 : 0;
        double wait = rings > 0 && rings < QUICK_RINGS ? RINGING_SECONDS : BUSY_SECONDS;
        if (ticket > 0 && ticket % JOB_KINDS == JOB_NONE)
            wait = fmin(IDLE_SECONDS, watchdog->limits.frame_seconds / 4);
        condition_wait_until(&watchdog->wake, &watchdog->mutex, clock_now() + wait);
    }
    mutex_unlock(&watchdog->mutex);
}

void watchdog_init(Watchdog *watchdog, const Scene *scene, lua_Hook hook) {
    *watchdog =
        (Watchdog){.hook = hook, .path = scene->path, .limits = scene->limits, .host = scene->host};
    mutex_init(&watchdog->mutex);
    condition_init(&watchdog->wake);
}

void watchdog_destroy(Watchdog *watchdog) {
    condition_destroy(&watchdog->wake);
    mutex_destroy(&watchdog->mutex);
}

bool watchdog_start(Watchdog *watchdog, Error *error) {
    if (watchdog->started) return true;
    watchdog->quitting = false;
    watchdog->started = thread_start(&watchdog->thread, watch, watchdog, error);
    return watchdog->started;
}

void watchdog_stop(Watchdog *watchdog) {
    if (!watchdog->started) return;
    mutex_lock(&watchdog->mutex);
    watchdog->quitting = true;
    condition_wake_all(&watchdog->wake);
    mutex_unlock(&watchdog->mutex);
    thread_join(&watchdog->thread);
    atomic_store(&watchdog->alarm, 0);
    watchdog->started = false;
}

void watchdog_set_host(Watchdog *watchdog, SceneHost host) {
    mutex_lock(&watchdog->mutex);
    watchdog->host = host;
    mutex_unlock(&watchdog->mutex);
}

void watchdog_let_pass(Watchdog *watchdog) {
    mutex_lock(&watchdog->mutex);
    mutex_unlock(&watchdog->mutex);
}

void watchdog_set_job(Watchdog *watchdog, Job job) {
    uint64_t serial = atomic_load_explicit(&watchdog->ticket, memory_order_relaxed) / JOB_KINDS + 1;
    atomic_store_explicit(&watchdog->ticket, serial * JOB_KINDS + job, memory_order_release);
}
