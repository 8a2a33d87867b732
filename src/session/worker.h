// Performs one Run at a time on a thread of its own, so that the window never waits for a script,
// and remembers whether another has been asked for. A Worker is used from one thread, and {0} is an
// idle one. Times are in real seconds.
#pragma once

#include "session/run.h"

typedef struct Task Task;

typedef struct Worker {
    Task *task;       // NULL while it is idle.
    Task **abandoned; // Cancelled, and perhaps not yet at an end: an stb_ds array.
    bool asked;       // For a run, since the last one started.
} Worker;

void worker_ask(Worker *worker);

// Whether to start the run that was asked for. A quick one that is under way is worth finishing
// though it is out of date, since otherwise a slider that keeps moving would never show anything.
bool worker_is_due(const Worker *worker);

// Takes over what the run owns, and cancels any earlier one.
void worker_start(Worker *worker, const Run *run);

// The run if it has ended, or does so within `patience` of its start; else NULL. The worker still
// owns it.
const Run *worker_result(Worker *worker, double patience);

// The same, but it moves the run to the caller, and leaves the worker idle.
bool worker_take(Worker *worker, double patience, Run *run);

// Cancels the run if it has not ended, and discards it. This does not wait.
void worker_stop(Worker *worker);

// Stops, and forgets that it was asked.
void worker_withdraw(Worker *worker);

// Stops, and waits a moment for its threads. False if one is left running.
bool worker_free(Worker *worker);

// Whether a run has been asked for, or its result is yet to be taken.
bool worker_is_behind(const Worker *worker);

// Whether the run has gone on for long enough to be noticed.
bool worker_is_slow(const Worker *worker);
