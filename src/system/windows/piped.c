#include "system/piped.h"

#include "base/memory.h"
#include "system/process.h"
#include "system/windows/win32.h"

enum { POLL_MILLISECONDS = 10, PIPE_BYTES = 1 << 20 };

struct PipedProgram {
    HANDLE process, pipe;
};

PipedProgram *piped_start(const char *const *words, Error *error) {
    char path[PATH_CAPACITY];
    if (!spawn_find(path, words[0], error)) return NULL;
    PipedProgram program = {0};
    HANDLE input = NULL;
    if (CreatePipe(&input, &program.pipe, NULL, PIPE_BYTES))
        program.process = spawn_start(path, words, &(Streams){.input = input}, error);
    else
        spawn_fail(words[0], error);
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
