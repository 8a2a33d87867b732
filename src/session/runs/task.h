// Drives one Run to its end. task.c is the only file that decides how: it gives the run a thread,
// and where there is none to be had, advances it in each task_wait, by one whole step at least. A
// Task borrows its run, and is used from one thread. Deadlines are clock_now times.
#pragma once

#include "session/runs/run.h"

typedef struct Task Task;

// Until the task has ended, nothing but `run->cancel` may be touched.
Task *task_start(Run *run);

// Lets the run go on until it ends or the deadline passes. True if it has ended.
bool task_wait(Task *task, double deadline);

bool task_has_ended(Task *task);

// Only once it has ended.
void task_free(Task *task);
