// A score as plain data, for the panel, which may not see how it is measured.
#pragma once

#include "base/option.h"

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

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

typedef struct ScoreRow {
    const char *key; // In JSON and in flags.
    const char *name, *unit, *help;
    size_t offset;
    int decimals;
    // In the weighted score, a row counts as (value / reference) ^ power. Lag and settling are
    // squared: a little of them is harmless, and is what lowers the jolt.
    double reference, power;
} ScoreRow;

enum { SCORE_ROW_COUNT = 5 };

static const ScoreRow score_rows[SCORE_ROW_COUNT] = {
    {"target_hidden", "target hidden", "s",
     "Time with the target behind a solid or out of the picture.", offsetof(Score, hidden_seconds),
     2, 0.25, 1},
    {"worst_lag", "worst lag", "m", "The farthest that the camera's aim trailed the target.",
     offsetof(Score, worst_lag), 2, 1, 2},
    {"peak_turn", "peak turn", "°/s", "The fastest that the view turned.",
     offsetof(Score, peak_turn_rate), 0, 180, 1},
    {"time_to_settle", "time to settle", "s",
     "The longest that the camera went on moving after the input stopped. With >, the take ended "
     "first.",
     offsetof(Score, settle_seconds), 2, 2, 2},
    {"jolt", "jolt", "m/s²",
     "How abruptly the view's motion changed: its root mean square acceleration.",
     offsetof(Score, jolt), 1, 3, 1},
};

static inline double score_value(const Score *score, const ScoreRow *row) {
    return *(const double *)((const char *)score + row->offset);
}

// Whether the take ended before the row's figure was complete.
static inline bool score_is_lower_bound(const Score *score, const ScoreRow *row) {
    return row->offset == offsetof(Score, settle_seconds) && !score->settled;
}

// How much each row matters; 1 is the default, and 0 leaves the row out.
typedef struct Weights {
    double of[SCORE_ROW_COUNT];
} Weights;

#define EQUAL_WEIGHTS ((Weights){{1, 1, 1, 1, 1}})
#define WEIGHT_RANGE ((Range){0, 1000})

static inline double score_weighted(const Score *score, const Weights *weights) {
    double sum = 0;
    for (int i = 0; i < SCORE_ROW_COUNT; i++) {
        const ScoreRow *row = &score_rows[i];
        sum += weights->of[i] * pow(score_value(score, row) / row->reference, row->power);
    }
    return sum;
}
