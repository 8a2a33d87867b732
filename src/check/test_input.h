// Something that the checker does with the controls, from time 0. Unlike a take it is spread evenly
// over whatever frames there are, as a hand's movement is. A TestInput is a plain value.
#pragma once

#include "input/input.h"

enum { STIMULUS_KEY_COUNT = 3, STIMULUS_TEXT_CAPACITY = 96 };

typedef struct TestInput {
    double seconds;               // How long it lasts.
    Key keys[STIMULUS_KEY_COUNT]; // Held throughout. Any may be KEY_NONE, or a mouse button.
    Axis axis;
    double tilt; // Of that axis.
    Pixels drag; // How far the mouse goes in all.
    int circles; // If not 0, it goes that far round so many circles, and ends where it began.
    int notches; // Of the wheel, one in each step.
    bool blur;   // It ends with a loss of focus, and not by letting go.
} TestInput;

// Begins step number `step`, from 0, which starts at `time`.
void test_input_play(const TestInput *test_input, Input *input, int step, double time, double dt);

// Such as "holding w and shift".
const char *test_input_describe(const TestInput *test_input, char text[STIMULUS_TEXT_CAPACITY]);
