// The result of a scene's `expect` cases, as plain data that the window can show.
#pragma once

#include "base/error.h"

#include <stdint.h>

typedef struct Exercise {
    enum { EXERCISE_NONE, EXERCISE_CHECKING, EXERCISE_UNSOLVED, EXERCISE_SOLVED } state;
    char failed_case[128]; // The name of the first case that fails.
    char reason[512];      // The first line of what that case saw, or of its error. May be empty.
} Exercise;

typedef struct CourseProgress {
    int lesson;                 // The number of the lesson that is open, or 0.
    char folder[PATH_CAPACITY]; // That of the lesson that was open last; empty before any.
    uint64_t solved;            // A bit for the number of each solved lesson in that folder.
} CourseProgress;
