// Finds smoothing that closes a fixed share of a gap on each frame, such as `lerp(a, b, 0.9)`.
//
// A large share lags by less than a frame, so comparing paths cannot tell it from an Euler step.
// But after a change of input it leaves a geometric series in the pose, with the same ratio at any
// frame rate, while the ratio of sound smoothing depends on dt. Repeated differences over short
// frames remove the smooth part of the motion and leave that series.
#include "check/camera_tests.h"

#include "math/scalar.h"

#include <float.h>

// A probe has short frames as its input begins, long ones to build up speed, and short ones as the
// input ends.
enum { SHORT_FRAMES = 16, LONG_FRAMES = 8, PHASE_COUNT = 2, HIGHEST_ORDER = 8 };
// Frames of rest before an input, so that differences keep a series' largest terms.
enum { LEAD_FRAMES = 2 };
static const double HOLD_SECONDS = 2 * PROBE_CHECKPOINT;

// The rates of the short frames. Their ratio is not a round number, or a camera with two time
// constants might show one at each rate as the same share.
enum { RATE_COUNT = 2 };
static const double short_rates[RATE_COUNT] = {1000, 149};

// How far two shares may differ, relative to the share or to 1 - share, whichever is less.
static const double TOLERANCE = 0.02;

typedef enum Channel {
    CHANNEL_EYE,
    CHANNEL_OWN_ANGLES,
    CHANNEL_ANGLES,
    CHANNEL_LENS,
    CHANNEL_COUNT
} Channel;

static Vec3 channel_value(const Sample *sample, Channel channel) {
    if (channel == CHANNEL_EYE) return sample->eye;
    if (channel == CHANNEL_LENS) return (Vec3){sample->span, 0, 0};
    Angles angles = channel == CHANNEL_ANGLES ? sample->angles : sample->own_angles;
    return (Vec3){angles.yaw, angles.pitch, angles.roll};
}

// The rotation that is shown is in floats. A camera's own angles are exact if a script sets them.
static double rounding_of(Vec3 value, Channel channel) {
    return channel == CHANNEL_ANGLES ? degrees(2 * FLT_EPSILON)
                                     : DBL_EPSILON * fmax(1, vec3_length(value));
}

static double tolerance_of(double share) {
    return TOLERANCE * fmin(share, 1 - share);
}

// The share by which four terms shrink one after another; 0 unless they do. The first `clear` of
// them must be clear of rounding, and the rest may be lost in it.
static double share_of(const Vec3 terms[4], double rounding, int clear) {
    double ratio = vec3_length(terms[1]) / vec3_length(terms[0]);
    if (!(ratio > 0 && ratio < 1)) return 0;
    for (int i = 0; i < 3; i++) {
        double allowed = tolerance_of(ratio) * vec3_length(terms[i]);
        if (i + 1 < clear && allowed < rounding) return 0;
        if (vec3_distance(terms[i + 1], vec3_scale(terms[i], ratio)) > fmax(allowed, rounding))
            return 0;
    }
    return 1 - ratio;
}

// One channel through one phase of short frames.
typedef struct ChannelSeries {
    Vec3 terms[LEAD_FRAMES + SHORT_FRAMES + 1];
    int count;
    double rounding; // How far a term may be out.
} ChannelSeries;

// Taking away `idle`, which may be NULL, removes what the camera does by itself, such as a shake.
static ChannelSeries series_of(const Sample *samples, const Sample *idle, int phase,
                               Channel channel) {
    int lead = idle && phase == 0 ? LEAD_FRAMES : 0;
    ChannelSeries series = {.count = lead + SHORT_FRAMES + 1};
    for (int i = lead, at = phase * (SHORT_FRAMES + LONG_FRAMES); i < series.count; i++, at++) {
        Vec3 value = channel_value(&samples[at], channel);
        series.rounding = fmax(series.rounding, rounding_of(value, channel));
        series.terms[i] = idle ? vec3_sub(value, channel_value(&idle[at], channel)) : value;
    }
    return series;
}

// Cancels the part of a series that changes by `ratio` on each frame: with 1, a constant.
static void take_differences(ChannelSeries *series, double ratio) {
    series->count--;
    series->rounding *= 2;
    for (int i = 0; i < series->count; i++)
        series->terms[i] = vec3_sub(series->terms[i + 1], vec3_scale(series->terms[i], ratio));
}

// Sound smoothing that follows a large share hides it, and outlasts it. So the series' last terms
// give that smoothing's ratio.
static ChannelSeries without_slow_decay(ChannelSeries series) {
    const Vec3 *last = &series.terms[series.count - 1];
    double ratio = vec3_length(last[0]) / vec3_length(last[-1]);
    take_differences(&series, ratio < 1 ? ratio : 1);
    return series;
}

// A share that both series show at the same frame; 0 if there is none.
static double matching_share(ChannelSeries a, ChannelSeries b, int clear) {
    for (int i = 0; i + 4 <= a.count; i++) {
        double share = share_of(&a.terms[i], a.rounding, clear);
        if (fabs(share - share_of(&b.terms[i], b.rounding, clear)) < tolerance_of(share))
            return share;
    }
    return 0;
}

static double common_share(ChannelSeries a, ChannelSeries b) {
    double share = 0;
    for (int order = 1; share == 0 && order <= HIGHEST_ORDER; order++) {
        take_differences(&a, 1);
        take_differences(&b, 1);
        share = matching_share(a, b, 3);
        if (share == 0) share = matching_share(without_slow_decay(a), without_slow_decay(b), 3);
    }
    return share;
}

static Sample *run_at(Prober *prober, TestInput test_input, int rate) {
    double frames[2 * SHORT_FRAMES + LONG_FRAMES], brief = 1 / short_rates[rate];
    for (int i = 0; i < COUNT_OF(frames); i++)
        frames[i] = i >= SHORT_FRAMES && i < SHORT_FRAMES + LONG_FRAMES
                        ? (HOLD_SECONDS - SHORT_FRAMES * brief) / LONG_FRAMES
                        : brief;
    return probe_run_frames(prober, test_input, frames, COUNT_OF(frames));
}

static void describe_share(char *detail, Channel channel, double share, TestInput test_input) {
    char how[TEST_INPUT_TEXT_CAPACITY];
    SET_DETAIL(detail,
               "its %s closes %.3g%% of a gap on each frame, however long the frame is, %s: "
               "smooth with `damp`, or scale the share by dt",
               channel == CHANNEL_EYE    ? "motion"
               : channel == CHANNEL_LENS ? "zoom"
                                         : "turn",
               100 * share, test_input_describe(&test_input, how));
}

static bool has_share(Sample *const runs[RATE_COUNT], Sample *const idle[RATE_COUNT],
                      TestInput test_input, char *detail) {
    for (Channel channel = 0; runs[0] && runs[1] && channel < CHANNEL_COUNT; channel++) {
        for (int phase = 0; phase < PHASE_COUNT; phase++) {
            double share = common_share(series_of(runs[0], idle[0], phase, channel),
                                        series_of(runs[1], idle[1], phase, channel));
            if (share == 0) continue;
            describe_share(detail, channel, share, test_input);
            return true;
        }
    }
    return false;
}

// How a key's turn gathers speed over its first four frames, from rest.
static ChannelSeries turn_onset(Prober *prober, TestInput test_input, int rate) {
    Sample *samples = probe_run(prober, test_input, rate, 4.0 / rate);
    ChannelSeries series = {.count = samples ? 6 : 2,
                            .rounding = rounding_of((Vec3){0}, CHANNEL_ANGLES)};
    for (int i = 0; samples && i < series.count; i++)
        series.terms[i] = channel_value(&samples[i > 0 ? i - 1 : 0], CHANNEL_ANGLES);
    take_differences(&series, 1);
    take_differences(&series, 1);
    arrfree(samples);
    return series;
}

// In a short frame a key turns so little that the largest shares are lost in a rotation's rounding
// error. Longer frames leave two terms clear of it.
static bool key_turn_has_share(Prober *prober, char *detail) {
    TestInput turning = {1, .keys = {probe_key(prober, ACTION_TURN_LEFT)}};
    if (!keys_have(prober->moving_keys, turning.keys[0]))
        turning.keys[0] = probe_key(prober, ACTION_LEFT);
    ChannelSeries slow = turn_onset(prober, turning, 31), fast = turn_onset(prober, turning, 67);
    double share = matching_share(slow, fast, 2);
    if (share > 0) describe_share(detail, CHANNEL_ANGLES, share, turning);
    return share > 0;
}

bool test_fixed_share(Prober *prober, char *detail) {
    Sample *idle[RATE_COUNT], *runs[RATE_COUNT];
    for (int rate = 0; rate < RATE_COUNT; rate++) idle[rate] = run_at(prober, (TestInput){0}, rate);
    bool found = has_share(idle, (Sample *[RATE_COUNT]){0}, (TestInput){0}, detail);

    TestInput *inputs = probe_held_inputs(prober, HOLD_SECONDS);
    for (Key button = KEY_MOUSE_LEFT; key_is_mouse(button); button++) {
        if (!probe_drags_with(prober, button)) continue;
        arrput(inputs, ((TestInput){HOLD_SECONDS, .keys = {button}, .drag = {240, 60}}));
        // A flick within one frame lifts the largest shares clear of a rotation's rounding error.
        arrput(inputs, ((TestInput){1 / short_rates[0], .keys = {button}, .drag = {400, 0}}));
    }
    for (int i = 0; !found && i < arrlen(inputs); i++) {
        for (int rate = 0; rate < RATE_COUNT; rate++) runs[rate] = run_at(prober, inputs[i], rate);
        found = has_share(runs, idle, inputs[i], detail);
        for (int rate = 0; rate < RATE_COUNT; rate++) arrfree(runs[rate]);
    }
    for (int rate = 0; rate < RATE_COUNT; rate++) arrfree(idle[rate]);
    arrfree(inputs);
    return !found && !key_turn_has_share(prober, detail);
}
