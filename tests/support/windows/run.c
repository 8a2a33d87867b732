#include "support/run.h"

#include "base/memory.h"
#include "base/text.h"
#include "system/windows/win32.h"

static HANDLE open_inherited(const char *path, DWORD access) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, .bInheritHandle = TRUE};
    return CreateFileA(path, access, SHARE_ALL, &inherited, OPEN_EXISTING, 0, NULL);
}

ProgramRun run_program(Scratch *scratch, const char *const *arguments) {
    if (!text_ends_with(arguments[0], ".exe")) skip(); // It needs a Unix tool, such as sh.
    char line[32768] = "";
    for (const char *const *argument = arguments; *argument; argument++) {
        char *word = text_shell_word(*argument);
        assert_true(text_append(line, sizeof line, "%s ", word));
        free(word);
    }

    Scratch *outputs = scratch_create();
    const char *out = scratch_write(outputs, "out", ""), *err = scratch_write(outputs, "err", "");
    STARTUPINFOA startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = open_inherited("NUL", GENERIC_READ),
                            .hStdOutput = open_inherited(out, GENERIC_WRITE),
                            .hStdError = open_inherited(err, GENERIC_WRITE)};
    PROCESS_INFORMATION child;
    assert_true(CreateProcessA(arguments[0], line, NULL, NULL, TRUE, 0, NULL,
                               scratch_path(scratch, ""), &startup, &child));
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD status;
    GetExitCodeProcess(child.hProcess, &status);
    const HANDLE handles[] = {startup.hStdInput, startup.hStdOutput, startup.hStdError,
                              child.hThread, child.hProcess};
    for (int i = 0; i < COUNT_OF(handles); i++) CloseHandle(handles[i]);

    ProgramRun run = {(int)status, scratch_read(scratch, out), scratch_read(scratch, err)};
    scratch_destroy(outputs);
    return run;
}
