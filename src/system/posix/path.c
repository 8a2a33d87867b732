#include "system/path.h"

#include "base/text.h"
#include "system/posix/kernel.h"

#include <string.h>
#include <unistd.h>

enum { LINK_LIMIT = 40 };

const char path_separators[] = "/";

size_t path_root_length(const char *path) {
    return path[0] == '/';
}

bool path_is_ordinary(const char *path) {
    (void)path;
    return true;
}

// Appends one name, which need not exist, to a resolved path, and follows it if it is a link.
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

bool path_of_program_folder(char folder[PATH_CAPACITY]) {
    if (!kernel_program_path(folder) || !path_resolve(folder, folder)) return false;
    path_folder(folder, folder);
    return true;
}
