#include "system/launch.h"

#include "system/posix/spawn.h"

#include <pthread.h>
#include <stdint.h>
#include <sys/wait.h>

static void *reap(void *process) {
    waitpid((pid_t)(intptr_t)process, NULL, 0);
    return NULL;
}

bool launch_program(const char *const *words, Error *error) {
    pid_t process;
    if (!spawn_start((Spawn){words[0], words, SHARED, SHARED, .detached = true}, &process, error))
        return false;

    pthread_t reaper;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the thread's argument is only a number.
    if (pthread_create(&reaper, NULL, reap, (void *)(intptr_t)process) == 0) pthread_detach(reaper);
    return true;
}
