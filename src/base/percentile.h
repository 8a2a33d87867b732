// Percentiles of measurements.
#pragma once

#include <stddef.h>

// The nearest-rank percentile: a `share` of 0.5 gives the median, and 1 the maximum. It sorts the
// values. There must be at least one, and `share` must be above 0.
double percentile(double *values, size_t count, double share);
