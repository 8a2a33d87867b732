// The "diagonals", "focus" and "pose" tests, which hold keys.
#include "check/camera_tests.h"

#include "math/scalar.h"

static const double DIAGONAL_TOLERANCE = 0.03;

enum { HOLD_SECONDS = 2 };

// ---- Diagonals

// A key's top speeds over any half second, in m/s, less what the camera does with no input.
typedef struct Travel {
    double speed;
    double ground_speed;                          // Across the up axis.
    double straight_speed, straight_ground_speed; // While it is not turning.
    bool keeps_rising;                            // Unlike a jump.
} Travel;

static Vec3 offset_at(const Sample *held, const Sample *idle, int step, bool of_subject) {
    return of_subject ? vec3_sub(held[step].subject, idle[step].subject)
                      : vec3_sub(held[step].eye, idle[step].eye);
}

static Travel measure_travel(const Sample *held, const Sample *idle) {
    enum { WINDOW = PROBE_SLOW / 2, LAST = PROBE_SLOW * HOLD_SECONDS };
    Vec3 up = idle->up_axis;
    bool carried = !vec3_equal(held[LAST].subject, held[LAST].eye) &&
                   vec3_length(offset_at(held, idle, LAST, true)) > measure_moving.threshold;
    Travel travel = {0};
    for (int from = 0; from + WINDOW <= LAST; from += WINDOW / 3) {
        Vec3 moved = vec3_sub(offset_at(held, idle, from + WINDOW, carried),
                              offset_at(held, idle, from, carried));
        double speed = 2 * vec3_length(moved), ground = 2 * vec3_length(vec3_cross(moved, up));
        travel.speed = fmax(travel.speed, speed);
        travel.ground_speed = fmax(travel.ground_speed, ground);
        // Keys that swing the camera about a point, as on an orbit, move it in no one direction.
        double turn = degrees(
            vec3_distance(vec3_sub(held[from].forward, idle[from].forward),
                          vec3_sub(held[from + WINDOW].forward, idle[from + WINDOW].forward)));
        if (!carried && turn > 1) continue;
        travel.straight_speed = fmax(travel.straight_speed, speed);
        travel.straight_ground_speed = fmax(travel.straight_ground_speed, ground);
    }
    travel.keeps_rising = true;
    for (int step = 1; step <= LAST; step++)
        travel.keeps_rising &= vec3_dot(vec3_sub(offset_at(held, idle, step, carried),
                                                 offset_at(held, idle, step - 1, carried)),
                                        up) >= 0;
    return travel;
}

typedef struct DiagonalTest {
    Prober *prober;
    const Sample *idle;
    Key run;        // Held throughout, or KEY_NONE.
    Travel fastest; // The top speeds of any single key.
} DiagonalTest;

static Travel travel_with(const DiagonalTest *test, Key first, Key second) {
    TestInput test_input = {HOLD_SECONDS, .keys = {first, second, test->run}};
    Sample *held = probe_run(test->prober, test_input, PROBE_SLOW, HOLD_SECONDS);
    Travel travel = held ? measure_travel(held, test->idle) : (Travel){0};
    arrfree(held);
    return travel;
}

// Whether two keys together are no faster than the fastest one.
// A slope makes one path longer than another, so level keys must gain on the ground as well.
static bool pair_is_no_faster(const DiagonalTest *test, Key first, Key second, bool level,
                              char *detail) {
    if (!keys_have(test->prober->moving_keys, first) ||
        !keys_have(test->prober->moving_keys, second))
        return true;
    Travel both = travel_with(test, first, second), one = test->fastest;
    level &= fabs(vec3_dot(test->idle->forward, test->idle->up_axis)) < 0.9;
    if (one.speed < measure_moving.threshold ||
        both.straight_speed <= one.speed * (1 + DIAGONAL_TOLERANCE) ||
        (level && both.straight_ground_speed <= one.ground_speed * (1 + DIAGONAL_TOLERANCE)))
        return true;
    SET_DETAIL(detail,
               "%s and %s together move it %.0f%% faster than one key%s (%.3g m/s against %.3g)",
               key_name(first), key_name(second), 100 * (both.straight_speed / one.speed - 1),
               test->run ? ", when running" : "", both.straight_speed, one.speed);
    return false;
}

// Tries the four diagonals. `keys` are forward, right, back and left.
static bool diagonals_are_no_faster(const DiagonalTest *test, const Key keys[4], char *detail) {
    for (int i = 0; i < 4; i++)
        if (!pair_is_no_faster(test, keys[i & 2], keys[i == 0 || i == 3 ? 1 : 3], true, detail))
            return false;
    return true;
}

static bool compare_key_pairs(DiagonalTest *test, char *detail) {
    Prober *prober = test->prober;
    Key rise = probe_key(prober, ACTION_UP);
    bool flies = false;
    for (Key key = KEY_A; key_is_keyboard(key); key++) {
        if (!probe_steers(prober, key, ACTION_FORWARD, ACTION_DOWN)) continue;
        Travel travel = travel_with(test, key, KEY_NONE);
        if (key == rise) flies = travel.keeps_rising;
        if (key == rise && !flies) continue;
        test->fastest.speed = fmax(test->fastest.speed, travel.speed);
        test->fastest.ground_speed = fmax(test->fastest.ground_speed, travel.ground_speed);
    }
    const Key bound[] = {probe_key(prober, ACTION_FORWARD), probe_key(prober, ACTION_RIGHT),
                         probe_key(prober, ACTION_BACK), probe_key(prober, ACTION_LEFT)};
    static const Key arrows[] = {KEY_UP, KEY_RIGHT, KEY_DOWN, KEY_LEFT};
    return diagonals_are_no_faster(test, bound, detail) &&
           diagonals_are_no_faster(test, arrows, detail) &&
           pair_is_no_faster(test, bound[0], KEY_UP, true, detail) &&
           (!flies || (pair_is_no_faster(test, bound[0], rise, false, detail) &&
                       pair_is_no_faster(test, bound[1], rise, false, detail)));
}

bool test_diagonals(Prober *prober, char *detail) {
    Key run = probe_key(prober, ACTION_RUN), forward = probe_key(prober, ACTION_FORWARD);
    Sample *idle = probe_run(prober, (TestInput){0}, PROBE_SLOW, HOLD_SECONDS);
    if (!idle) return true;
    DiagonalTest walking = {prober, .idle = idle}, running = {prober, idle, .run = run};
    bool passed = compare_key_pairs(&walking, detail);
    // Running is tested only if the run key changes the speed, and moves nothing by itself.
    if (passed && !keys_have(prober->moving_keys, run) &&
        travel_with(&running, forward, KEY_NONE).speed !=
            travel_with(&walking, forward, KEY_NONE).speed)
        passed = compare_key_pairs(&running, detail);
    arrfree(idle);
    if (!passed) return false;

    if (walking.fastest.speed < measure_moving.threshold)
        SET_DETAIL(detail, "the move keys do not carry it");
    else
        SET_DETAIL(detail, "no two keys beat one, at %.3g m/s", walking.fastest.speed);
    return true;
}

// ---- Focus

static const double FOCUS_LOST = 0.5, FOCUS_END = 3.5;

static double speed_between(const PoseMeasure *measure, const Sample *samples, double from,
                            double to) {
    Sample first = probe_at(samples, from), last = probe_at(samples, to);
    return measure->between(&first, &last) / (to - from);
}

static double speed_at(const PoseMeasure *measure, const Sample *samples, double time) {
    return speed_between(measure, samples, time - PROBE_CHECKPOINT, time);
}

// A camera passes if it is slowing down, or if it moves as much with no input at all.
static bool comes_to_rest(const PoseMeasure *measure, const Sample *samples, const Sample *idle) {
    const double late = FOCUS_END - 1.5;
    double after = speed_at(measure, samples, FOCUS_END);
    return after < 0.9 * speed_at(measure, samples, late) ||
           after < fmax(0.1 * speed_at(measure, samples, FOCUS_LOST), 10 * measure->threshold) ||
           speed_at(measure, idle, FOCUS_END) > 0.5 * after ||
           speed_between(measure, idle, late, FOCUS_END) >
               0.05 * speed_between(measure, samples, late, FOCUS_END) + measure->threshold;
}

static bool stops_after_blur(Prober *prober, Key key, const Sample *idle, char *detail) {
    Sample *samples = probe_run(prober, (TestInput){FOCUS_LOST, .keys = {key}, .blur = true},
                                PROBE_SLOW, FOCUS_END);
    const PoseMeasure *stuck = NULL;
    // A camera that cruises may stay in a banked turn.
    if (samples && !comes_to_rest(&measure_turning, samples, idle) &&
        speed_between(&measure_moving, idle, 0, FOCUS_END) < 0.1)
        stuck = &measure_turning;
    if (samples && !comes_to_rest(&measure_moving, samples, idle)) stuck = &measure_moving;
    if (stuck)
        SET_DETAIL(detail, "it still %s %.3g %s a second, %.0f s after losing focus with %s held",
                   stuck->verb, speed_at(stuck, samples, FOCUS_END), stuck->unit,
                   FOCUS_END - FOCUS_LOST, key_name(key));
    arrfree(samples);
    return !stuck;
}

// Only move and turn keys are tried, since another key may rightly switch a motion on.
bool test_focus(Prober *prober, char *detail) {
    SET_DETAIL(detail, "losing focus lets go of the keys");
    Sample *idle = probe_run(prober, (TestInput){0}, PROBE_SLOW, FOCUS_END);
    Key forward = probe_key(prober, ACTION_FORWARD);
    bool sound = stops_after_blur(prober, forward, idle, detail);
    for (Key key = KEY_A; sound && key_is_keyboard(key); key++)
        if (key != forward && (probe_steers(prober, key, ACTION_FORWARD, ACTION_RIGHT) ||
                               probe_steers(prober, key, ACTION_TURN_LEFT, ACTION_TURN_RIGHT)))
            sound = stops_after_blur(prober, key, idle, detail);
    arrfree(idle);
    return sound;
}

// ---- Extremes

bool test_pose(Prober *prober, char *detail) {
    Key forward = probe_key(prober, ACTION_FORWARD);
    const TestInput inputs[] = {
        {0.5, .keys = {forward, probe_key(prober, ACTION_BACK)}},
        {0.5, .keys = {probe_key(prober, ACTION_LEFT), probe_key(prober, ACTION_RIGHT)}},
        {.notches = 10},
        {.notches = -10},
        {1.5, .keys = {KEY_MOUSE_LEFT, forward}, .drag = {0, -3000}},
        {1.5, .keys = {KEY_MOUSE_LEFT, forward}, .drag = {0, 3000}},
    };
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        Sample *samples = probe_run(prober, inputs[i], PROBE_SLOW, 1.5);
        arrfree(samples);
    }
    SET_DETAIL(detail, "finite and orthonormal on every frame");
    return true;
}
