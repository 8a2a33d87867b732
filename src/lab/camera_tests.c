#include "lab/camera_tests.h"

#include "base/scalar.h"
#include "base/text.h"
#include "input/playback.h"

#include <string.h>

// Simple Euler steps put a sound camera up to a frame behind, which over a second is 3%. A fault
// that is worth the name is several times this.
static const double rate_tolerance = 0.05;
static const double diagonal_tolerance = 0.03;
static const double least_distance = 1e-3, least_turn = 0.05; // Anything less is standing still.

#define SAY(detail, ...) text_format(detail, DETAIL_CAPACITY, __VA_ARGS__)

static void press(Take *take, double time, Key key) {
    take_add(take, time, (Event){.kind = EVENT_DOWN, .key = key});
}

static void move_mouse(Take *take, double time, double x, double y) {
    take_add(take, time, (Event){.kind = EVENT_MOVE, .pixels = {x, y}});
}

// The first keyboard key of an action, or the usual one, which a script may read for itself.
static Key key_for(const Prober *prober, Action action) {
    KeySet choices[] = {prober->keys.keys[action], bindings_default().keys[action]};
    for (int i = 0; i < COUNT_OF(choices); i++)
        for (Key key = KEY_A; key_is_keyboard(key); key++)
            if (keys_have(choices[i], key)) return key;
    return KEY_NONE;
}

// Holds up to two keys for the first second.
static Take holding(Key first, Key second) {
    Take take = {0};
    const Key keys[] = {first, second};
    for (int i = 0; i < 2 * COUNT_OF(keys); i++) {
        Event event = {.kind = i < 2 ? EVENT_DOWN : EVENT_UP, .key = keys[i % 2]};
        if (event.key != KEY_NONE) take_add(&take, i < 2 ? 0 : 1, event);
    }
    return take;
}

// The left button looks in either mouse mode.
static Take dragging(double x, double y) {
    Take take = {0};
    press(&take, 0, KEY_MOUSE_LEFT);
    move_mouse(&take, 0, x, y);
    return take;
}

// Runs a take at 60 Hz and frees it. Without samples, both ends are the same blank pose.
static void run_once(Prober *prober, Take take, double seconds, Sample *first, Sample *last) {
    Sample *samples = probe_run(prober, &take, DEFAULT_RATE, seconds);
    *first = samples ? samples[0] : (Sample){.rotation = QUAT_IDENTITY};
    *last = samples ? arrlast(samples) : *first;
    arrfree(samples);
    take_free(&take);
}

static Sample pose_after(Prober *prober, Take take, double seconds) {
    Sample first, last;
    run_once(prober, take, seconds, &first, &last);
    return last;
}

// Motion has two measures, and the frame rate tests treat them alike.
typedef struct Measure {
    double (*between)(const Sample *a, const Sample *b);
    double least;
    const char *verb, *unit;
} Measure;

static double distance_between(const Sample *a, const Sample *b) {
    return vec3_distance(a->eye, b->eye);
}

static double turn_between(const Sample *a, const Sample *b) {
    return quat_angle_between(a->rotation, b->rotation);
}

static const Measure turning = {turn_between, least_turn, "turns", "degrees"};
static const Measure moving = {distance_between, least_distance, "moves", "m"};

static double total_of(const Measure *measure, const Sample *samples) {
    double total = 0;
    for (int i = 1; i < arrlen(samples); i++)
        total += measure->between(&samples[i - 1], &samples[i]);
    return total;
}

static const char *rate_name(char name[32], int rate) {
    text_format(name, 32, rate == PROBE_UNEVEN ? "with uneven frames" : "at %d Hz", rate);
    return name;
}

typedef struct Run {
    int rate;
    Sample *samples;
} Run;

static bool agree(const Measure *measure, Run a, Run b, const char *when, char *detail) {
    double total_a = total_of(measure, a.samples), total_b = total_of(measure, b.samples);
    double gap = 0, gap_time = 0;
    for (int beat = 1; beat * PROBE_BEAT < arrlast(a.samples).time + 1e-3; beat++) {
        Sample here = probe_at(a.samples, beat * PROBE_BEAT),
               there = probe_at(b.samples, beat * PROBE_BEAT);
        if (measure->between(&here, &there) <= gap) continue;
        gap = measure->between(&here, &there);
        gap_time = here.time;
    }
    double most = fmax(total_a, total_b), least = fmin(total_a, total_b);
    if (gap <= rate_tolerance * most + measure->least) return true;

    char names[2][32];
    const char *more = rate_name(names[0], total_a > total_b ? a.rate : b.rate);
    const char *less = rate_name(names[1], total_a > total_b ? b.rate : a.rate);
    if (least > measure->least && most > 1.25 * least)
        SAY(detail, "%s %.1f times faster %s than %s, %s", measure->verb, most / least, more, less,
            when);
    else
        SAY(detail, "is %.3g %s apart %s and %s after %.2f s, %s", gap, measure->unit, more, less,
            gap_time, when);
    return false;
}

// Frees the take.
static bool is_same_at_every_rate(Prober *prober, Take take, const char *when, char *detail) {
    const double seconds = 8 * PROBE_BEAT;
    Run fast = {144, probe_run(prober, &take, 144, seconds)};
    static const int rates[] = {30, 60, PROBE_UNEVEN};
    bool same = true;
    for (int i = 0; same && fast.samples && i < COUNT_OF(rates); i++) {
        Run other = {rates[i], probe_run(prober, &take, rates[i], seconds)};
        same = !other.samples || (agree(&moving, fast, other, when, detail) &&
                                  agree(&turning, fast, other, when, detail));
        arrfree(other.samples);
    }
    arrfree(fast.samples);
    take_free(&take);
    return same;
}

static bool keys_are_same_at_every_rate(Prober *prober, Action first, Action second, char *detail) {
    Key a = key_for(prober, first), b = first == second ? KEY_NONE : key_for(prober, second);
    char when[64];
    text_format(when, sizeof when, "holding %s%s%s", key_name(a), b ? " and " : "",
                b ? key_name(b) : "");
    return is_same_at_every_rate(prober, holding(a, b), when, detail);
}

// How far one mouse movement turns the camera in the end, beyond what it does by itself.
static double turn_from_mouse(Prober *prober, int rate, double x, double y) {
    Take takes[] = {dragging(0, 0), dragging(x, y)};
    Sample *still = probe_run(prober, &takes[0], rate, 2),
           *moved = probe_run(prober, &takes[1], rate, 2);
    double turn = still && moved ? turn_between(&arrlast(still), &arrlast(moved)) : 0;
    arrfree(still);
    arrfree(moved);
    for (int i = 0; i < COUNT_OF(takes); i++) take_free(&takes[i]);
    return turn;
}

static bool differ(double a, double b) {
    return fabs(a - b) > rate_tolerance * fmax(a, b) + least_turn;
}

static bool test_mouse_look(Prober *prober, char *detail) {
    double slow = turn_from_mouse(prober, 30, 40, 30), fast = turn_from_mouse(prober, 144, 40, 30);
    if (differ(slow, fast)) {
        SAY(detail,
            "50 pixels turn it %.3g degrees at 30 Hz and %.3g at 144 Hz: a mouse movement is a "
            "distance, so do not scale it by dt",
            slow, fast);
        return false;
    }
    if (fast < least_turn)
        SAY(detail, "the mouse does not turn it");
    else
        SAY(detail, "50 pixels turn it %.3g degrees at any rate", fast);
    return true;
}

static bool test_frame_rate(Prober *prober, char *detail) {
    Take wheel = {0};
    bool same = is_same_at_every_rate(prober, (Take){0}, "with no input", detail) &&
                keys_are_same_at_every_rate(prober, ACTION_FORWARD, ACTION_FORWARD, detail) &&
                keys_are_same_at_every_rate(prober, ACTION_RIGHT, ACTION_UP, detail) &&
                keys_are_same_at_every_rate(prober, ACTION_TURN_LEFT, ACTION_TURN_LEFT, detail);
    if (!same) return false;
    take_add(&wheel, 0, (Event){.kind = EVENT_WHEEL, .amount = -2});
    if (!is_same_at_every_rate(prober, wheel, "after two wheel notches", detail)) return false;

    // A turn of the wrong size is the mouse test's to report; this one is about how it unfolds.
    char unused[DETAIL_CAPACITY];
    if (!is_same_at_every_rate(prober, dragging(40, 30), "after a mouse movement", detail) &&
        test_mouse_look(prober, unused))
        return false;
    SAY(detail, "the same motion at 30, 60 and 144 Hz and with uneven frames");
    return true;
}

// Metres in a second of these keys. Keys that turn the camera about a fixed point, as on an orbit,
// are not moving it in a direction, so they count as 0.
static double travel(Prober *prober, const Sample *idle, Key first, Key second) {
    Sample end = pose_after(prober, holding(first, second), 1);
    double carried = vec3_distance(end.subject, idle->subject),
           moved = vec3_distance(end.eye, idle->eye);
    bool has_target = !vec3_equal(end.subject, end.eye);
    if (has_target && carried > least_distance) return carried;
    return turn_between(&end, idle) < 5 ? moved : 0;
}

static bool test_diagonals(Prober *prober, char *detail) {
    Key forward = key_for(prober, ACTION_FORWARD), right = key_for(prober, ACTION_RIGHT);
    Key back = key_for(prober, ACTION_BACK), left = key_for(prober, ACTION_LEFT);
    const Key pairs[][2] = {
        {forward, right}, {back, left}, {right, key_for(prober, ACTION_UP)}, {forward, KEY_UP}};
    Sample idle = pose_after(prober, (Take){0}, 1);
    double fastest_key = travel(prober, &idle, forward, KEY_NONE);

    for (int i = 0; i < COUNT_OF(pairs); i++) {
        double both = travel(prober, &idle, pairs[i][0], pairs[i][1]);
        for (int j = 0; j < 2 && both > fastest_key; j++)
            fastest_key = fmax(fastest_key, travel(prober, &idle, pairs[i][j], KEY_NONE));
        if (fastest_key < least_distance || both <= fastest_key * (1 + diagonal_tolerance))
            continue;
        SAY(detail,
            "%s and %s together move it %.0f%% faster than one key (%.3g m in a second against "
            "%.3g)",
            key_name(pairs[i][0]), key_name(pairs[i][1]), 100 * (both / fastest_key - 1), both,
            fastest_key);
        return false;
    }
    if (fastest_key < least_distance)
        SAY(detail, "the move keys do not carry it");
    else
        SAY(detail, "no two keys beat one, at %.3g m in a second", fastest_key);
    return true;
}

// Pixels to a degree of turn; 0 if the mouse does not turn it.
static double pixels_per_degree(Prober *prober) {
    double turn = turn_from_mouse(prober, DEFAULT_RATE, 20, 0);
    return turn < least_turn ? 0 : 20 / turn;
}

// Asks for a whole turn upward or downward, a few degrees a frame.
static Take looking_past_pole(const Prober *prober, double scale, int sign) {
    Take take = dragging(0, 0);
    if (scale == 0) press(&take, 0, key_for(prober, sign < 0 ? ACTION_LOOK_UP : ACTION_LOOK_DOWN));
    for (int frame = 0; scale > 0 && frame < 100; frame++)
        move_mouse(&take, frame / (double)DEFAULT_RATE, 0, sign * 3.7 * scale);
    return take;
}

static bool stays_upright(const Sample *samples, const char *direction, char *detail) {
    for (int i = 1; i < arrlen(samples); i++) {
        const Sample *was = &samples[i - 1], *now = &samples[i];
        bool at_pole = fabs(vec3_dot(now->forward, now->up_axis)) > 0.9;
        double jump = turn_between(was, now);
        if (at_pole && jump > 90)
            SAY(detail, "looking straight %s, it spins %.0f degrees in one frame", direction, jump);
        else if (vec3_dot(samples[0].up, samples[0].up_axis) > 0 &&
                 vec3_dot(now->up, now->up_axis) < -0.05)
            SAY(detail,
                "looking %s, it goes past 90 degrees and turns upside down: limit its pitch",
                direction);
        else
            continue;
        return false;
    }
    return true;
}

static bool test_poles(Prober *prober, char *detail) {
    SAY(detail, prober->may_roll ? "not tested, as it declares that it rolls"
                                 : "it stays upright, looking up or down");
    if (prober->may_roll) return true;
    double scale = pixels_per_degree(prober);
    bool upright = true;
    for (int sign = -1; upright && sign <= 1; sign += 2) {
        Take take = looking_past_pole(prober, scale, sign);
        Sample *samples = probe_run(prober, &take, DEFAULT_RATE, scale > 0 ? 2 : 4);
        upright = stays_upright(samples, sign < 0 ? "up" : "down", detail);
        arrfree(samples);
        take_free(&take);
    }
    return upright;
}

// Near a pole the roll angle is unsteady, and with a fixed roll the right side's slope varies with
// pitch. A real tilt shows in both.
static double tilt_between(const Sample *a, const Sample *b) {
    double slopes = asin(clamp(vec3_dot(a->right, a->up_axis), -1, 1)) -
                    asin(clamp(vec3_dot(b->right, b->up_axis), -1, 1));
    double rolls = fabs(angle_wrap(a->roll - b->roll));
    return fabs(degrees(slopes)) > 0.1 ? rolls : 0;
}

static bool test_roll(Prober *prober, char *detail) {
    enum { CIRCLES = 5, FRAMES = 16 };
    const double seconds = 4; // Long enough afterwards for a camera that banks to level out.
    SAY(detail, prober->may_roll ? "not tested, as it declares that it rolls"
                                 : "mouse circles leave the horizon level");
    if (prober->may_roll) return true;

    double step = 4 * pixels_per_degree(prober);
    Take take = dragging(0, 0);
    for (int frame = 0; frame < CIRCLES * FRAMES; frame++) {
        double angle = 2 * PI * frame / FRAMES;
        move_mouse(&take, frame / (double)DEFAULT_RATE, step * cos(angle), step * sin(angle));
    }
    Sample start, end;
    run_once(prober, take, seconds, &start, &end);
    if (tilt_between(&start, &end) < 0.5) return true;
    Sample idle = pose_after(prober, (Take){0}, seconds);
    double tilt = tilt_between(&idle, &end);
    if (tilt < 0.5) return true;
    SAY(detail,
        "%d mouse circles tilt the horizon by %.1f degrees; a controller that means to roll "
        "declares `rolls = true`",
        CIRCLES, tilt);
    return false;
}

static double speed_at(const Measure *measure, const Sample *samples, double time) {
    Sample from = probe_at(samples, time - PROBE_BEAT), to = probe_at(samples, time);
    return measure->between(&from, &to) / PROBE_BEAT;
}

// It may glide for a while, and one that cruises or tours by itself goes on doing so.
static bool comes_to_rest(Prober *prober, const Measure *measure, Key key, char *detail) {
    const double lost = 0.5, end = 3.5;
    Take take = {0}, nothing = {0};
    press(&take, 0, key);
    take_add(&take, lost, (Event){.kind = EVENT_BLUR});
    Sample *samples = probe_run(prober, &take, 30, end);
    take_free(&take);
    if (!samples) return true;
    double before = speed_at(measure, samples, lost), after = speed_at(measure, samples, end);
    bool slowing = after < 0.9 * speed_at(measure, samples, end - 1.5);
    arrfree(samples);
    if (slowing || after < fmax(0.1 * before, 10 * measure->least)) return true;

    samples = probe_run(prober, &nothing, 30, end);
    bool never_rests = !samples || speed_at(&moving, samples, end) > least_distance ||
                       speed_at(&turning, samples, end) > least_turn;
    arrfree(samples);
    if (!never_rests)
        SAY(detail, "it still %s %.3g %s a second, %.0f s after losing focus with %s held",
            measure->verb, after, measure->unit, end - lost, key_name(key));
    return never_rests;
}

static bool test_focus(Prober *prober, char *detail) {
    SAY(detail, "losing focus lets go of the keys");
    return comes_to_rest(prober, &moving, key_for(prober, ACTION_FORWARD), detail) &&
           comes_to_rest(prober, &turning, key_for(prober, ACTION_TURN_LEFT), detail);
}

const CameraTest camera_tests[CAMERA_TEST_COUNT] = {
    {"frame rate", test_frame_rate}, {"diagonals", test_diagonals}, {"mouse look", test_mouse_look},
    {"poles", test_poles},           {"roll", test_roll},           {"focus", test_focus},
};
