// Scores many tunings of one scene on the same takes, on every core. The caller's thread does its
// share a frame at a time, so with no other threads the work can still be resumed. Trials own
// their array and its tunings, and must not be moved between trials_start and their end.
#pragma once

#include "check/score.h"
#include "session/runs/load_run.h"
#include "session/search/variable.h"
#include "system/thread.h"

// What every trial has in common. It is borrowed.
typedef struct TrialSetup {
    const Run *run; // Has the scene's files, and may be cancelled.
    Take *takes;    // Both are stb_ds arrays.
    Variable *variables;
    FrameTiming timing;
    Viewport viewport; // For a take with no size of its own.
} TrialSetup;

// One tuning on one take.
typedef struct Trial {
    Tuning tuning;
    int take;
    bool skips_draw;
    Error *error; // Why it failed, on the heap; else NULL.
    Score score;
    double seconds; // That the jolt is a mean over.
    uint64_t motion_hash;
} Trial;

typedef struct Trials {
    const TrialSetup *setup;
    Trial *list; // An stb_ds array, in which a tuning has one trial for each take in turn.
    atomic_int next;
    Thread *helpers;
    int helper_count;
    struct TrialRun *own; // The caller's trial, while one is under way.
} Trials;

// What a tuning did on all the takes: the total of the time hidden, the worst lag, turn and time to
// settle, and the jolt over their whole length.
typedef struct TuningResult {
    Score score;
    const Error *error; // Of the first trial to fail, until trials_clear; else NULL.
    uint64_t motion_hash;
} TuningResult;

void trials_add(Trials *trials, const TrialSetup *setup, const Tuning *tuning, bool skips_draw);
void trials_start(Trials *trials);

// Loads a scene or plays a frame. False once every trial has ended or the run is cancelled.
bool trials_advance(Trials *trials);

// Of the nth tuning that was added, from 0.
TuningResult trials_result(const Trials *trials, int index);

// Stops any that are under way, and leaves the list empty.
void trials_clear(Trials *trials);
