// Writes tuned values into the live scene's file, in the background, because write-back loads the
// scene several times to confirm its edit. The outcome becomes a notice.
#pragma once

#include "session/live_scene.h"
#include "session/runs/worker.h"

// Starts to save the unsaved values or, with `start_pose`, the camera's pose. A save is never
// cancelled, so this is refused while the worker has another.
void save_run_start(Worker *worker, const LiveScene *live, bool start_pose);

// Takes in a save that ends within `patience` seconds of its start, and drops the values that it
// wrote from their tuning. True if there was one.
bool save_run_collect(Worker *worker, const LiveScene *live, double patience);
