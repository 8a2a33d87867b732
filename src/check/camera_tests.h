// The tests that every camera should pass, whatever its style. Each compares the camera with itself
// under two conditions. To add one, declare it here and give it a row in camera_tests.c.
#pragma once

#include "base/text.h"
#include "check/controls.h"

enum { DETAIL_CAPACITY = 320, CAMERA_TEST_COUNT = 7, POSE_TEST = CAMERA_TEST_COUNT - 1 };

// Returns whether the camera passes, and describes what was seen in `detail`. It needs
// probe_find_controls to have run. The result means nothing if the prober ends with `failed` or
// `bad_pose` set.
typedef bool CameraTest(Prober *prober, char detail[DETAIL_CAPACITY]);

CameraTest test_frame_rate, test_mouse_look; // camera_tests_rate.c
CameraTest test_diagonals, test_focus;       // camera_tests_keys.c
CameraTest test_poles, test_roll;            // camera_tests_level.c

// Called by test_frame_rate. It leaves `detail` alone if it passes.
CameraTest test_fixed_share;

// Tries input that is apt to divide by zero. Its faults show as a bad pose or an error.
CameraTest test_pose;

typedef struct CameraTestRow {
    const char *name;
    CameraTest *run;
    Trait waived_by;
    unsigned tries;      // The TestedControls that a camera must obey, or a pass means nothing.
    bool compares_rates; // Its failures are differences between frame rates.
} CameraTestRow;

extern const CameraTestRow camera_tests[CAMERA_TEST_COUNT];

// The index of the test with that name, or -1.
int camera_test_find(const char *name, Error *error);

#define SET_DETAIL(detail, ...) text_format(detail, DETAIL_CAPACITY, __VA_ARGS__)
