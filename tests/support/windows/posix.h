// Included ahead of every test in the Windows build. It supplies the POSIX calls that Windows has
// under another name, and makes a test case that needs one of the others skip itself.
#pragma once

#include "support/testing.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

__attribute__((constructor)) static void write_no_carriage_returns(void) {
    _fmode = _O_BINARY;
}

static inline int skip_this_case(int unused, ...) {
    skip();
    return unused;
}

#define link(...) skip_this_case(0, __VA_ARGS__)
#define lstat(...) skip_this_case(0, __VA_ARGS__)
#define mkfifo(...) skip_this_case(0, __VA_ARGS__)
#define symlink(...) skip_this_case(0, __VA_ARGS__)
#define system(...) skip_this_case(0, __VA_ARGS__)
#define utimensat(...) skip_this_case(0, __VA_ARGS__)
#define S_ISLNK(mode) 0

// MinGW locks a stream by a number that Wine uses for another lock, so holding one can deadlock.
#define flockfile(stream) skip_this_case(0, stream)
#define funlockfile(stream) skip_this_case(0, stream)

#define mkdir(path, mode) mkdir(path)
#define setenv(name, value, overwrite) _putenv_s(name, value)
#define unsetenv(name) _putenv_s(name, "")

#define rename rename_replacing
int rename_replacing(const char *from, const char *to);
char *mkdtemp(char *pattern);
char *strndup(const char *text, size_t limit);
void *memrchr(const void *bytes, int byte, size_t size);
void *memmem(const void *bytes, size_t size, const void *part, size_t part_size);
