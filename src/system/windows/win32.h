// Windows' own header, conversions to and from its paths and times, and starting programs.
#pragma once

#include "base/error.h"
#include "math/scalar.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

// An absolute path as Windows reads it, with the prefix \\?\ that lifts its limit on length, or
// \\.\ for a device. It is empty, which every call refuses, if the path is too long or not UTF-8.
typedef struct WidePath {
    wchar_t text[PATH_CAPACITY + 8];
} WidePath;

WidePath wide_path(const char *path);
bool wide_path_is_device(const WidePath *path);

// Writes UTF-8 with slashes and no prefix.
bool narrow_path(char path[PATH_CAPACITY], const wchar_t *wide);

// Opens a file or folder just to ask about it, following links.
HANDLE open_for_metadata(const WidePath *path);

// One of these is given. With no `output`, what the program prints goes to our standard error.
typedef struct Streams {
    HANDLE input, output;
} Streams;

// Looks for a program on PATH, unless its name has a folder.
bool spawn_find(char path[PATH_CAPACITY], const char *name, Error *error);

// Returns the process, or NULL. `words` end with NULL. With no streams it has a console of its own.
HANDLE spawn_start(const char *path, const char *const *words, const Streams *streams,
                   Error *error);

// Fails with the last Windows error as the reason why a program cannot start.
bool spawn_fail(const char *name, Error *error);

// Rounds up, so that a wait never ends early, and stays short of INFINITE.
static inline DWORD milliseconds_from_seconds(double seconds) {
    return (DWORD)ceil(clamp(seconds * 1000, 0, INFINITE - 1.0));
}
