// A page gets no signals, has no terminal, and cannot give memory back.
#include "system/process.h"

void process_prepare(void) {}

int process_finish(int status) {
    return status;
}

void process_expect_large_heap(void) {}

void process_release_memory(size_t least) {
    (void)least;
}

int process_core_count(void) {
    return 1;
}

void process_catch_interrupts(void) {}

bool process_interrupted(void) {
    return false;
}

void process_set_exit_hook(ExitHook hook) {
    (void)hook;
}

bool process_has_terminal(void) {
    return false;
}

void process_on_stderr_stall(StallPolicy policy) {
    (void)policy;
}
