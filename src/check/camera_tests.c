#include "check/camera_tests.h"

const CameraTestRow camera_tests[CAMERA_TEST_COUNT] = {
    {"frame rate", test_frame_rate, .tries = CONTROL_TRAVEL, .compares_rates = true},
    {"diagonals", test_diagonals, .tries = CONTROL_AHEAD | CONTROL_SIDEWAYS},
    {"mouse look", test_mouse_look, .tries = CONTROL_DRAG_ACROSS, .compares_rates = true},
    {"poles", test_poles, TRAIT_ROLLS, .tries = CONTROL_DRAG_DOWN},
    {"roll", test_roll, TRAIT_ROLLS, .tries = CONTROL_DRAG_ACROSS | CONTROL_DRAG_DOWN},
    {"focus", test_focus, TRAIT_COASTS, .tries = CONTROL_AHEAD},
    {"pose", test_pose, .tries = CONTROL_TRAVEL},
};

int camera_test_find(const char *name, Error *error) {
    char names[128] = "";
    for (int i = 0; i < CAMERA_TEST_COUNT; i++) {
        if (text_equal_any_case(name, camera_tests[i].name)) return i;
        text_append(names, sizeof names, "%s'%s'", i ? ", " : "", camera_tests[i].name);
    }
    error_set(error, "there is no camera test '%s': they are %s", name, names);
    return -1;
}
