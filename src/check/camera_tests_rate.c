// The "frame rate" and "mouse look" tests: the same input gives the same motion at any frame rate.
#include "check/camera_tests.h"

#include "math/scalar.h"

// Two runs agree if they differ by less than this share of their motion.
static const double SAME_SHARE = 0.05;

// Plain Euler steps put a sound camera up to a frame early or late, and its speed a little out.
static const double EULER_SCALE = 1.1, EULER_SLACK = 0.02;

enum { RUN_CHECKPOINTS = 8 };

typedef struct RateRun {
    int rate;
    Sample *samples;
} RateRun;

// The length of the path up to a time.
static double progress(const PoseMeasure *measure, const Sample *samples, double time) {
    double total = 0;
    for (int i = 1; i < arrlen(samples) && samples[i - 1].time < time; i++) {
        const Sample *from = &samples[i - 1], *to = &samples[i];
        total +=
            measure->between(from, to) * fmin(1, (time - from->time) / (to->time - from->time));
    }
    return total;
}

static double longest_step(const PoseMeasure *measure, const Sample *samples) {
    double longest = 0;
    for (int i = 1; i < arrlen(samples); i++)
        longest = fmax(longest, measure->between(&samples[i - 1], &samples[i]));
    return longest;
}

static int checkpoint_count(RateRun run) {
    return (int)round(arrlast(run.samples).time / PROBE_CHECKPOINT);
}

// Whether `slow`, once scaled, is never more than one of its own frames from `fast`.
static bool stays_within_a_frame(const PoseMeasure *measure, RateRun fast, RateRun slow,
                                 double scale) {
    double frame = slow.rate == PROBE_UNEVEN ? 0.05 : 1.0 / slow.rate;
    double slack = EULER_SLACK * progress(measure, fast.samples, INFINITY);
    for (int checkpoint = 1; checkpoint <= checkpoint_count(slow); checkpoint++) {
        double time = checkpoint * PROBE_CHECKPOINT,
               done = scale * progress(measure, slow.samples, time);
        if (done < progress(measure, fast.samples, time - frame) - slack ||
            done > progress(measure, fast.samples, time + frame) + slack)
            return false;
    }
    return true;
}

static const char *rate_name(char name[32], int rate) {
    text_format(name, 32, rate == PROBE_UNEVEN ? "with uneven frames" : "at %d Hz", rate);
    return name;
}

// Compares the paths of two runs. `how` describes their input, for the detail of a failure.
static bool agree(const PoseMeasure *measure, RateRun fast, RateRun slow, const char *how,
                  char *detail) {
    double gap = 0, gap_time = 0;
    for (int checkpoint = 1; checkpoint <= checkpoint_count(slow); checkpoint++) {
        Sample here = probe_at(fast.samples, checkpoint * PROBE_CHECKPOINT),
               there = probe_at(slow.samples, checkpoint * PROBE_CHECKPOINT);
        if (measure->between(&here, &there) <= gap) continue;
        gap = measure->between(&here, &there);
        gap_time = here.time;
    }
    double total_fast = progress(measure, fast.samples, INFINITY),
           total_slow = progress(measure, slow.samples, INFINITY);
    double most = fmax(total_fast, total_slow), least = fmin(total_fast, total_slow);
    // A burst on a timer lasts up to a frame longer. A fixed time step, which shows as jumps at the
    // fast rate, may come just before or just after each end of the input.
    double burst =
        fmin(fmax(longest_step(measure, slow.samples), 2 * longest_step(measure, fast.samples)),
             0.2 * most);
    if (gap <= fmax(SAME_SHARE * most, burst) + measure->threshold ||
        stays_within_a_frame(measure, fast, slow, 1) ||
        (most < EULER_SCALE * least &&
         stays_within_a_frame(measure, fast, slow, total_fast / total_slow)))
        return true;

    char names[2][32];
    const char *more = rate_name(names[0], total_fast > total_slow ? fast.rate : slow.rate);
    const char *less = rate_name(names[1], total_fast > total_slow ? slow.rate : fast.rate);
    if (least > measure->threshold && most > 1.5 * least)
        SET_DETAIL(detail, "%s %.1f times faster %s than %s, %s", measure->verb, most / least, more,
                   less, how);
    else if (least > measure->threshold && most > EULER_SCALE * least)
        SET_DETAIL(detail, "%s %.0f%% faster %s than %s, %s", measure->verb,
                   100 * (most / least - 1), more, less, how);
    else
        SET_DETAIL(detail, "is %.3g %s apart %s and %s after %.2f s, %s", gap, measure->unit, more,
                   less, gap_time, how);
    return false;
}

// A camera that chases a target and looks at it trails by a share of a frame's travel, which turns
// it a little. The target is taken to be 2 m away or more.
static PoseMeasure turning_in(RateRun run) {
    double travel = longest_step(&measure_moving, run.samples);
    PoseMeasure measure = measure_turning;
    measure.threshold += fmin(degrees(travel / 2), 3);
    return measure;
}

// What the camera does with no input.
typedef struct IdleRuns {
    Sample *fast, *slow;
} IdleRuns;

static double effect_at(const PoseMeasure *measure, const Sample *samples, const Sample *idle,
                        double time) {
    Sample with = probe_at(samples, time), without = probe_at(idle, time);
    return measure->between(&with, &without);
}

// A slight effect is lost beside a fall or a cruise, so it is also measured apart from those. It is
// applied per frame if it lasts, and is about in proportion to the rate.
static bool effects_agree(const PoseMeasure *measure, RateRun fast, RateRun slow,
                          const IdleRuns *idle, const char *how, char *detail) {
    const double proportion = (double)PROBE_FAST / PROBE_SLOW;
    double ratio = 0, least = measure->threshold;
    for (int checkpoint = RUN_CHECKPOINTS - 2; checkpoint <= RUN_CHECKPOINTS; checkpoint++) {
        double effect = effect_at(measure, fast.samples, idle->fast, checkpoint * PROBE_CHECKPOINT);
        ratio =
            effect / effect_at(measure, slow.samples, idle->slow, checkpoint * PROBE_CHECKPOINT);
        if (effect < least || fabs(ratio / proportion - 1) > 0.25) return true;
        least = effect;
    }
    SET_DETAIL(detail, "%s %.1f times faster at 144 Hz than at 30 Hz, %s", measure->verb, ratio,
               how);
    return false;
}

// A fault shows most between the slowest rate and the fastest, so only `thorough` tries the others.
static bool is_same_at_every_rate(Prober *prober, const IdleRuns *idle, TestInput test_input,
                                  bool thorough, char *detail) {
    static const int rates[] = {PROBE_SLOW, 60, PROBE_UNEVEN};
    const double seconds = RUN_CHECKPOINTS * PROBE_CHECKPOINT;
    char how[TEST_INPUT_TEXT_CAPACITY];
    test_input_describe(&test_input, how);

    RateRun fast = {PROBE_FAST, probe_run(prober, test_input, PROBE_FAST, seconds)};
    bool same = true;
    for (int i = 0; same && fast.samples && i < (thorough ? COUNT_OF(rates) : 1); i++) {
        RateRun slow = {rates[i], probe_run(prober, test_input, rates[i], seconds)};
        const PoseMeasure measures[] = {measure_moving, turning_in(slow), measure_rising,
                                        measure_zooming};
        for (int j = 0; same && slow.samples && j < COUNT_OF(measures); j++)
            same = agree(&measures[j], fast, slow, how, detail) &&
                   (slow.rate != PROBE_SLOW ||
                    effects_agree(&measures[j], fast, slow, idle, how, detail));
        arrfree(slow.samples);
    }
    arrfree(fast.samples);
    return same;
}

static bool held_inputs_are_same_at_every_rate(Prober *prober, const IdleRuns *idle, char *detail) {
    Key forward = probe_key(prober, ACTION_FORWARD), turn = probe_key(prober, ACTION_TURN_LEFT);
    TestInput *held = probe_held_inputs(prober, 1);
    bool same = true;
    for (int i = 0; same && i < arrlen(held); i++) {
        const Key *keys = held[i].keys;
        bool thorough = !keys[1] && (keys[0] == forward || keys[0] == turn);
        same = is_same_at_every_rate(prober, idle, held[i], thorough, detail);
    }
    arrfree(held);
    return same;
}

static TestInput dragging(Key button, double x, double y) {
    return (TestInput){2 * PROBE_CHECKPOINT, .keys = {button}, .drag = {x, y}};
}

// Compares the paths of drags. A wrong end point is left for the mouse look test to report.
static bool drags_are_same_at_every_rate(Prober *prober, const IdleRuns *idle, char *detail) {
    char seen[DETAIL_CAPACITY], unused[DETAIL_CAPACITY];
    for (Key button = KEY_MOUSE_LEFT; key_is_mouse(button); button++) {
        if (!probe_drags_with(prober, button) ||
            is_same_at_every_rate(prober, idle, dragging(button, 40, 30), true, seen))
            continue;
        ProbeInput faulty = prober->latest;
        if (!test_mouse_look(prober, unused)) return true;
        prober->latest = faulty;
        SET_DETAIL(detail, "%s", seen);
        return false;
    }
    return true;
}

bool test_frame_rate(Prober *prober, char *detail) {
    SET_DETAIL(detail, "the same motion at 30, 60 and 144 Hz and with uneven frames");
    IdleRuns idle = {
        probe_run(prober, (TestInput){0}, PROBE_FAST, RUN_CHECKPOINTS * PROBE_CHECKPOINT),
        probe_run(prober, (TestInput){0}, PROBE_SLOW, RUN_CHECKPOINTS * PROBE_CHECKPOINT)};
    bool same = is_same_at_every_rate(prober, &idle, (TestInput){0}, true, detail) &&
                held_inputs_are_same_at_every_rate(prober, &idle, detail) &&
                drags_are_same_at_every_rate(prober, &idle, detail);
    arrfree(idle.fast);
    arrfree(idle.slow);
    return same && test_fixed_share(prober, detail);
}

// `effect` gets what the drag does at the fast rate.
static bool ends_the_same(Prober *prober, const PoseMeasure *measure, TestInput drag,
                          double *effect, char *detail) {
    double slow = probe_drag_effect(prober, measure, drag, PROBE_SLOW);
    double fast = *effect = probe_drag_effect(prober, measure, drag, PROBE_FAST);
    if (fmax(slow, fast) <= EULER_SCALE * fmin(slow, fast) + measure->threshold) return true;
    char how[TEST_INPUT_TEXT_CAPACITY];
    SET_DETAIL(
        detail,
        "%.0f pixels %s %s it %.3g %s at 30 Hz and %.3g at 144 Hz, %s: a mouse movement is a "
        "distance, so do not scale it by dt or limit it by the frame",
        drag.drag.x + drag.drag.y, drag.drag.x > 0 ? "across" : "down",
        measure == &measure_moving ? "move" : "turn", slow, measure->unit, fast,
        test_input_describe(&drag, how));
    return false;
}

// A slow drag reveals a per-frame dead zone, and a fast drag a per-frame limit.
static bool button_looks_the_same(Prober *prober, Key button, double *turn, char *detail) {
    double effect;
    if (!ends_the_same(prober, &measure_turning, dragging(button, 50, 0), turn, detail))
        return false;
    const PoseMeasure *measure =
        *turn < measure_turning.threshold ? &measure_moving : &measure_turning;
    return ends_the_same(prober, measure, dragging(button, 240, 0), &effect, detail) &&
           ends_the_same(prober, &measure_turning, dragging(button, 0, 50), &effect, detail);
}

bool test_mouse_look(Prober *prober, char *detail) {
    double most = 0;
    for (Key button = KEY_MOUSE_LEFT; key_is_mouse(button); button++) {
        double turn = 0;
        if (probe_drags_with(prober, button) &&
            !button_looks_the_same(prober, button, &turn, detail))
            return false;
        most = fmax(most, turn);
    }
    if (most < measure_turning.threshold)
        SET_DETAIL(detail, "the mouse does not turn it");
    else
        SET_DETAIL(detail, "50 pixels turn it %.3g degrees at any rate", most);
    return true;
}
