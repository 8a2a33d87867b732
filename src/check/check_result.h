// One result of checking a scene. A CheckResult is plain bytes, so that it can cross a pipe from
// the process that ran the scene.
#pragma once

#include <stdbool.h>

typedef enum CheckKind {
    CHECK_CAMERA,
    CHECK_EXPECT,
    CHECK_ERROR,  // The scene did not run to the end of the tests.
    CHECK_MODULE, // Not a test: `detail` is the path of another file that the scene loaded.
} CheckKind;

// A skipped test neither fails its scene nor counts as passed.
typedef enum Outcome { OUTCOME_FAILED, OUTCOME_PASSED, OUTCOME_SKIPPED } Outcome;

typedef struct CheckResult {
    CheckKind kind;
    Outcome outcome;
    char name[128];
    char detail[1024];
    double score, points; // What it earned, and what it is worth.
} CheckResult;
