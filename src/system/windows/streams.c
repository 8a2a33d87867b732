// The C library writes to a console byte by byte, which breaks characters apart. So text for a
// console goes through a pipe to a thread, which writes whole characters as UTF-16.
#include "system/windows/streams.h"

#include "system/process.h"
#include "system/windows/win32.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <wchar.h>

enum { CHUNK = 1500, DRAIN_MILLISECONDS = 2000 };

// As global as the streams themselves.
static struct {
    HANDLE thread, pipe;
    HANDLE console;     // NULL once the program has left the console that Explorer gave it.
    bool is_relayed[3]; // By file descriptor.
    wchar_t tail[2 * CHUNK + 1]; // With no console, the latest text.
} relay;

// How many of the bytes end with a whole character.
static DWORD whole_length(const unsigned char *bytes, DWORD size) {
    for (DWORD back = 1; back <= 3 && back <= size; back++) {
        unsigned char byte = bytes[size - back];
        DWORD needed = byte >= 0xF0 ? 4 : byte >= 0xE0 ? 3 : byte >= 0xC0 ? 2 : 0;
        if (needed > back) return size - back;
    }
    return size;
}

static void keep_tail(const wchar_t *text, DWORD length) {
    size_t kept = wcslen(relay.tail), dropped = kept > CHUNK ? kept - CHUNK : 0;
    wmemmove(relay.tail, relay.tail + dropped, kept - dropped + 1);
    wcsncat(relay.tail, text, length);
}

static DWORD WINAPI run_relay(void *unused) {
    (void)unused;
    unsigned char bytes[CHUNK];
    wchar_t text[CHUNK];
    for (DWORD size = 0, count; ReadFile(relay.pipe, bytes + size, CHUNK - size, &count, NULL);) {
        size += count;
        DWORD whole = whole_length(bytes, size);
        DWORD length =
            (DWORD)MultiByteToWideChar(CP_UTF8, 0, (char *)bytes, (int)whole, text, CHUNK);
        if (relay.console)
            WriteConsoleW(relay.console, text, length, &count, NULL);
        else
            keep_tail(text, length);
        memmove(bytes, bytes + whole, size -= whole);
    }
    return 0;
}

static void drain_relay(void) {
    fflush(NULL);
    for (int file = 1; file <= 2; file++) {
        if (relay.is_relayed[file]) _close(file);
        relay.is_relayed[file] = false;
    }
    WaitForSingleObject(relay.thread, DRAIN_MILLISECONDS);
}

// Explorer says how to show the window, and gives the program a console that nothing else uses.
static bool was_started_by_explorer(void) {
    STARTUPINFOW startup;
    GetStartupInfoW(&startup);
    DWORD process;
    return (startup.dwFlags & STARTF_USESHOWWINDOW) && GetConsoleProcessList(&process, 1) == 1;
}

// FreeConsole may close the standard handles, which by now are the pipe's.
static void leave_console(void) {
    HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE), errors = GetStdHandle(STD_ERROR_HANDLE);
    SetStdHandle(STD_OUTPUT_HANDLE, NULL);
    SetStdHandle(STD_ERROR_HANDLE, NULL);
    FreeConsole();
    SetStdHandle(STD_OUTPUT_HANDLE, output);
    SetStdHandle(STD_ERROR_HANDLE, errors);
}

static bool is_console(int file) {
    DWORD mode;
    return GetConsoleMode((HANDLE)_get_osfhandle(file), &mode);
}

void streams_prepare(void) {
    _fmode = _O_BINARY;
    for (int file = 1; file <= 2; file++) _setmode(file, _O_BINARY);
    if (!is_console(1)) setvbuf(stdout, NULL, _IOFBF, 1 << 16); // Else NUL is not buffered.
    HANDLE writer;
    if (!(is_console(1) || is_console(2)) || !CreatePipe(&relay.pipe, &writer, NULL, 0)) return;

    int pipe = _open_osfhandle((intptr_t)writer, _O_WRONLY | _O_BINARY);
    for (int file = 1; file <= 2; file++)
        relay.is_relayed[file] = is_console(file) && _dup2(pipe, file) == 0;
    _close(pipe);
    if (relay.is_relayed[1]) setvbuf(stdout, NULL, _IONBF, 0);
    if (was_started_by_explorer())
        leave_console();
    else
        relay.console = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, SHARE_ALL, NULL,
                                    OPEN_EXISTING, 0, NULL);
    relay.thread = CreateThread(NULL, 0, run_relay, NULL, 0, NULL);
    atexit(drain_relay);
}

bool process_has_terminal(void) {
    return relay.is_relayed[2] && relay.console;
}

int process_finish(int status) {
    if (status == 0 || !relay.thread || relay.console) return status;
    drain_relay();
    if (relay.tail[0]) MessageBoxW(NULL, relay.tail, L"Vantage", MB_ICONERROR);
    return status;
}
