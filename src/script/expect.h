// The `expect` cases that a file declares: a take, and what must be true after it. Declaring one
// runs nothing; the checker plays each on a fresh load, and then asks for its verdict.
#pragma once

#include "input/take.h"
#include "script/api/submit.h"
#include "script/scene.h"

// Owned by the scene that declared it.
typedef struct Expectation {
    char name[128];
    int line; // Of its call.
    Take take;
    double points;
    double seconds, rate; // As take_player_start takes them.
    Setting *settings;    // An stb_ds array.
    int check;            // In Lua's registry.
    bool reads_path;      // Its `check` has a parameter for the path.
    SubmitLink link;
} Expectation;

// What the active camera showed after one step.
typedef struct ShownPose {
    double time, aspect;
    View view;
    Angles angles;
} ShownPose;

enum { CASE_PATH_LIMIT = 50000 };

ShownPose shown_pose_of(Scene *scene);

// What playing a case's take left behind.
typedef struct PlayedCase {
    Scene *scene; // At the end.
    Camera start;
    ShownPose start_pose;
    ShownPose *path; // Of every step from the first frame on, if asked for: an stb_ds array.
} PlayedCase;

typedef struct Verdict {
    double share; // From 0 to 1. Only 1 passes.
    char seen[512];
} Verdict;

// The cases in the order of their calls; NULL past the last.
const Expectation *expect_at(const Scene *scene, int index);

// Calls the `check` of one of `judge`'s cases on the scene that has played its take. The two are
// the same scene, unless the case is from a marker's file; that has a Lua state of its own, which
// no submission can reach.
bool expect_judge(Scene *judge, int index, const PlayedCase *played, Verdict *verdict,
                  Error *error);

// Whether a case's `check` uses a local called `name`, which holds the function that the built-in
// library's module of that name returns.
bool expect_uses_library(Scene *scene, int index, const char *name);

// For scene_free.
void expect_binding_close(Scene *scene);
