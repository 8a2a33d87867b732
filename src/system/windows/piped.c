#include "system/piped.h"

#include "base/memory.h"
#include "system/process.h"
#include "system/windows/win32.h"

enum { POLL_MILLISECONDS = 10, PIPE_BYTES = 1 << 20 };

struct PipedProgram {
    HANDLE process, pipe;
};

static HANDLE spawn(const char *path, const char *const *words, HANDLE input) {
    char line[4 * PATH_CAPACITY];
    command_line_join(line, sizeof line, words);
    STARTUPINFOA startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = input,
                            .hStdOutput = GetStdHandle(STD_ERROR_HANDLE),
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started = {0};
    DWORD flags = GetConsoleCP() ? 0 : DETACHED_PROCESS; // Else it would open a console.
    SetHandleInformation(input, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    if (CreateProcessA(path, line, NULL, NULL, TRUE, flags, NULL, NULL, &startup, &started))
        CloseHandle(started.hThread);
    return started.hProcess;
}

PipedProgram *piped_start(const char *const *words, Error *error) {
    // Left to itself, CreateProcess would first look in the current folder, among a scene's files.
    const char *folders = getenv("PATH");
    char path[PATH_CAPACITY];
    if (!folders || !SearchPathA(folders, words[0], ".exe", sizeof path, path, NULL)) {
        error_set(error, "cannot start %s: it is not on PATH", words[0]);
        return NULL;
    }
    PipedProgram program = {0};
    HANDLE input = NULL;
    if (CreatePipe(&input, &program.pipe, NULL, PIPE_BYTES))
        program.process = spawn(path, words, input);
    if (!program.process) error_set(error, "cannot start %s (error %lu)", words[0], GetLastError());
    CloseHandle(input);
    if (program.process) return memory_copy(&program, sizeof program);
    CloseHandle(program.pipe);
    return NULL;
}

// Ctrl+C also reaches the program, whose end breaks the pipe.
bool piped_write(PipedProgram *program, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        DWORD count = size - done < PIPE_BYTES ? (DWORD)(size - done) : PIPE_BYTES;
        if (process_interrupted() ||
            !WriteFile(program->pipe, (const char *)bytes + done, count, &count, NULL))
            return false;
        done += count;
    }
    return true;
}

bool piped_finish(PipedProgram *program) {
    CloseHandle(program->pipe);
    while (WaitForSingleObject(program->process, POLL_MILLISECONDS) == WAIT_TIMEOUT)
        if (process_interrupted()) TerminateProcess(program->process, 1);
    DWORD status = 1;
    GetExitCodeProcess(program->process, &status);
    CloseHandle(program->process);
    free(program);
    return status == 0;
}

void piped_kill(PipedProgram *program) {
    TerminateProcess(program->process, 1);
    piped_finish(program);
}
