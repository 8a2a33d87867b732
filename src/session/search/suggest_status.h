// What the panel shows of Suggest, as plain data.
#pragma once

#include "base/knob.h"
#include "check/score_rows.h"

enum { VARIED_LIMIT = 16 };

// An option that the user has chosen to search.
typedef struct VariedOption {
    char name[KNOB_NAME_CAPACITY]; // A knob's, which ".x", ".y" or ".z" may follow.
    int camera;                    // As in Knob.
    Range range;                   // Unused for a switch.
    char change[64];               // What the last search made of it, such as "0.1 → 0.05".
} VariedOption;

typedef struct SuggestStatus {
    VariedOption varied[VARIED_LIMIT];
    int varied_count;
    Weights weights;
    int kept_takes; // Scored along with the present one.
    bool searching;
    int tried;       // How many tunings so far.
    bool has_result; // For the present tuning; then these are its weighted scores.
    double before, after;
} SuggestStatus;
