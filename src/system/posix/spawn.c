#include "system/posix/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): macOS has it in no header.

bool spawn_start(Spawn spawn, pid_t *process, Error *error) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    if (spawn.input != SHARED)
        posix_spawn_file_actions_adddup2(&actions, spawn.input, STDIN_FILENO);
    if (spawn.output != SHARED)
        posix_spawn_file_actions_adddup2(&actions, spawn.output, STDOUT_FILENO);
    if (spawn.detached) {
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    }
    int failure =
        posix_spawnp(process, spawn.program, &actions, &attributes, (char **)spawn.words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return !failure || error_set(error, "cannot start %s: %s", spawn.words[0], strerror(failure));
}

bool spawn_pipe(int ends[2], Error *error) {
    if (pipe(ends) != 0) return error_set(error, "cannot make a pipe: %s", strerror(errno));
    for (int i = 0; i < 2; i++) fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    return true;
}
