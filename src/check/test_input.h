// Synthetic input for a camera test, starting at time 0. Unlike a take's, its mouse movement is
// spread evenly over frames of any length, as a hand's is. A TestInput is a plain value.
#pragma once

#include "input/take.h"

enum { TEST_INPUT_KEY_COUNT = 3, TEST_INPUT_TEXT_CAPACITY = 96 };

typedef struct TestInput {
    double seconds;                 // How long it lasts.
    Key keys[TEST_INPUT_KEY_COUNT]; // Held throughout. Any may be KEY_NONE, or a mouse button.
    Axis axis;
    double tilt; // Of that axis.
    Pixels drag; // How far the mouse goes in all.
    int circles; // If not 0, the drag's length is spent on this many circles.
    int notches; // Of the wheel, one in each step.
    bool blur;   // It ends with a loss of focus, and not by letting go.
} TestInput;

// Fills `input` for step number `step`, which starts at `time`. The first is 0.
void test_input_play(const TestInput *test_input, Input *input, int step, double time, double dt);

// The same input as a take of steps at that rate. Release it with take_free.
Take test_input_take(const TestInput *test_input, double rate, double seconds);

// Such as "holding w and shift".
const char *test_input_describe(const TestInput *test_input, char text[TEST_INPUT_TEXT_CAPACITY]);
