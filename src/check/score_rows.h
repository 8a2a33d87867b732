// A score as plain data, for the panel, which may not see how it is measured.
#pragma once

#include <stdbool.h>

// How well a camera followed its target over a take. Less is better in each.
typedef struct Score {
    bool valid;            // There is a take, and the camera follows something.
    double hidden_seconds; // With the target behind a solid or out of the picture.
    double worst_lag;      // Metres.
    double peak_turn_rate; // Degrees a second.
    double settle_seconds; // The longest that the camera went on moving after the input stopped.
    bool settled;          // False if the take ended first, so that the figure is a lower bound.
    double jolt;           // The view's root mean square acceleration, in m/s².
} Score;
