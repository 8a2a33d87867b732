// What every sound camera does, whatever its style. Each test compares the camera with itself under
// two conditions, and never with how some other camera would move.
#pragma once

#include "base/text.h"
#include "check/probe.h"

enum { DETAIL_CAPACITY = 320 };

// False for a fault. Either way `detail` says in plain numbers what was seen. The prober must have
// made its survey, and the result means nothing if it has met an error or a bad pose.
typedef bool CameraTest(Prober *prober, char detail[DETAIL_CAPACITY]);

CameraTest test_frame_rate, test_mouse_look; // camera_tests_rate.c
CameraTest test_diagonals, test_focus;       // camera_tests_keys.c
CameraTest test_poles, test_roll;            // camera_tests_level.c

// A part of test_frame_rate, which leaves `detail` alone if it passes.
CameraTest test_fixed_share;

// Passes unless it meets a bad pose or an error, with input that is apt to divide by zero.
CameraTest test_extremes;

#define SAY(detail, ...) text_format(detail, DETAIL_CAPACITY, __VA_ARGS__)
