#include "system/path.h"

#include "base/text.h"

#include <string.h>
#include <unistd.h>

enum { LINK_LIMIT = 40 };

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

// Moves a resolved path on by one name, which need not exist.
static bool descend(char path[PATH_CAPACITY], const char *name, int *links_left);

static bool descend_all(char path[PATH_CAPACITY], char *names, int *links_left) {
    if (names[0] == '/') text_copy(path, PATH_CAPACITY, "/");
    char *rest = NULL;
    for (char *name = strtok_r(names, "/", &rest); name; name = strtok_r(NULL, "/", &rest)) {
        if (!descend(path, name, links_left)) return false;
    }
    return true;
}

static bool descend(char path[PATH_CAPACITY], const char *name, int *links_left) {
    if (text_equal(name, ".")) return true;
    if (text_equal(name, "..")) {
        path_folder(path, path);
        return true;
    }
    if (!path_join(path, path, name)) return false;

    char target[PATH_CAPACITY];
    ssize_t length = readlink(path, target, sizeof target - 1);
    if (length < 0) return true;
    target[length] = '\0';
    path_folder(path, path);
    return --*links_left >= 0 && descend_all(path, target, links_left);
}

// realpath would do, except that it refuses a file that is not there yet.
bool path_resolve(char resolved[PATH_CAPACITY], const char *path) {
    char names[PATH_CAPACITY];
    if (!text_copy(names, sizeof names, path)) return false;
    if (names[0] != '/' && !getcwd(resolved, PATH_CAPACITY)) return false;
    int links_left = LINK_LIMIT;
    return descend_all(resolved, names, &links_left);
}

bool path_is_inside(const char *path, const char *folder) {
    char real_path[PATH_CAPACITY], real_folder[PATH_CAPACITY];
    if (!path_resolve(real_path, path) || !path_resolve(real_folder, folder)) return false;
    if (text_equal(real_folder, "/")) return true;
    if (!text_starts_with(real_path, real_folder)) return false;
    char next = real_path[strlen(real_folder)];
    return next == '/' || next == '\0';
}

bool path_of_program_folder(char folder[PATH_CAPACITY]) {
    if (!path_resolve(folder, "/proc/self/exe") || text_starts_with(folder, "/proc/")) return false;
    path_folder(folder, folder);
    return true;
}
