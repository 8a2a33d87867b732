#ifdef __linux__
#include "system/posix/kernel.h"

#include "base/text.h"
#include "system/posix/timespec.h"
#include "system/process.h"

#include <errno.h>
#include <fcntl.h>
#include <malloc.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

bool kernel_rename(const char *from, const char *to, RenameMode mode) {
    unsigned flags = mode == RENAME_IF_FREE ? RENAME_NOREPLACE : RENAME_EXCHANGE;
    return renameat2(AT_FDCWD, from, AT_FDCWD, to, flags) == 0;
}

// The kernel tells of a writer by refusing a read lease.
bool kernel_has_writer(const char *path) {
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) return false;
    fcntl(file, F_SETSIG, SIGURG); // A broken lease would otherwise send SIGIO, which kills.
    bool has_writer = fcntl(file, F_SETLEASE, F_RDLCK) != 0 && errno == EAGAIN;
    close(file);
    return has_writer;
}

bool kernel_program_path(char path[PATH_CAPACITY]) {
    return text_copy(path, PATH_CAPACITY, "/proc/self/exe") && access(path, F_OK) == 0;
}

void kernel_end_with_parent(void) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

FILE *kernel_open_stream(StreamWriter *writer) {
    return fopencookie(writer->context, "w", (cookie_io_functions_t){.write = writer->write});
}

int kernel_wait_until(pthread_cond_t *condition, pthread_mutex_t *mutex, double deadline) {
    struct timespec until = timespec_from_seconds(deadline);
    return pthread_cond_timedwait(condition, mutex, &until);
}

void kernel_init_condition(pthread_cond_t *condition) {
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(condition, &attributes);
    pthread_condattr_destroy(&attributes);
}

void kernel_keep_freed_heap(void) {
    // A software rasteriser allocates and frees megabytes a frame, as a terrain does on each save.
    // Left alone, glibc returns them to the kernel each time, and faults them in again.
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
    mallopt(M_MMAP_THRESHOLD, 8 << 20);
    mallopt(M_ARENA_MAX, 1); // malloc_trim cannot shorten the heap of a worker thread's own arena.
}

// Faults on small pages are a fifth of the time from a model to its picture. The advice outlasts
// the block, which stays at the top of the heap for later allocations.
void process_expect_large_heap(void) {
    enum { SIZE = 240 << 20, HUGE_PAGE = 2 << 20, DEFAULT_MMAP_MAX = 65536 };
    mallopt(M_MMAP_MAX, 0);
    void *block = aligned_alloc(HUGE_PAGE, SIZE);
    mallopt(M_MMAP_MAX, DEFAULT_MMAP_MAX);
    if (block) madvise(block, SIZE, MADV_HUGEPAGE);
    free(block);
}

void process_release_memory(size_t least) {
    if (mallinfo2().fordblks >= least) malloc_trim(0);
}

int process_core_count(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}
#endif
