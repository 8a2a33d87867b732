// What every sound camera does, whatever its style. Each test compares the camera with itself under
// two conditions, and never with how some other camera would move.
#pragma once

#include "lab/probe.h"

enum { DETAIL_CAPACITY = 320 };

typedef struct CameraTest {
    const char *name;
    // False for a fault. Either way `detail` says in plain numbers what was seen. The result means
    // nothing if the prober has met an error or a bad pose.
    bool (*run)(Prober *prober, char detail[DETAIL_CAPACITY]);
} CameraTest;

enum { CAMERA_TEST_COUNT = 6 };

// The prober must have run a probe, to know which keys the camera uses.
extern const CameraTest camera_tests[CAMERA_TEST_COUNT];
