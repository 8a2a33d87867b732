// File paths. Results go into the caller's buffer, which may also be one of the arguments. On
// Windows a backslash counts as a slash, and results have only slashes.
#pragma once

#include "base/error.h"

#include <stddef.h>

extern const char path_separators[];

// The length of "/" or, on Windows, also of "C:/", "C:" or "//host/share/"; 0 for a relative path.
size_t path_root_length(const char *path);

// False if merely looking the path up could reach something other than a local file. On Windows
// those are devices such as CON, alternate streams, network shares and names that it would alter.
bool path_is_ordinary(const char *path);

// What follows the last slash; it points into `path`.
const char *path_name(const char *path);

// Whether the path ends in an extension such as ".lua", in any letter case.
bool path_has_extension(const char *path, const char *extension);

// What comes before the last slash; "." if there is none.
void path_folder(char folder[PATH_CAPACITY], const char *path);

// `name` as seen from `folder`: just `name` if that is absolute or the folder is "." or "".
// False if the result is too long.
bool path_join(char path[PATH_CAPACITY], const char *folder, const char *name);

// The absolute path with no link, "." or ".." in it. The file need not exist: the part that does is
// resolved and the rest is appended. False if there is no such path, as with a loop of links.
bool path_resolve(char resolved[PATH_CAPACITY], const char *path);

// Whether `path` is the folder or lies below it, once both are resolved.
bool path_is_inside(const char *path, const char *folder);

// The folder that holds the running program.
bool path_of_program_folder(char folder[PATH_CAPACITY]);
