// Keeps track of which lesson is open, and which lessons of its folder are solved. It marks the
// others in the background when one is opened, and writes nothing. {0} has no lesson open.
#pragma once

#include "session/live_scene.h"
#include "session/runs/worker.h"

typedef struct CourseMonitor {
    Worker worker;
    CourseProgress progress;
} CourseMonitor;

// The live scene has been loaded from its files, which are those of an `other_scene` or not.
void course_monitor_start(CourseMonitor *monitor, const LiveScene *live, bool other_scene);

// `verdict` is that of the open scene. True if the progress has changed.
bool course_monitor_advance(CourseMonitor *monitor, const Exercise *verdict);
