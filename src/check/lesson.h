// Recognises a copy of a shipped lesson, and tells whether its test is still the shipped one. A
// lesson's test is the last paragraph of its file: the `expect`, and the helpers that only it uses.
#pragma once

#include "script/scene.h"

// Whether a scene is a lesson, by its file's name or its note's heading, whose test has been
// deleted, altered or left unreached. Layout and comments may change.
bool lesson_test_is_altered(const Scene *scene);

// What to report for such a lesson, as if it were a case that failed.
#define LESSON_TEST_NAME "The lesson's own test"
#define LESSON_TEST_ALTERED                                                                        \
    "it is missing or changed; copy it back from the end of the shipped lesson"
