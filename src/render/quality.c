#include "render/quality.h"

#include "math/scalar.h"

// The level above is taken once its predicted cost has stayed under this part of the budget for
// this many seconds. The margin keeps the levels from alternating.
#define RISE_SHARE 0.7
#define RISE_SECONDS 2.0

// A reload and its first frame may take this long, which leaves time to notice the save.
#define RELOAD_BUDGET 0.03

// A measured gain above this comes from a stall, and would keep the level from ever rising.
#define GAIN_LIMIT 8.0

// Shadows stay at every level, since their coming and going would show far more than softness.
static const struct {
    Quality quality;
    double usual_gain;
} levels[QUALITY_LEVELS] = {
    {{false, 0}, 1}, {{true, 0}, 3.5}, {{true, 0.3}, 1.5}, {{true, 0.5}, 1.5}};

Quality quality_in_motion(const QualityGovernor *governor) {
    return levels[governor->level].quality;
}

Quality quality_choose(QualityGovernor *governor, double now, bool moved) {
    governor->moved = moved;
    governor->hurried = false;
    governor->in_motion = moved || (governor->in_motion && now < governor->rests_at);
    return governor->in_motion ? quality_in_motion(governor) : (Quality){0};
}

static double gain_of(const QualityGovernor *governor, int level) {
    return governor->gains[level] > 0 ? governor->gains[level] : levels[level].usual_gain;
}

// Returns the first level from the governor's own that fits, and leaves its predicted cost.
static int level_within(const QualityGovernor *governor, double budget, double *cost) {
    int level = governor->level;
    while (*cost > budget && level < QUALITY_LEVELS - 1) *cost /= gain_of(governor, ++level);
    return level;
}

Quality quality_hurry(QualityGovernor *governor, double spent) {
    int level = governor->level;
    if (level > 0) level = level_within(governor, RELOAD_BUDGET - spent, &(double){governor->cost});
    governor->in_motion = governor->moved = true;
    governor->hurried = level != governor->level;
    return levels[level].quality;
}

static void adjust_level(QualityGovernor *governor, double now, double cost) {
    int from = governor->level;
    if (governor->cost_before_fall > 0)
        governor->gains[from] = clamp(governor->cost_before_fall / cost, 1, GAIN_LIMIT);
    governor->cost = cost;
    governor->level = level_within(governor, QUALITY_BUDGET, &governor->cost);
    governor->cost_before_fall = governor->level == from + 1 ? cost : 0;

    bool is_easy = from > 0 && cost * gain_of(governor, from) < RISE_SHARE * QUALITY_BUDGET;
    if (is_easy && now - governor->hard_at < RISE_SECONDS) return;
    if (is_easy) governor->level--;
    governor->hard_at = now;
}

// The least of a few costs counts, so that frames which compile a shader change nothing.
void quality_measure(QualityGovernor *governor, double now, double cost) {
    if (governor->moved) governor->rests_at = now + QUALITY_REST;
    if (governor->hurried || (!governor->moved && governor->is_known)) return;
    governor->least_cost = governor->cost_count++ ? fmin(governor->least_cost, cost) : cost;
    if (governor->cost_count < QUALITY_FRAMES) return;
    governor->cost_count = 0;
    adjust_level(governor, now, governor->least_cost);
    governor->in_motion &= governor->is_known; // The frames so far were at full quality.
    governor->is_known = true;
}

bool quality_wants_frame(const QualityGovernor *governor, double now) {
    return !governor->is_known ||
           (governor->in_motion && governor->level > 0 && now >= governor->rests_at);
}
