// POSIX's glob, with wildcards in a pattern's last name only.
#pragma once

#include <stddef.h>

enum { GLOB_APPEND = 1 };

typedef struct {
    size_t gl_pathc;
    char **gl_pathv;
} glob_t;

int glob(const char *pattern, int flags, const void *unused, glob_t *found);
void globfree(glob_t *found);
