#include "system/process.h"

#include "base/memory.h"
#include "system/posix/kernel.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

enum { ORDERLY_END_SECONDS = 20 };

// Signal and exit handlers are given no context, so these two have to be global.
static atomic_bool interrupted;
static ExitHook exit_hook;

void process_prepare(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    kernel_keep_freed_heap();
}

int process_finish(int status) {
    return status;
}

// A second signal is no reason to hurry: `timeout` and a closing terminal both send two.
static void note_interrupt(int signal_number) {
    (void)signal_number;
    if (!atomic_exchange(&interrupted, true)) alarm(ORDERLY_END_SECONDS);
}

void process_catch_interrupts(void) {
    const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        struct sigaction old;
        sigaction(signals[i], &action, &old);
        if (signals[i] == SIGHUP && old.sa_handler == SIG_IGN)
            sigaction(SIGHUP, &old, NULL); // nohup
    }
}

bool process_interrupted(void) {
    return interrupted;
}

static void run_exit_hook(void) {
    if (exit_hook.run) exit_hook.run(exit_hook.context);
}

void process_set_exit_hook(ExitHook hook) {
    exit_hook = hook;
    if (hook.run) atexit(run_exit_hook);
}

bool process_has_terminal(void) {
    return isatty(STDERR_FILENO);
}
