// Tests a scene with no GL: its camera, and its own `expect` cases or a teacher's.
#pragma once

#include "check/camera_tests.h"

typedef enum FindingKind {
    FINDING_CAMERA,
    FINDING_EXPECT,
    FINDING_ERROR,  // The scene did not run to the end of the tests.
    FINDING_MODULE, // Not a result: `detail` is the path of another file that the scene loaded.
} FindingKind;

// A skipped test neither fails its scene nor counts as passed.
typedef enum Outcome { OUTCOME_FAILED, OUTCOME_PASSED, OUTCOME_SKIPPED } Outcome;

enum { CAMERA_TEST_COUNT = 7 };

// Plain bytes, so that it can cross a pipe from the process that ran the scene.
typedef struct Finding {
    FindingKind kind;
    Outcome outcome;
    char name[128];
    char detail[1024];
} Finding;

typedef struct Checker {
    SceneConfig scene;
    const char *teacher; // The path of a file of `expect` cases to try instead, or NULL.
    // The camera tests to skip. Without a teacher, so are those that the camera's traits waive.
    bool excused[CAMERA_TEST_COUNT];

    // Gets each finding as it is made.
    void (*report)(void *context, const Finding *finding);
    void *context;
} Checker;

// The process must have no other thread, since a scene that loads slowly is probed in copies of it.
void checker_run(const Checker *checker);

// Marks the camera test of that name as excused. Fails if there is none.
bool checker_excuse(Checker *checker, const char *name, Error *error);

// Checks that the teacher's file loads and has a case.
bool checker_try_teacher(const Checker *checker, Error *error);
