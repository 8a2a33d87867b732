#include "system/launch.h"

#include <fcntl.h>
#include <pthread.h>
#include <spawn.h>
#include <stdint.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): macOS has it in no header.

static void *reap(void *process) {
    waitpid((pid_t)(intptr_t)process, NULL, 0);
    return NULL;
}

bool launch_program(const char *const *words, Error *error) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    // In a group of its own, so that Ctrl+C in the viewer's terminal does not end the editor.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t process;
    int failure = posix_spawnp(&process, words[0], &actions, &attributes, (char **)words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (failure) return error_set(error, "cannot start %s: %s", words[0], strerror(failure));

    pthread_t reaper;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the thread's argument is only a number.
    if (pthread_create(&reaper, NULL, reap, (void *)(intptr_t)process) == 0) pthread_detach(reaper);
    return true;
}
