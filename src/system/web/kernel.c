// The part of posix/kernel.h that files and paths need, for Emscripten's file system in memory.
#include "system/posix/kernel.h"

#include "base/text.h"

#include <errno.h>

// Nothing else writes while the program does, so a plain rename will do.
bool kernel_rename(const char *from, const char *to, RenameMode mode) {
    (void)from, (void)to, (void)mode;
    errno = ENOSYS;
    return false;
}

bool kernel_has_writer(const char *path) {
    (void)path;
    return false;
}

// PROGRAM_FOLDER in src/web/engine/runtime.ts is where this is.
bool kernel_program_path(char path[PATH_CAPACITY]) {
    return text_copy(path, PATH_CAPACITY, "/program/vantage");
}
