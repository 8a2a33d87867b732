// Keeps a standard error that nobody reads from holding up the program.
#include "system/process.h"

#include "system/posix/kernel.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

enum { STALL_MILLISECONDS = 500 };

typedef struct ErrorStream {
    _Atomic StallPolicy policy;
    size_t dropped; // Bytes since the last that were written. The stream's own lock guards it.
    StreamWriter writer;
    FILE *file;
} ErrorStream;

// Also true of a pipe with no reader, so that the write can fail.
static bool has_room(int milliseconds) {
    int ready;
    do ready = poll(&(struct pollfd){STDERR_FILENO, .events = POLLOUT}, 1, milliseconds);
    while (ready < 0 && errno == EINTR);
    return ready != 0;
}

static bool wait_for_room(const ErrorStream *stream) {
    while (stream->policy == STALL_WAITS_UNTIL_INTERRUPTED && !process_interrupted())
        if (has_room(STALL_MILLISECONDS)) return true;
    return has_room(stream->dropped > 0 ? 0 : STALL_MILLISECONDS);
}

// A pipe that has room takes PIPE_BUF bytes without blocking.
static ssize_t write_text(void *context, const char *text, size_t size) {
    ErrorStream *stream = context;
    size_t done = 0;
    while (done < size && wait_for_room(stream)) {
        if (stream->dropped > 0) {
            dprintf(STDERR_FILENO, "\nvantage: %zu bytes were dropped while nothing read them\n",
                    stream->dropped);
            stream->dropped = 0;
            continue;
        }
        ssize_t count =
            write(STDERR_FILENO, text + done, size - done < PIPE_BUF ? size - done : PIPE_BUF);
        if (count < 0) return (ssize_t)done;
        done += (size_t)count;
    }
    stream->dropped += size - done;
    return (ssize_t)size;
}

void process_on_stderr_stall(StallPolicy policy) {
    static ErrorStream stream; // As global as `stderr` itself.
    stream.policy = policy;
    if (stream.file) return;
    stream.writer = (StreamWriter){write_text, &stream};
    stream.file = kernel_open_stream(&stream.writer);
    if (!stream.file) return;
    setvbuf(stream.file, NULL, _IONBF, 0);
    stderr = stream.file;
}
