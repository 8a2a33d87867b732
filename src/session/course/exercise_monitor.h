// Keeps the verdict on the live scene's `expect` cases, which it plays in the background after each
// load. {0} has no exercise.
#pragma once

#include "session/live_scene.h"
#include "session/runs/worker.h"

typedef struct ExerciseMonitor {
    Worker worker;
    Exercise verdict;
} ExerciseMonitor;

// The live scene has been loaded from its files, which are those of an `other_scene` or not.
void exercise_monitor_start(ExerciseMonitor *monitor, const LiveScene *live, bool other_scene);

// True if the verdict has changed.
bool exercise_monitor_advance(ExerciseMonitor *monitor);
