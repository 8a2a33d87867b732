// The shipped lessons, and a student's own copy of them. Lessons count from 1.
#pragma once

#include "base/error.h"

int course_length(void);

// Copies each of the course's files that the folder lacks, making the folder if need be, and says
// how many that was. It never changes a file that exists.
bool course_copy(const char *folder, int *copied, Error *error);

// Whether a folder holds a copy of any lesson.
bool course_is_in(const char *folder);

// Where a lesson is in a folder that course_copy has filled.
void course_lesson_path(char path[PATH_CAPACITY], const char *folder, int number);
