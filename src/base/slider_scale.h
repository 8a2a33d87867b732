// How a slider's length maps to an option's values. What a slider gives ends up in the user's file,
// so it is always a round number: 0.35, never 0.3478261.
#pragma once

#include "base/option.h"

typedef struct SliderScale {
    double min, max;
    bool logarithmic;
    bool whole;
} SliderScale;

// The option's useful range, stretched to hold `declared`. If it has none, a range around that.
SliderScale scale_for(const Option *option, double declared);

// From 0 to 1 for a value within the scale.
double scale_fraction(SliderScale scale, double value);
double scale_value(SliderScale scale, double fraction);

// The number with the fewest digits among those within `tolerance` of that fraction.
double scale_roundest(SliderScale scale, double fraction, double tolerance);

// The smallest of 1, 2, 5, 10, 20... or 0.5, 0.2, 0.1... that is no less than a positive `size`.
double scale_round_step(double size);

// About four digits, for a narrow field or an axis. Returns `buffer`.
enum { SCALE_TEXT_CAPACITY = 24 };
char *scale_format(char buffer[SCALE_TEXT_CAPACITY], double value);
