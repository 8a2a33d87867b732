// What POSIX leaves out. linux.c and macos.c each supply these, with process_release_memory and
// process_core_count, and every other file in this folder serves both systems.
#pragma once

#include "base/error.h"

#include <pthread.h>
#include <sys/types.h>

typedef enum RenameMode { RENAME_IF_FREE, RENAME_BY_EXCHANGE } RenameMode;

// Leaves the reason for a failure in errno.
bool kernel_rename(const char *from, const char *to, RenameMode mode);

// Whether the system can tell that some program has the file open for writing.
bool kernel_has_writer(const char *path);

// A path that starts the running program. It may be a link.
bool kernel_program_path(char path[PATH_CAPACITY]);

// Kills this process when its parent ends, if the system can.
void kernel_end_with_parent(void);

typedef struct StreamWriter {
    ssize_t (*write)(void *context, const char *text, size_t size);
    void *context;
} StreamWriter;

// A stream that writes through `writer`, which must outlive it.
FILE *kernel_open_stream(StreamWriter *writer);

// A condition variable whose deadlines are clock_now times. The wait returns 0 or an errno.
void kernel_init_condition(pthread_cond_t *condition);
int kernel_wait_until(pthread_cond_t *condition, pthread_mutex_t *mutex, double deadline);

void kernel_keep_freed_heap(void);
