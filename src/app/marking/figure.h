// The part of a feedback page that shows one failure: plots of what the camera did, and the take.
#pragma once

#include "check/checker.h"

// HTML; or NULL for a case that plays no time, and so has nothing to plot. Release it with free.
char *figure_of(const Evidence *evidence, const char *scene_path);
