// Ranks among measurements.
#pragma once

#include <stddef.h>

// The least of the values that this share of them is within: 0.5 gives the median and 1 the
// greatest. It sorts them. There must be at least one, and `share` must be above 0.
double percentile(double *values, size_t count, double share);
