#include "base/memory.h"
#include "base/text.h"
#include "system/path.h"
#include "system/windows/win32.h"

#include <glob.h>

int rename_replacing(const char *from, const char *to) {
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) ? 0 : -1;
}

char *mkdtemp(char *pattern) {
    for (DWORD number = GetCurrentProcessId() << 8;; number++) {
        sprintf(pattern + strlen(pattern) - 6, "%06lx", number & 0xFFFFFF);
        if (CreateDirectoryA(pattern, NULL)) return pattern;
        if (GetLastError() != ERROR_ALREADY_EXISTS) return NULL;
    }
}

char *strndup(const char *text, size_t limit) {
    return memory_copy(text, strnlen(text, limit));
}

void *memrchr(const void *bytes, int byte, size_t size) {
    while (size > 0)
        if (((const char *)bytes)[--size] == byte) return (char *)bytes + size;
    return NULL;
}

void *memmem(const void *bytes, size_t size, const void *part, size_t part_size) {
    for (size_t at = 0; at + part_size <= size; at++)
        if (memcmp((const char *)bytes + at, part, part_size) == 0) return (char *)bytes + at;
    return NULL;
}

int glob(const char *pattern, int flags, const void *unused, glob_t *found) {
    (void)unused;
    if (!(flags & GLOB_APPEND)) *found = (glob_t){0};
    WIN32_FIND_DATAA entry;
    HANDLE search = FindFirstFileA(pattern, &entry);
    if (search == INVALID_HANDLE_VALUE) return -1;
    do {
        if (entry.cFileName[0] == '.') continue;
        char path[PATH_CAPACITY];
        path_folder(path, pattern);
        path_join(path, path, entry.cFileName);
        arrput(found->gl_pathv, text_clone(path));
    } while (FindNextFileA(search, &entry));
    FindClose(search);
    found->gl_pathc = arrlenu(found->gl_pathv);
    qsort(found->gl_pathv, found->gl_pathc, sizeof(char *), text_compare_entries);
    return 0;
}

void globfree(glob_t *found) {
    for (size_t i = 0; i < found->gl_pathc; i++) free(found->gl_pathv[i]);
    arrfree(found->gl_pathv);
}
