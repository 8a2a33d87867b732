// One result of checking a scene. A Finding is plain bytes, so that it can cross a pipe from the
// process that ran the scene.
#pragma once

#include <stdbool.h>

typedef enum FindingKind {
    FINDING_CAMERA,
    FINDING_EXPECT,
    FINDING_ERROR,  // The scene did not run to the end of the tests.
    FINDING_MODULE, // Not a result: `detail` is the path of another file that the scene loaded.
} FindingKind;

// A skipped test neither fails its scene nor counts as passed.
typedef enum Outcome { OUTCOME_FAILED, OUTCOME_PASSED, OUTCOME_SKIPPED } Outcome;

typedef struct Finding {
    FindingKind kind;
    Outcome outcome;
    char name[128];
    char detail[1024];
    double score, points; // What it earned, and what it is worth.
} Finding;
