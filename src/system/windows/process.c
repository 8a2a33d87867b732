#include "system/process.h"

#include "system/windows/streams.h"
#include "system/windows/win32.h"

#include <malloc.h>
#include <stdatomic.h>
#include <timeapi.h>

enum { ORDERLY_END_MILLISECONDS = 20000 };

// The C library's switch for expanding *.lua in arguments, which Windows' shells leave to programs.
int _dowildcard = -1;

static atomic_bool interrupted; // A console handler is given no context.

void process_prepare(void) {
    streams_prepare();
    timeBeginPeriod(1); // Waits are otherwise rounded up to 15.6 ms, most of a frame.
}

void process_expect_large_heap(void) {}

void process_release_memory(size_t least) {
    (void)least;
    _heapmin();
}

int process_core_count(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}

// This runs on a thread of its own. Once it returns, Windows ends the program.
static BOOL WINAPI note_interrupt(DWORD event) {
    (void)event;
    interrupted = true;
    Sleep(ORDERLY_END_MILLISECONDS);
    return FALSE;
}

void process_catch_interrupts(void) {
    SetConsoleCtrlHandler(note_interrupt, TRUE);
}

bool process_interrupted(void) {
    return interrupted;
}

// No library calls exit on Windows.
void process_set_exit_hook(ExitHook hook) {
    (void)hook;
}

void process_on_stderr_stall(StallPolicy policy) {
    (void)policy;
}
