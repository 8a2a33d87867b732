// The run that searches some variables for a better weighted score on some takes. Its result
// depends only on what it is given, and is never worse than the tuning that it starts from.
#pragma once

#include "session/search/minimizer.h"
#include "session/search/trials.h"

typedef enum SearchPhase {
    SEARCH_NEW,
    SEARCH_SCORING_OWN,
    SEARCH_EXPLORING,
    SEARCH_CONFIRMING, // Scores the best tuning again, with `draw`.
} SearchPhase;

typedef struct SearchRun {
    Run run;          // Its snapshot has the user's own tuning.
    TrialSetup setup; // The run owns its arrays, which hold a take at least.
    Weights weights;

    SearchPhase phase;
    Minimizer minimizer;
    Trials trials;
    bool skips_draw;  // `draw` seems not to affect the score.
    atomic_int tried; // How many tunings so far. Any thread may read it.

    // The results, unless it was cancelled.
    bool failed; // The scene fails with the user's own values, as `error` says.
    Error error;
    Score before, after;
    Tuning tuning; // The user's own, with the suggested values.
} SearchRun;

// It takes over what `run` and `setup` own. There may be from 0 to AXIS_LIMIT variables.
SearchRun search_run_make(Run run, TrialSetup setup, Weights weights);

// Whether the search has given that variable a new value.
bool search_changed(const SearchRun *search, const Variable *variable);
