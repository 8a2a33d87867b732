#include "base/percentile.h"

#include <math.h>
#include <stdlib.h>

static int compare(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

double percentile(double *values, size_t count, double share) {
    qsort(values, count, sizeof *values, compare);
    return values[(size_t)ceil(share * (double)count) - 1];
}
