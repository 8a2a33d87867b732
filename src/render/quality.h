// Chooses how finely a window draws while things move, so that a slow driver keeps up. It uses no
// GL and reads no clock. A zeroed QualityGovernor starts at full quality. Times are in seconds.
#pragma once

#include <stdbool.h>

enum { QUALITY_LEVELS = 4, QUALITY_FRAMES = 7 };

// Drawing may take this long, which leaves the script some time at 30 frames a second.
#define QUALITY_BUDGET 0.028

// Full quality returns once nothing has moved for this long.
#define QUALITY_REST 0.25

// Zero is full quality.
typedef struct Quality {
    bool no_samples; // Always set with `shrink`.
    double
        shrink; // The part of its width and height that a pane loses, before it is stretched back.
} Quality;

typedef struct QualityGovernor {
    int level;                    // For frames in motion; 0 is full quality.
    double costs[QUALITY_FRAMES]; // Of the latest frames at that level.
    int cost_count;
    double cost_before_fall;      // Of the level above, until this one has been measured; or 0.
    double gains[QUALITY_LEVELS]; // How many times quicker each level was than the one above.
    double hard_at;               // When the level above last would not have fitted.
    double moves_until;           // A change before this moment is motion.
    bool in_motion, moved;        // Of the last frame.
} QualityGovernor;

// Call it for each frame that is drawn. `moved` says whether the picture differs from the last.
// One change after a rest, such as a save, is not motion.
Quality quality_choose(QualityGovernor *governor, double now, bool moved);

// Reports how long that frame took to draw.
void quality_measure(QualityGovernor *governor, double now, double cost);

// Whether the picture on the screen is a coarse one, and should be drawn again in full.
bool quality_wants_frame(const QualityGovernor *governor, double now);
