// Performs one Run at a time on a thread of its own, so that the window never waits for a script. A
// Worker is used from one thread, and {0} is an idle one. Times are in real seconds.
#pragma once

#include "lab/run.h"

typedef struct Task Task;

typedef struct Worker {
    Task *task;       // NULL while it is idle.
    Task **abandoned; // Cancelled, and perhaps not yet at an end: an stb_ds array.
} Worker;

// Takes over what the run owns, and cancels any earlier one.
void worker_start(Worker *worker, const Run *run);

// The run if it has ended, or does so within `patience`; else NULL. It holds until worker_stop.
Run *worker_result(Worker *worker, double patience);

// Cancels the run if it has not ended, and discards it. This does not wait.
void worker_stop(Worker *worker);

// Stops, and waits for every thread.
void worker_free(Worker *worker);

bool worker_is_busy(const Worker *worker);

// Whether the run has lasted long enough to be noticed. A quick run is worth finishing even when it
// is out of date, since otherwise a slider that keeps moving would never show anything.
bool worker_is_slow(const Worker *worker);
