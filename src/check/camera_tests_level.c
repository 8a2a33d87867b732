// The "poles" and "roll" tests: the camera stays upright and its horizon level.
#include "check/camera_tests.h"

#include "math/scalar.h"

// Pixels to a degree of turn; 0 if dragging with that button does not turn it.
static double pixels_per_degree(Prober *prober, Key button, Pixels direction) {
    TestInput drag = {PROBE_CHECKPOINT, .keys = {button},
                      .drag = {20 * direction.x, 20 * direction.y}};
    double turn = probe_drags_with(prober, button)
                      ? probe_drag_effect(prober, &measure_turning, drag, PROBE_SLOW)
                      : 0;
    return turn < measure_turning.threshold ? 0 : 20 / turn;
}

// ---- Poles

static double elevation(const Sample *sample) {
    return degrees(asin(clamp(vec3_dot(sample->forward, sample->up_axis), -1, 1)));
}

// A flick may rightly cross from one limit to the other in a frame.
static bool stays_upright(Prober *prober, TestInput test_input, char *detail) {
    bool flick = test_input.seconds < PROBE_CHECKPOINT, upright = true;
    char how[TEST_INPUT_TEXT_CAPACITY];
    test_input_describe(&test_input, how);
    Sample *samples = probe_run(prober, test_input, PROBE_SLOW, test_input.seconds + 1);
    for (int i = 1; upright && i < arrlen(samples); i++) {
        const Sample *was = &samples[i - 1], *now = &samples[i];
        const char *way = elevation(flick ? now : was) > 0 ? "up" : "down";
        double jump = measure_turning.between(was, now);
        bool spins = flick ? vec3_dot(was->right, now->right) < -0.5
                           : fabs(elevation(now)) > 65 && jump > 90;
        bool inverted = vec3_dot(samples->up, samples->up_axis) > -0.01 &&
                        vec3_dot(now->up, now->up_axis) < -0.01;
        if (spins)
            SET_DETAIL(detail, "looking straight %s, it spins %.0f degrees in one frame, %s", way,
                       jump, how);
        else if (inverted)
            SET_DETAIL(
                detail,
                "looking %s%s, it goes past 90 degrees and turns upside down, %s: limit its pitch",
                way, flick ? " with a flick" : "", how);
        upright = !spins && !inverted;
    }
    arrfree(samples);
    return upright;
}

// Drags a whole turn at a few degrees a frame, then far enough in one frame to cross the pole.
static bool drags_upright(Prober *prober, Key button, char *detail) {
    double scale = fmax(pixels_per_degree(prober, button, (Pixels){0, 1}),
                        pixels_per_degree(prober, button, (Pixels){0, -1}));
    for (int sign = -1; scale > 0 && sign <= 1; sign += 2) {
        TestInput sweep = {3, .keys = {button}, .drag = {0, sign * 333 * scale}};
        TestInput flick = {1.0 / PROBE_SLOW, .keys = {button}, .drag = {0, sign * 130 * scale}};
        if (!stays_upright(prober, sweep, detail) || !stays_upright(prober, flick, detail))
            return false;
    }
    return true;
}

// If the key pitches the camera, it is held for long enough to pass a pole.
static bool holds_upright(Prober *prober, Key key, char *detail) {
    Sample *samples = probe_run(prober, (TestInput){0.5, .keys = {key}}, PROBE_SLOW, 0.5);
    double pitch_speed = samples ? 2 * fabs(elevation(&arrlast(samples)) - elevation(samples)) : 0;
    arrfree(samples);
    return pitch_speed < 5 ||
           stays_upright(prober, (TestInput){fmin(200 / pitch_speed, 10), .keys = {key}}, detail);
}

bool test_poles(Prober *prober, char *detail) {
    SET_DETAIL(detail, "it stays upright, looking up or down");
    for (Key button = KEY_MOUSE_LEFT; key_is_mouse(button); button++)
        if (!drags_upright(prober, button, detail)) return false;
    for (Key key = KEY_A; key_is_keyboard(key); key++)
        if (probe_steers(prober, key, ACTION_FORWARD, ACTION_LOOK_DOWN) &&
            !holds_upright(prober, key, detail))
            return false;
    return true;
}

// ---- Roll

// Long enough after a test input for a camera that banks to be levelling out.
static const double ROLL_SECONDS = 5;

// Near a pole the roll angle is unsteady, and with a fixed roll the right side's slope varies with
// pitch. A real tilt shows in both.
static double tilt_at(const Sample *samples, const Sample *idle, double time) {
    Sample a = probe_at(samples, time), b = probe_at(idle, time);
    double slopes = asin(clamp(vec3_dot(a.right, a.up_axis), -1, 1)) -
                    asin(clamp(vec3_dot(b.right, b.up_axis), -1, 1));
    return fabs(degrees(slopes)) > 0.02 ? fabs(angle_wrap(a.angles.roll - b.angles.roll)) : 0;
}

// `allowed` is in degrees.
static bool stays_level(Prober *prober, TestInput test_input, const Sample *idle, double allowed,
                        char *detail) {
    Sample *samples = probe_run(prober, test_input, PROBE_SLOW, ROLL_SECONDS);
    if (!samples) return true;
    double tilt = tilt_at(samples, idle, ROLL_SECONDS);
    bool levelling = tilt < 0.9 * tilt_at(samples, idle, ROLL_SECONDS - 1.5);
    arrfree(samples);
    if (tilt < allowed || levelling) return true;

    char how[TEST_INPUT_TEXT_CAPACITY];
    if (test_input.circles > 0)
        text_format(how, sizeof how, "making %d mouse circles", test_input.circles);
    else
        test_input_describe(&test_input, how);
    SET_DETAIL(detail, "%s tilts the horizon by %.1f degrees, and it stays so", how, tilt);
    return false;
}

// Mouse circles reveal a tilt that builds up. A slanting drag reveals one that a circle would undo.
static bool drags_level(Prober *prober, Key button, const Sample *idle, char *detail) {
    double scale = pixels_per_degree(prober, button, (Pixels){1, 0});
    TestInput circles = {2, .keys = {button}, .drag = {320 * scale, 0}, .circles = 5};
    TestInput slant = {0.5, .keys = {button}, .drag = {40 * scale, 20 * scale}};
    return scale == 0 || (stays_level(prober, circles, idle, 0.1, detail) &&
                          stays_level(prober, slant, idle, 0.5, detail));
}

bool test_roll(Prober *prober, char *detail) {
    SET_DETAIL(detail, "mouse circles leave the horizon level");
    TestInput looking = {
        0.5, .keys = {probe_key(prober, ACTION_TURN_LEFT), probe_key(prober, ACTION_LOOK_UP)}};
    TestInput moving = {
        1, .keys = {probe_key(prober, ACTION_FORWARD), probe_key(prober, ACTION_RIGHT)}};
    const double sway = 3; // Degrees of tilt that a head sway may leave when walking stops.
    Sample *idle = probe_run(prober, (TestInput){0}, PROBE_SLOW, ROLL_SECONDS);
    bool level = true;
    for (Key button = KEY_MOUSE_LEFT; level && key_is_mouse(button); button++)
        level = drags_level(prober, button, idle, detail);
    level = level && stays_level(prober, looking, idle, 0.5, detail) &&
            stays_level(prober, moving, idle, sway, detail);
    arrfree(idle);
    return level;
}
