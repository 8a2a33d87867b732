// Recognises a copy of a shipped lesson, by its note's heading or else its file's name, and says
// how it is marked. A lesson submits its answer to a marker's file that is built into the program
// (scripts/course), and that runs in a Lua state of its own. A copy of the first edition, from
// Vantage 0.1.0, ends with its own test, which must still be the shipped one.
#pragma once

#include "base/embedded.h"
#include "check/rubric.h"

// The shipped lesson with a number, which counts from 1; NULL past the last.
const EmbeddedFile *lesson_file(int number);

// The number of the lesson that a scene is a copy of, or 0.
int lesson_number(const Scene *scene);

// Whether the text of a lesson's copy ends with a test of its own, and submits nothing.
bool lesson_is_first_edition(const char *source, size_t size);

// Loads the marker's file of a lesson that submits its answer. For any other scene the rubric has
// no `marker`. Release it with rubric_free.
Rubric lesson_rubric(Scene *scene);

// For a scene with no such file: whether it is a lesson whose own test has been deleted, altered,
// left unreached or given another `agree`. Layout and comments may change.
bool lesson_test_is_altered(Scene *scene);

// What to report for such a lesson, as if it were a case that failed.
#define LESSON_TEST_NAME "The lesson's own test"
#define LESSON_TEST_ALTERED                                                                        \
    "it is missing or changed; copy it back from the end of the shipped lesson"
