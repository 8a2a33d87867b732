#ifdef __APPLE__
#include "system/posix/kernel.h"

#include "system/clock.h"
#include "system/posix/timespec.h"
#include "system/process.h"

#include <mach-o/dyld.h>
#include <malloc/malloc.h>
#include <unistd.h>

bool kernel_rename(const char *from, const char *to, RenameMode mode) {
    return renamex_np(from, to, mode == RENAME_IF_FREE ? RENAME_EXCL : RENAME_SWAP) == 0;
}

bool kernel_has_writer(const char *path) {
    (void)path;
    return false;
}

bool kernel_program_path(char path[PATH_CAPACITY]) {
    return _NSGetExecutablePath(path, &(uint32_t){PATH_CAPACITY}) == 0;
}

// An orphaned job still ends by its scene's time limits, or when a write to its pipe fails.
void kernel_end_with_parent(void) {}

static int write_through(void *context, const char *text, int size) {
    const StreamWriter *writer = context;
    return (int)writer->write(writer->context, text, (size_t)size);
}

FILE *kernel_open_stream(StreamWriter *writer) {
    return fwopen(writer, write_through);
}

void kernel_init_condition(pthread_cond_t *condition) {
    pthread_cond_init(condition, NULL);
}

int kernel_wait_until(pthread_cond_t *condition, pthread_mutex_t *mutex, double deadline) {
    struct timespec span = timespec_from_seconds(deadline - clock_now());
    return pthread_cond_timedwait_relative_np(condition, mutex, &span);
}

void kernel_keep_freed_heap(void) {}

void process_expect_large_heap(void) {}

void process_release_memory(size_t least) {
    (void)least;
    malloc_zone_pressure_relief(NULL, 0);
}

int process_core_count(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (int)count : 1;
}
#endif
