#include "script/guard.h"

#include "base/text.h"
#include "script/heap.h"
#include "script/report.h"

enum { WORKER_SLOTS = 8192 };

struct Guard {
    Heap heap;
    Watchdog watchdog;
    lua_State *main;

    // Calls run in this coroutine, because one that fails keeps its stack: even running out of
    // memory, which skips Lua's message handlers, then has a line. NULL after a failure.
    lua_State *worker;

    bool tripped;
    Error verdict; // Why and where it tripped.
};

typedef struct Call {
    GuardedBody body;
    void *context;
} Call;

// Out of line, so that `allocate` has no registers to save.
__attribute__((noinline)) static void *resize_with_care(Guard *guard, void *block, size_t old_size,
                                                        size_t size) {
    watchdog_let_pass(&guard->watchdog);
    return heap_resize(&guard->heap, block, old_size, size);
}

static void *allocate(void *context, void *block, size_t old_size, size_t size) {
    Guard *guard = context;
    if (!block) return heap_take(&guard->heap, size);
    if (watchdog_may_be_hooking(&guard->watchdog))
        return resize_with_care(guard, block, old_size, size);
    return heap_resize(&guard->heap, block, old_size, size);
}

static void explain_memory(const Guard *guard, Error *error) {
    bool whole = guard->heap.limit % (1 << 30) == 0;
    error_set(error, "out of memory: the limit for a scene's Lua is %zu %s",
              guard->heap.limit >> (whole ? 30 : 20), whole ? "GiB" : "MiB");
}

static void trip(Guard *guard, lua_State *L, int status) {
    if (guard->tripped) return;
    if (status == LUA_ERRMEM)
        explain_memory(guard, &guard->verdict);
    else if (watchdog_is_ringing(&guard->watchdog))
        watchdog_explain(&guard->watchdog, &guard->verdict);
    else
        return;
    report_place(L, &guard->verdict);
    guard->tripped = true;
}

void guard_check_status(Guard *guard, lua_State *L, int status) {
    trip(guard, L, status);
    if (!guard->tripped) return;
    lua_settop(L, lua_gettop(L) + 1); // The verdict is the message, so any value will do.
    lua_error(L);
}

void guard_poll(Guard *guard, lua_State *L) {
    guard_check_status(guard, L, LUA_OK);
}

static void interrupt(lua_State *L, lua_Debug *event) {
    (void)event;
    guard_poll(script_scene(L)->guard, L);
    lua_sethook(L, NULL, 0, 0); // It was meant for a job that has since ended.
}

Guard *guard_new(Scene *scene, Error *error) {
    Guard *guard = memory_new(1, sizeof *guard);
    guard->heap.limit = scene->limits.memory_bytes;
    watchdog_init(&guard->watchdog, scene, interrupt);
    guard->main = lua_newstate(allocate, guard);
    if (!guard->main) {
        explain_memory(guard, error);
        guard_free(guard);
        return NULL;
    }
    *(Scene **)lua_getextraspace(guard->main) = scene;
    guard_follow(guard, guard->main);
    if (guard_resume(guard, error)) return guard;
    guard_free(guard);
    return NULL;
}

void guard_free(Guard *guard) {
    if (!guard) return;
    watchdog_stop(&guard->watchdog);
    if (guard->main) lua_close(guard->main);
    watchdog_destroy(&guard->watchdog);
    heap_release(&guard->heap);
    free(guard);
}

void guard_suspend(Guard *guard) {
    watchdog_stop(&guard->watchdog);
}

bool guard_resume(Guard *guard, Error *error) {
    return watchdog_start(&guard->watchdog, error);
}

void guard_set_host(Guard *guard, SceneHost host) {
    watchdog_set_host(&guard->watchdog, host);
}

void guard_begin(Guard *guard, Job job) {
    guard->tripped = false;
    watchdog_set_job(&guard->watchdog, job);
}

void guard_end(Guard *guard) {
    watchdog_set_job(&guard->watchdog, JOB_NONE);
}

void guard_follow(Guard *guard, lua_State *L) {
    atomic_store_explicit(&guard->watchdog.running, L, memory_order_release);
}

bool guard_owns_thread(const Guard *guard, const lua_State *L) {
    return L == guard->worker || L == guard->main;
}

bool guard_has_tripped(const Guard *guard) {
    return guard->tripped;
}

lua_State *guard_new_thread(lua_State *L, int slots) {
    lua_State *thread = lua_newthread(L);
    if (!lua_checkstack(thread, slots)) guard_check_status(script_scene(L)->guard, L, LUA_ERRMEM);
    return thread;
}

static int push_worker(lua_State *L) {
    guard_new_thread(L, WORKER_SLOTS);
    return 1;
}

// The worker lives on the main thread's stack. A scene that has filled its memory must still be
// able to save its state, so this one allocation is not held to the limit.
static bool replace_worker(Guard *guard) {
    size_t limit = guard->heap.limit;
    guard->heap.limit = SIZE_MAX;
    lua_settop(guard->main, 0);
    lua_sethook(guard->main, NULL, 0, 0);
    lua_pushcfunction(guard->main, push_worker);
    lua_pcall(guard->main, 0, 1, 0);
    guard->heap.limit = limit;
    guard->worker = lua_tothread(guard->main, 1);
    return guard->worker != NULL;
}

static int run_body(lua_State *L) {
    const Call *call = lua_touserdata(L, 1);
    lua_settop(L, 0);
    call->body(L, call->context);
    return 0;
}

// Putting the error value into words may run the script's __tostring, so that is protected too.
static void word_failure(Guard *guard, Error *error) {
    lua_checkstack(guard->main, WORKER_SLOTS);
    lua_pushcfunction(guard->main, report_push_message);
    lua_xmove(guard->worker, guard->main, 1);
    bool worded = lua_pcall(guard->main, 1, 1, 0) == LUA_OK;
    const char *message = worded ? lua_tostring(guard->main, -1) : "an error that cannot be shown";
    report_error(guard->worker, message, error);
}

static void explain_failure(Guard *guard, int status, Error *error) {
    trip(guard, guard->worker, status);
    if (!guard->tripped) word_failure(guard, error);
    if (guard->tripped) *error = guard->verdict;
}

static bool resume_worker(Guard *guard, Call *call, Error *error) {
    if (watchdog_is_cancelled(&guard->watchdog)) {
        watchdog_explain(&guard->watchdog, error);
        return false;
    }
    if (!guard->worker && !replace_worker(guard)) {
        explain_memory(guard, error);
        return false;
    }
    lua_pushcfunction(guard->worker, run_body);
    lua_pushlightuserdata(guard->worker, call);
    guard_follow(guard, guard->worker);
    int result_count;
    int status = lua_resume(guard->worker, NULL, 1, &result_count);
    guard_follow(guard, guard->main);
    if (status == LUA_OK) return true;
    explain_failure(guard, status, error);
    guard->worker = NULL;
    return false;
}

bool guard_call(Guard *guard, GuardedBody body, void *context, Error *error) {
    bool alone = watchdog_job(&guard->watchdog) == JOB_NONE;
    if (alone) guard_begin(guard, JOB_FRAME);
    bool ok = resume_worker(guard, &(Call){body, context}, error);
    if (alone) guard_end(guard);
    return ok;
}
