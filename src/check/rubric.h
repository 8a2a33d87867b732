// What a class is marked on: the marker's file, loaded in a Lua state of its own, and what it
// declares. A Rubric owns that state and its arrays.
#pragma once

#include "check/camera_tests.h"
#include "check/check_result.h"
#include "script/api/marking.h"

typedef struct Rubric {
    Scene *marker; // NULL if each scene is tried on its own cases.
    Marking marking;
    Restrictions restrictions; // For the submissions.
    struct {
        bool left_out; // It is neither run nor reported.
        bool excused;  // It is reported as skipped, and is worth nothing.
        double points;
    } tests[CAMERA_TEST_COUNT];
} Rubric;

// A rubric starts as {0}, which runs every camera test for no points. This adds a marker's file,
// which may read the folders of `config`, and fails if that gives nothing to mark.
bool rubric_load(Rubric *rubric, const char *path, const SceneConfig *config, Error *error);

// Takes over a marker's file that is loaded, with the functions that it withholds.
void rubric_set_marker(Rubric *rubric, Scene *marker);

void rubric_free(Rubric *rubric);

// Fails if there is no camera test of that name.
bool rubric_excuse(Rubric *rubric, const char *test, Error *error);

// The results of a scene that never ran: one skipped for each of the rubric's tests and cases, in
// the order of reporting. An stb_ds array.
CheckResult *rubric_blank_results(const Rubric *rubric);
