#include "system/piped.h"

#include "base/memory.h"
#include "system/clock.h"
#include "system/posix/spawn.h"
#include "system/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { POLL_MILLISECONDS = 10 }; // How often a wait looks for an interrupt.

struct PipedProgram {
    pid_t process;
    int pipe;
};

PipedProgram *piped_start(const char *const *words, Error *error) {
    int ends[2];
    if (!spawn_pipe(ends, error)) return NULL;
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    PipedProgram program = {.pipe = ends[1]};
    bool started = spawn_start((Spawn){words[0], words, ends[0], .output = STDERR_FILENO},
                               &program.process, error);
    close(ends[0]);
    if (started) return memory_copy(&program, sizeof program);
    close(ends[1]);
    return NULL;
}

bool piped_write(PipedProgram *program, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = write(program->pipe, (const char *)bytes + done, size - done);
        if (process_interrupted() || (count < 0 && errno != EAGAIN)) return false;
        if (count < 0)
            poll(&(struct pollfd){.fd = program->pipe, .events = POLLOUT}, 1, POLL_MILLISECONDS);
        else
            done += (size_t)count;
    }
    return true;
}

bool piped_finish(PipedProgram *program) {
    close(program->pipe);
    int status = 0;
    while (waitpid(program->process, &status, WNOHANG) == 0) {
        if (process_interrupted()) kill(program->process, SIGKILL);
        clock_sleep(POLL_MILLISECONDS / 1000.0);
    }
    free(program);
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

void piped_kill(PipedProgram *program) {
    kill(program->process, SIGKILL);
    piped_finish(program);
}
