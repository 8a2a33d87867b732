// Converts seconds to POSIX's form of a time.
#pragma once

#include "math/scalar.h"

#include <time.h>

// Times beyond a few centuries, infinity included, are clamped.
static inline struct timespec timespec_from_seconds(double seconds) {
    double whole;
    double fraction = modf(clamp(seconds, 0, 1e10), &whole);
    return (struct timespec){.tv_sec = (time_t)whole, .tv_nsec = (long)(fraction * 1e9)};
}
