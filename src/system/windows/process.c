#include "system/process.h"

#include "system/windows/win32.h"

#include <fcntl.h>
#include <io.h>
#include <malloc.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <timeapi.h>

enum { ORDERLY_END_MILLISECONDS = 20000, SHOWN_BYTES = 1500 };

// The C library's switch for expanding *.lua in arguments, which Windows' shells leave to programs.
int _dowildcard = -1;

// Console and exit handlers are given no context, so these have to be global.
static atomic_bool interrupted;
static UINT console_code_page;
static bool logs_to_file;

static void restore_console(void) {
    SetConsoleOutputCP(console_code_page);
}

// Explorer says how to show the window, and gives the program a console that nothing else uses.
static bool was_started_by_explorer(void) {
    STARTUPINFOW startup;
    GetStartupInfoW(&startup);
    DWORD process;
    return (startup.dwFlags & STARTF_USESHOWWINDOW) && process_has_terminal() &&
           GetConsoleProcessList(&process, 1) == 1;
}

// Standard error goes to a temporary file, which process_finish may show.
static void leave_console(void) {
    char folder[MAX_PATH], log[MAX_PATH];
    if (!GetTempPathA(MAX_PATH, folder) || !GetTempFileNameA(folder, "log", 0, log)) return;
    logs_to_file = freopen(log, "w+bD", stderr) && freopen("NUL", "wb", stdout);
    if (logs_to_file) FreeConsole();
}

void process_prepare(void) {
    // What is written is the same bytes on every system: UTF-8, with no carriage returns added.
    _fmode = _O_BINARY;
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    console_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) atexit(restore_console);
    if (was_started_by_explorer()) leave_console();
    timeBeginPeriod(1); // Waits are otherwise rounded up to 15.6 ms, most of a frame.
}

int process_finish(int status) {
    if (status == 0 || !logs_to_file) return status;
    char text[SHOWN_BYTES + 1] = "";
    fseek(stderr, ftell(stderr) > SHOWN_BYTES ? ftell(stderr) - SHOWN_BYTES : 0, SEEK_SET);
    if (fread(text, 1, SHOWN_BYTES, stderr) > 0) MessageBoxA(NULL, text, "Vantage", MB_ICONERROR);
    return status;
}

void process_release_memory(void) {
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

bool process_has_terminal(void) {
    DWORD mode;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
}

void process_on_stderr_stall(StallPolicy policy) {
    (void)policy;
}
