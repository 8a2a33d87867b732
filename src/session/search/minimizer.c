#include "session/search/minimizer.h"

#include "base/memory.h"
#include "math/scalar.h"

// Strides are as in Descent. Only the leading descent goes on below the coarse one.
enum { STRIDES_PER_AXIS = 64, FIRST_STRIDE = 16, COARSE_STRIDE = 4 };
enum { LEAST_SCATTER = 64, SCATTER_PER_AXIS = 16, ROUND_LIMIT = 100 };

// The index of the point's sample, which is added if it is new.
static int sample_at(Minimizer *minimizer, GridPoint point) {
    for (int i = 0; i < arrlen(minimizer->samples); i++)
        if (memcmp(&minimizer->samples[i].point, &point, sizeof point) == 0) return i;
    arrput(minimizer->samples, ((CostSample){point, INFINITY}));
    return (int)arrlen(minimizer->samples) - 1;
}

// One coordinate, from 0 to 1, of the nth point of the Halton sequence.
static double halton(int n, int axis) {
    static const int bases[AXIS_LIMIT] = {2,  3,  5,  7,  11, 13, 17, 19,
                                          23, 29, 31, 37, 41, 43, 47, 53};
    double sum = 0, share = 1;
    for (int base = bases[axis]; n > 0; n /= base) {
        share /= base;
        sum += share * (n % base);
    }
    return sum;
}

static void scatter(Minimizer *minimizer) {
    sample_at(minimizer, minimizer->home);
    int count = max_int(LEAST_SCATTER, SCATTER_PER_AXIS * minimizer->axis_count);
    for (int n = 1; n <= count; n++) {
        GridPoint point = {0};
        for (int axis = 0; axis < minimizer->axis_count; axis++)
            point.at[axis] = (int)(halton(n, axis) * minimizer->sizes[axis]);
        sample_at(minimizer, point);
    }
}

static double cost_of(const Minimizer *minimizer, int sample) {
    return minimizer->samples[sample].cost;
}

// The first descent starts at `home`, and each other at the best sample that none has taken.
static void start_descents(Minimizer *minimizer) {
    Descent *descents = minimizer->descents;
    for (int i = 0; i < DESCENT_COUNT; i++) {
        int best = 0;
        for (int sample = 1; i > 0 && sample < arrlen(minimizer->samples); sample++) {
            bool is_free = true;
            for (int k = 0; k < i; k++) is_free &= descents[k].center != sample;
            if (is_free && (best == 0 || cost_of(minimizer, sample) < cost_of(minimizer, best)))
                best = sample;
        }
        descents[i] = (Descent){best, FIRST_STRIDE};
    }
}

static GridPoint moved(const Minimizer *minimizer, GridPoint point, int axis, int stride) {
    int size = minimizer->sizes[axis], steps = stride * size / STRIDES_PER_AXIS;
    if (steps == 0) steps = stride > 0 ? 1 : -1;
    point.at[axis] = (int)clamp(point.at[axis] + steps, 0, size - 1);
    return point;
}

static void consider(Minimizer *minimizer, GridPoint point, int *best) {
    int sample = sample_at(minimizer, point);
    if (cost_of(minimizer, sample) < cost_of(minimizer, *best)) *best = sample;
}

// Looks both ways along each axis, and at that axis's home. Once those have costs, it also tries
// all their gains at once; and before it gives up on a stride, the diagonals of pairs of axes,
// which follow a valley that no single axis does. Returns the best sample.
static int poll(Minimizer *minimizer, Descent descent) {
    int count = minimizer->axis_count, best = descent.center;
    ptrdiff_t known = arrlen(minimizer->samples);
    GridPoint center = minimizer->samples[descent.center].point, combined = center;
    for (int axis = 0; axis < count; axis++) {
        int best_here = descent.center;
        GridPoint homeward = center;
        homeward.at[axis] = minimizer->home.at[axis];
        consider(minimizer, homeward, &best_here);
        consider(minimizer, moved(minimizer, center, axis, descent.stride), &best_here);
        consider(minimizer, moved(minimizer, center, axis, -descent.stride), &best_here);
        combined.at[axis] = minimizer->samples[best_here].point.at[axis];
        consider(minimizer, minimizer->samples[best_here].point, &best);
    }
    if (arrlen(minimizer->samples) > known) return best;
    consider(minimizer, combined, &best);
    if (best != descent.center || descent.stride >= COARSE_STRIDE) return best;
    for (int first = 0; first < count; first++) {
        for (int second = first + 1; second < count; second++) {
            for (int corner = 0; corner < 4; corner++) {
                int across = corner & 1 ? descent.stride : -descent.stride;
                int along = corner & 2 ? descent.stride : -descent.stride;
                GridPoint side = moved(minimizer, center, first, across);
                consider(minimizer, moved(minimizer, side, second, along), &best);
            }
        }
    }
    return best;
}

// Goes on until it needs the cost of a new point, or ends.
static void descend(Minimizer *minimizer, Descent *descent, bool leads) {
    while (descent->stride >= (leads ? 1 : COARSE_STRIDE)) {
        ptrdiff_t known = arrlen(minimizer->samples);
        int best = poll(minimizer, *descent);
        if (arrlen(minimizer->samples) > known) return;
        if (best == descent->center) descent->stride /= 2;
        descent->center = best;
    }
}

static bool has_batch(const Minimizer *minimizer) {
    return arrlen(minimizer->samples) > minimizer->first_new;
}

bool minimizer_propose(Minimizer *minimizer) {
    minimizer->first_new = (int)arrlen(minimizer->samples);
    int round = minimizer->round++;
    if (round == 0) {
        scatter(minimizer);
        return true;
    }
    if (round > ROUND_LIMIT) return false;
    if (round == 1) start_descents(minimizer);
    for (int i = 0; i < DESCENT_COUNT; i++) descend(minimizer, &minimizer->descents[i], false);
    if (has_batch(minimizer)) return true;

    Descent *leader = &minimizer->descents[0];
    int best = minimizer_best(minimizer);
    if (leader->center != best) *leader = (Descent){best, COARSE_STRIDE / 2};
    descend(minimizer, leader, true);
    return has_batch(minimizer);
}

int minimizer_best(const Minimizer *minimizer) {
    int best = 0;
    for (int i = 1; i < arrlen(minimizer->samples); i++)
        if (cost_of(minimizer, i) < cost_of(minimizer, best)) best = i;
    return best;
}

void minimizer_clear(Minimizer *minimizer) {
    arrfree(minimizer->samples);
    minimizer->round = minimizer->first_new = 0;
}
