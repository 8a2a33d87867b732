// Tests a scene with no GL: its camera, and its own `expect` cases or a marker's.
#pragma once

#include "check/rubric.h"
#include "script/expect.h"

// The input that shows a failure, and what the camera did with it. It is only borrowed.
typedef struct Evidence {
    const Expectation *played; // Its take, time and settings.
    struct {
        double rate;     // 0 for the take's own.
        ShownPose *path; // An stb_ds array, which stops short if the scene fails.
    } runs[2];           // The second has no path unless the failure is a difference between rates.
} Evidence;

typedef struct Checker {
    SceneConfig scene;
    // Without a marker's file, the tests that the camera's traits waive are skipped too.
    Rubric rubric;
    bool wants_evidence;

    // Gets each result as it is made. `evidence` is NULL unless it is wanted, and of a failure.
    void (*report)(void *context, const CheckResult *result, const Evidence *evidence);
    void *context;
} Checker;

// The scene's config as it is tested: silent, and under the rubric's restrictions.
SceneConfig checker_scene_config(const Checker *checker);

// The process must have no other thread, since a scene that loads slowly is probed in copies of it.
void checker_run(const Checker *checker);
