// The result of a scene's `expect` cases, as plain data that the window can show.
#pragma once

typedef struct Exercise {
    enum { EXERCISE_NONE, EXERCISE_CHECKING, EXERCISE_UNSOLVED, EXERCISE_SOLVED } state;
    char failed_case[128]; // The name of the first case that fails.
    char reason[512];      // The first line of what that case saw, or of its error. May be empty.
} Exercise;
