#include "camera/stages/impulse.h"

#include "camera/controller.h"
#include "math/smooth.h"

static const double ATTACK = 0.05; // The share of its duration in which an impulse builds up.

// clang-format off
static const Option options[] = {
    {"strength", OPTION_NUMBER, offsetof(Impulse, strength), {.number = 2}, .range = {0, 1e6},
     .unit = "degrees", .help = "What it adds, at first, to the amplitude of each shake."},
    {"at", OPTION_POINT, offsetof(Impulse, at), WITHIN_EXTENT, .unit = "m", .flags = OPTION_NO_DEFAULT,
     .help = "Where it happens; it fades with distance. With none, it is as strong everywhere."},
    {"duration", OPTION_NUMBER, offsetof(Impulse, duration), {.number = 0.4}, .range = {0, 1e6},
     .unit = "s", .help = "How long it takes to die away."},
};

static const Option state[] = {
    STATE_FIELD("start", OPTION_NUMBER, offsetof(Impulse, start)),
    {"has_place", OPTION_BOOLEAN, .offset = offsetof(Impulse, has_place)},
};
// clang-format on

const OptionTable impulse_options = {"impulse", "Shakes every camera that has a `stage.shake`.",
                                     options, COUNT_OF(options), NULL};
const OptionTable impulse_state = {.options = state, COUNT_OF(state), &impulse_options};

static double strength_left(const Impulse *impulse, double time) {
    double left = impulse->start + impulse->duration - time;
    if (left <= 0 || time < impulse->start) return 0;
    return impulse->strength * pow(left / impulse->duration, 2);
}

void impulses_add(Impulses *impulses, Impulse impulse) {
    Impulse *weakest = impulses->list;
    for (Impulse *each = weakest + 1; each < impulses->list + IMPULSE_LIMIT; each++)
        if (strength_left(each, impulse.start) < strength_left(weakest, impulse.start))
            weakest = each;
    *weakest = impulse;
}

// Independent vibrations add by their squares.
double impulses_strength(const Impulses *impulses, double time, Vec3 point, double reach) {
    double total = 0;
    for (const Impulse *each = impulses->list; each < impulses->list + IMPULSE_LIMIT; each++) {
        double strength = strength_left(each, time);
        if (strength == 0) continue;
        double away = each->has_place ? vec3_distance(each->at, point) / reach : 0;
        double attack = ease((time - each->start) / (ATTACK * each->duration));
        total = hypot(total, strength * attack / (1 + away * away));
    }
    return total;
}
