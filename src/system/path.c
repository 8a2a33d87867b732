#include "system/path.h"

#include "base/text.h"
#include "system/file.h"

#include <string.h>

static bool is_separator(char c) {
    return c && strchr(path_separators, c);
}

static void use_slashes(char *path) {
    for (; *path; path++)
        if (is_separator(*path)) *path = '/';
}

const char *path_name(const char *path) {
    const char *root_end = path + path_root_length(path), *name = path + strlen(path);
    while (name > root_end && !is_separator(name[-1])) name--;
    return name;
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && text_equal_any_case(dot, extension);
}

void path_folder(char folder[PATH_CAPACITY], const char *path) {
    size_t length = (size_t)(path_name(path) - path);
    if (length == 0) {
        text_copy(folder, PATH_CAPACITY, ".");
        return;
    }
    if (length > path_root_length(path)) length--;
    if (length >= PATH_CAPACITY) length = PATH_CAPACITY - 1;
    memmove(folder, path, length);
    folder[length] = '\0';
    use_slashes(folder);
}

bool path_join(char path[PATH_CAPACITY], const char *folder, const char *name) {
    if (path_root_length(name) > 0 || text_equal(folder, ".")) folder = "";
    size_t length = strlen(folder);
    bool is_bare_drive = length == path_root_length(folder) && text_ends_with(folder, ":");
    bool has_end = length == 0 || is_separator(folder[length - 1]) || is_bare_drive;
    char joined[PATH_CAPACITY];
    bool fits = text_format(joined, sizeof joined, "%s%s%s", folder, has_end ? "" : "/", name);
    text_copy(path, PATH_CAPACITY, joined);
    use_slashes(path);
    return fits;
}

static int depth_of(const char *resolved) {
    int depth = 0;
    for (const char *c = resolved + path_root_length(resolved); *c; c++)
        depth += *c == '/' || !c[1];
    return depth;
}

bool path_is_inside(const char *path, const char *folder) {
    char ancestor[PATH_CAPACITY], real_folder[PATH_CAPACITY];
    if (!path_resolve(ancestor, path) || !path_resolve(real_folder, folder)) return false;
    for (int steps = depth_of(ancestor) - depth_of(real_folder); steps > 0; steps--)
        path_folder(ancestor, ancestor);
    if (text_equal(ancestor, real_folder)) return true;
    // Only the file system knows whether it ignores letter case.
    FileStamp stamp = file_stamp(real_folder);
    return stamp.kind == FILE_FOLDER && stamp.inode &&
           file_stamp_equal(stamp, file_stamp(ancestor));
}
