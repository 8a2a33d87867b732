// Starts programs, for child.c, piped.c and launch.c. The manifest makes the functions that end in
// A take UTF-8.
#include "base/memory.h"
#include "base/text.h"
#include "system/windows/win32.h"

static char *command_line(const char *const *words) {
    char *line = NULL;
    for (; *words; words++) {
        char *quoted = text_shell_word(*words);
        text_push(&line, quoted);
        arrput(line, words[1] ? ' ' : '\0');
        free(quoted);
    }
    return line;
}

// Left to itself, CreateProcess would first look in the current folder, among a scene's files.
bool spawn_find(char path[PATH_CAPACITY], const char *name, Error *error) {
    const char *folders = getenv("PATH");
    return (folders && SearchPathA(folders, name, ".exe", PATH_CAPACITY, path, NULL)) ||
           error_set(error, "cannot start %s: it is not on PATH", name);
}

HANDLE spawn_start(const char *path, const char *const *words, const Streams *streams,
                   Error *error) {
    STARTUPINFOA startup = {.cb = sizeof startup};
    DWORD flags = CREATE_NEW_CONSOLE;
    HANDLE lent = NULL;
    if (streams) {
        startup.dwFlags = STARTF_USESTDHANDLES;
        startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
        startup.hStdInput = streams->input;
        startup.hStdOutput = streams->output ? streams->output : startup.hStdError;
        flags = GetConsoleCP() ? 0 : DETACHED_PROCESS; // Else it would open a console.
        lent = streams->input ? streams->input : streams->output;
        SetHandleInformation(lent, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    char *line = command_line(words);
    PROCESS_INFORMATION started = {0};
    if (CreateProcessA(path, line, NULL, NULL, lent != NULL, flags, NULL, NULL, &startup, &started))
        CloseHandle(started.hThread);
    else
        spawn_fail(words[0], error);
    if (lent) SetHandleInformation(lent, HANDLE_FLAG_INHERIT, 0);
    arrfree(line);
    return started.hProcess;
}

bool spawn_fail(const char *name, Error *error) {
    char reason[256] = "";
    FormatMessageA(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                       FORMAT_MESSAGE_MAX_WIDTH_MASK,
                   NULL, GetLastError(), 0, reason, sizeof reason, NULL);
    return error_set(error, "cannot start %s: %s", name, reason);
}
