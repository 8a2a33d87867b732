// Keeps one Run going in the background, and remembers whether a newer one has been asked for. A
// Worker owns its runs and is used from one thread; {0} is an idle one. Times are real seconds.
#pragma once

#include "session/runs/task.h"

typedef struct StartedRun {
    Run *run;
    Task *task;
    double since; // When it was started or, if it was cancelled, when that was.
} StartedRun;

typedef struct Worker {
    StartedRun current;    // {0} while the worker is idle.
    StartedRun *cancelled; // Those that have yet to end: an stb_ds array.
    bool asked;            // For a run, since the last one started.
} Worker;

void worker_ask(Worker *worker);

// Whether to start the run that was asked for. An outdated run may finish if it is quick, since
// otherwise a slider that keeps moving would never show anything.
bool worker_is_due(const Worker *worker);

// Cancels any earlier run, and starts a copy of the `size` bytes at `run`, whose contents it owns.
void worker_start(Worker *worker, const Run *run, size_t size);

// The run if it has ended, or does so within `patience` of its start; else NULL.
const Run *worker_result(Worker *worker, double patience);

// The same, but the caller must run_free it, and the worker is left idle.
Run *worker_take(Worker *worker, double patience);

// Cancels and discards the run, without waiting for it.
void worker_stop(Worker *worker);

// Stops, and forgets that it was asked.
void worker_withdraw(Worker *worker);

// Stops, and waits a moment for its runs. False if one is left going.
bool worker_free(Worker *worker);

// Whether a run has been asked for, or its result is yet to be taken.
bool worker_is_behind(const Worker *worker);

// A slow run has lasted long enough for the user to notice, and a quick one has not. Both are false
// with no run.
bool worker_is_slow(const Worker *worker);
bool worker_is_quick(const Worker *worker);
