#include "support/run.h"

#include "support/testing.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

ProgramRun run_program(Scratch *scratch, const char *const *arguments) {
    // Beside the scratch folder's own files, they would show in tests that list it.
    Scratch *outputs = scratch_create();
    const char *out = scratch_write(outputs, "out", ""), *err = scratch_write(outputs, "err", "");

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out, O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err, O_WRONLY, 0);
    posix_spawn_file_actions_addchdir_np(&actions, scratch_path(scratch, ""));
    pid_t child;
    int failure =
        posix_spawnp(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure) fail_msg("cannot run %s: %s", arguments[0], strerror(failure));

    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    ProgramRun run = {
        .status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
        .out = scratch_read(scratch, out),
        .err = scratch_read(scratch, err),
    };
    scratch_destroy(outputs);
    return run;
}
