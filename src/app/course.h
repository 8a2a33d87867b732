// The shipped lessons, and a student's own copy of them. Lessons count from 1.
#pragma once

#include "base/error.h"

int course_length(void);

// Copies each lesson that the folder lacks, making the folder if need be, and says how many that
// was. It adds the editor's files likewise, and never changes a file that exists.
bool course_copy(const char *folder, int *copied, Error *error);

// Whether a folder holds a copy of any lesson.
bool course_is_in(const char *folder);

// Whether a folder holds any lesson of the first edition, which this one must not be mixed with.
bool course_is_first_edition(const char *folder);

// Of the lessons that the student has changed, the one saved last; 1 if there is none.
int course_latest_lesson(const char *folder);

// Where a lesson is in a folder. False if that name is too long.
bool course_lesson_path(char path[PATH_CAPACITY], const char *folder, int number);
