// What the POSIX files that the browser build shares ask of a kernel. Its files are in memory,
// where no other program can race a save.
#include "system/posix/kernel.h"

#include <errno.h>

bool kernel_rename(const char *from, const char *to, RenameMode mode) {
    (void)from, (void)to, (void)mode;
    errno = ENOSYS; // The caller then uses a plain rename.
    return false;
}

bool kernel_has_writer(const char *path) {
    (void)path;
    return false;
}

bool kernel_program_path(char path[PATH_CAPACITY]) {
    path[0] = '\0';
    return false;
}
