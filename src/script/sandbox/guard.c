#include "script/sandbox/guard.h"

#include "base/text.h"
#include "script/errors/error_hints.h"
#include "script/errors/report.h"
#include "script/runtime.h"
#include "script/sandbox/heap.h"
#include "script/sandbox/undefined_globals.h"
#include "system/clock.h"

#include <lua_poll.h>
#include <string.h>

// Steps of Lua between two readings of the clock.
enum { POLL_STEPS = 4096 };

// A longer gap between two readings is a suspended process, which is not charged to the script, or
// else slow library calls. So only a job's first few are excused, and polls then come more often.
#define LONG_GAP_SECONDS 0.25
enum { EXCUSED_GAPS = 3 };

typedef struct JobClock {
    GuardJob job;
    double seconds; // Charged so far.
    double last_reading;
    int long_gaps;
} JobClock;

struct Guard {
    Heap heap;
    JobClock clock;
    const Scene *scene;
    lua_State *main;

    // Calls run in this coroutine, because one that fails keeps its stack, for the traceback. NULL
    // after a failure.
    lua_State *worker;

    bool stopped;     // No more of the script runs in this job.
    Error stop_error; // The limit that was passed, and where.
};

typedef struct GuardedCall {
    GuardedBody body;
    void *context;
} GuardedCall;

static void explain_memory(const Guard *guard, Error *error) {
    bool whole = guard->heap.limit % (1 << 30) == 0;
    error_set(error, "out of memory: the limit for a scene's Lua is %zu %s",
              guard->heap.limit >> (whole ? 30 : 20), whole ? "GiB" : "MiB");
}

static bool is_cancelled(const Guard *guard, Error *error) {
    const atomic_bool *cancel = guard->scene->host.cancel;
    if (!cancel || !atomic_load(cancel)) return false;
    error_set(error, "cancelled");
    return true;
}

static bool is_overdue(Guard *guard, Error *error) {
    JobClock *clock = &guard->clock;
    double now = clock_now(), gap = now - clock->last_reading;
    clock->last_reading = now;
    if (gap > LONG_GAP_SECONDS && ++clock->long_gaps <= EXCUSED_GAPS) gap = LONG_GAP_SECONDS;
    clock->seconds += gap;

    bool loading = clock->job == JOB_LOAD;
    double limit = loading ? guard->scene->limits.load_seconds : guard->scene->limits.frame_seconds;
    if (clock->seconds <= limit) return false;
    error_set(error, "%s took longer than the time limit of %g s; is this an endless loop?",
              loading ? "loading" : "a frame", limit);
    return true;
}

static int poll_limits(lua_State *L, int out_of_memory) {
    Guard *guard = script_scene(L)->guard;
    Error *error = &guard->stop_error;
    if (guard->clock.job == JOB_NONE) return POLL_STEPS;
    if (guard->stopped) return 0;
    if (out_of_memory)
        explain_memory(guard, error);
    else if (!is_cancelled(guard, error) && !is_overdue(guard, error))
        return guard->clock.long_gaps > 0 ? LUA_C_CALL_STEPS : POLL_STEPS;
    report_place(L, error);
    guard->stopped = true;
    return 0;
}

void guard_poll(lua_State *L) {
    lua_spend(L, LUA_C_CALL_STEPS);
}

void guard_poll_now(lua_State *L) {
    lua_spend(L, POLL_STEPS);
}

Guard *guard_new(Scene *scene, Error *error) {
    Guard *guard = memory_new(1, sizeof *guard);
    guard->heap.limit = scene->limits.memory_bytes;
    guard->scene = scene;
    guard->main = lua_newstate(heap_resize, &guard->heap);
    if (!guard->main) {
        explain_memory(guard, error);
        guard_free(guard);
        return NULL;
    }
    *(Scene **)lua_getextraspace(guard->main) = scene;
    lua_setpoll(guard->main, poll_limits);
    return guard;
}

void guard_free(Guard *guard) {
    if (!guard) return;
    if (guard->main) lua_close(guard->main);
    heap_release(&guard->heap);
    free(guard);
}

void guard_begin(Guard *guard, GuardJob job) {
    guard->stopped = false;
    guard->clock = (JobClock){.job = job, .last_reading = clock_now()};
}

void guard_end(Guard *guard) {
    guard->clock.job = JOB_NONE;
}

bool guard_owns_thread(const Guard *guard, const lua_State *L) {
    return L == guard->worker || L == guard->main;
}

static int push_worker(lua_State *L) {
    lua_newthread(L);
    return 1;
}

// The worker lives on the main thread's stack. A scene that has filled its memory must still be
// able to save its state, so this one allocation is not held to the limit.
static void replace_worker(Guard *guard) {
    size_t limit = guard->heap.limit;
    guard->heap.limit = SIZE_MAX;
    lua_settop(guard->main, 0);
    lua_pushcfunction(guard->main, push_worker);
    lua_pcall(guard->main, 0, 1, 0);
    guard->heap.limit = limit;
    guard->worker = lua_tothread(guard->main, 1);
}

static int run_body(lua_State *L) {
    const GuardedCall *call = lua_touserdata(L, 1);
    lua_settop(L, 0);
    call->body(L, call->context);
    return 0;
}

// Putting the error value into words may run the script's __tostring, so that is protected too.
static void describe_error_value(Guard *guard, Error *error) {
    lua_pushcfunction(guard->main, report_push_message);
    lua_xmove(guard->worker, guard->main, 1);
    bool described = lua_pcall(guard->main, 1, 1, 0) == LUA_OK;
    const char *message =
        described ? lua_tostring(guard->main, -1) : "an error that cannot be shown";
    report_error(guard->worker, message, error);
}

static bool resume_worker(Guard *guard, GuardedCall *call, Error *error) {
    if (is_cancelled(guard, error)) return false;
    if (!guard->worker) replace_worker(guard); // That fails only by stopping the job.
    if (guard->stopped) {
        *error = guard->stop_error;
        return false;
    }
    lua_pushcfunction(guard->worker, run_body);
    lua_pushlightuserdata(guard->worker, call);
    int result_count;
    if (lua_resume(guard->worker, NULL, 1, &result_count) == LUA_OK) return true;
    if (!guard->stopped) describe_error_value(guard, error);
    if (guard->stopped) *error = guard->stop_error;
    guard->worker = NULL;
    return false;
}

static bool call_in_job(Guard *guard, GuardedBody body, void *context, Error *error) {
    bool alone = guard->clock.job == JOB_NONE;
    if (alone) guard_begin(guard, JOB_FRAME);
    bool ok = resume_worker(guard, &(GuardedCall){body, context}, error);
    if (alone) guard_end(guard);
    return ok;
}

bool script_protect(Scene *scene, GuardedBody body, void *context, Error *error) {
    if (call_in_job(scene->guard, body, context, error)) return true;
    if (!error->file[0]) error_locate(error, scene->path, 0);
    undefined_globals_explain(scene->undefined_reads, error);
    error_hints_improve(&scene->sources, error);
    text_blank_controls(error->message, strlen(error->message));
    text_blank_controls(error->source_line, strlen(error->source_line));
    text_blank_controls(error->traceback, strlen(error->traceback));
    return false;
}
