// Finds a low point of a costly, rough function on a grid, with no derivatives: an even scatter,
// then pattern searches from the home point and from the best of the scatter. It proposes points in
// batches, which the caller may cost in any order, and so is the same on any number of cores. A
// Minimizer owns its samples; set the first three fields, and leave the rest 0.
#pragma once

#include <stdbool.h>

enum { AXIS_LIMIT = 16, DESCENT_COUNT = 3 };

typedef struct GridPoint {
    int at[AXIS_LIMIT]; // An index along each axis; 0 along those that are not in use.
} GridPoint;

typedef struct CostSample {
    GridPoint point;
    double cost; // Infinite where the function fails.
} CostSample;

typedef struct Descent {
    int center; // An index into the samples.
    int stride; // In 64ths of an axis; 0 once it has ended.
} Descent;

typedef struct Minimizer {
    int axis_count;
    int sizes[AXIS_LIMIT];
    GridPoint home;

    CostSample *samples; // An stb_ds array, in which no point occurs twice. The first is `home`.
    int first_new;       // The batch is the samples from here on.
    int round;
    Descent descents[DESCENT_COUNT];
} Minimizer;

// Adds the next batch, whose costs the caller then fills in. False when the search is over.
bool minimizer_propose(Minimizer *minimizer);

// The index of the sample with the least cost; of equal ones, the earliest.
int minimizer_best(const Minimizer *minimizer);

// Forgets all samples, so that it can start again.
void minimizer_clear(Minimizer *minimizer);
