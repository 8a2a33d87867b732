#include "system/path.h"

#include "base/text.h"

#include <string.h>

const char *path_name(const char *path) {
    return text_after_last(path, '/');
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && text_equal_any_case(dot, extension);
}

void path_folder(char folder[PATH_CAPACITY], const char *path) {
    const char *slash = strrchr(path, '/');
    if (!slash) {
        text_copy(folder, PATH_CAPACITY, ".");
        return;
    }
    size_t length = slash == path ? 1 : (size_t)(slash - path);
    if (length >= PATH_CAPACITY) length = PATH_CAPACITY - 1;
    memmove(folder, path, length);
    folder[length] = '\0';
}

bool path_join(char path[PATH_CAPACITY], const char *folder, const char *name) {
    if (name[0] == '/' || text_equal(folder, ".")) folder = "";
    const char *slash = !folder[0] || text_ends_with(folder, "/") ? "" : "/";
    char joined[PATH_CAPACITY];
    bool fits = text_format(joined, sizeof joined, "%s%s%s", folder, slash, name);
    text_copy(path, PATH_CAPACITY, joined);
    return fits;
}

bool path_is_inside(const char *path, const char *folder) {
    char real_path[PATH_CAPACITY], real_folder[PATH_CAPACITY];
    if (!path_resolve(real_path, path) || !path_resolve(real_folder, folder)) return false;
    if (text_equal(real_folder, "/")) return true;
    if (!text_starts_with(real_path, real_folder)) return false;
    char next = real_path[strlen(real_folder)];
    return next == '/' || next == '\0';
}
