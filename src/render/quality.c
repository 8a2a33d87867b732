#include "render/quality.h"

#include "base/percentile.h"

#include <math.h>

// The level above is taken once its predicted cost has stayed under this part of the budget for
// this many seconds. The margin keeps the levels from alternating.
#define RISE_SHARE 0.7
#define RISE_SECONDS 2.0

// Shadows stay at every level, since their coming and going would show far more than softness.
static const Quality levels[QUALITY_LEVELS] = {{false, 0}, {true, 0}, {true, 0.3}, {true, 0.5}};

Quality quality_choose(QualityGovernor *governor, double now, bool moved) {
    governor->in_motion = now < governor->moves_until && (moved || governor->in_motion);
    governor->moved = moved;
    return levels[governor->in_motion ? governor->level : 0];
}

// `cost` is a median, so that one slow frame, such as one that compiles a shader, changes nothing.
static void adjust_level(QualityGovernor *governor, double now, double cost) {
    double *gain = &governor->gains[governor->level];
    if (governor->cost_before_fall > 0) *gain = fmax(governor->cost_before_fall / cost, 1);
    governor->cost_before_fall = 0;
    bool is_easy = governor->level > 0 && cost * *gain < RISE_SHARE * QUALITY_BUDGET;
    if (!is_easy) governor->hard_at = now;
    if (cost > QUALITY_BUDGET && governor->level < QUALITY_LEVELS - 1) {
        governor->level++;
        governor->cost_before_fall = cost;
    } else if (now - governor->hard_at >= RISE_SECONDS) {
        governor->level--;
        governor->hard_at = now;
    }
}

void quality_measure(QualityGovernor *governor, double now, double cost) {
    if (!governor->moved) return;
    governor->moves_until = now + QUALITY_REST;
    if (!governor->in_motion) return;
    governor->costs[governor->cost_count++] = cost;
    if (governor->cost_count < QUALITY_FRAMES) return;
    governor->cost_count = 0;
    adjust_level(governor, now, percentile(governor->costs, QUALITY_FRAMES, 0.5));
}

bool quality_wants_frame(const QualityGovernor *governor, double now) {
    return governor->in_motion && governor->level > 0 && now >= governor->moves_until;
}
