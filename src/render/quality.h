// Chooses how finely a window draws while things change, so that a slow driver keeps up. It uses no
// GL and reads no clock. A zeroed QualityGovernor starts at full quality. Times are in seconds.
#pragma once

#include <stdbool.h>

enum { QUALITY_LEVELS = 4, QUALITY_FRAMES = 3 };

// Drawing may take this long, which leaves the script some time at 30 frames a second.
#define QUALITY_BUDGET 0.026

// Full quality returns once nothing has changed for this long.
#define QUALITY_REST 0.25

// Zero is full quality.
typedef struct Quality {
    bool hard_edges; // No samples, and no filter on shadows. Always set with `shrink`.
    double shrink; // The part of its width and height that a pane loses, and is stretched back by.
} Quality;

typedef struct QualityGovernor {
    int level;         // For frames that change; 0 is full quality.
    bool is_known;     // Enough frames have been measured to choose it.
    double cost;       // What a frame at that level is expected to take.
    double least_cost; // Of the `cost_count` latest frames at that level.
    int cost_count;
    double cost_before_fall;      // Of the level above, until this one has been measured; or 0.
    double gains[QUALITY_LEVELS]; // How many times quicker each level was than the one above; or 0.
    double hard_at;               // When the level above last would not have fitted.
    double rests_at;              // When full quality may return.
    bool in_motion, moved, hurried; // Of the last frame.
} QualityGovernor;

// Call it for each frame that is drawn. `moved` says whether the picture differs from the last.
Quality quality_choose(QualityGovernor *governor, double now, bool moved);

// In place of quality_choose, for the first frame after a reload that took `spent`. A driver that
// needs lower quality anyway gets as low a one as shows the reload in time.
Quality quality_hurry(QualityGovernor *governor, double spent);

// What a frame that moves would get.
Quality quality_in_motion(const QualityGovernor *governor);

// Reports how long the frame took to draw.
void quality_measure(QualityGovernor *governor, double now, double cost);

// Whether to draw again though nothing has changed: to measure a new scene, or because the picture
// on the screen is a coarse one.
bool quality_wants_frame(const QualityGovernor *governor, double now);
