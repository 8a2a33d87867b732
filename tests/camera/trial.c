#include "camera/trial.h"

int trial_count(int usual) {
    const char *factor = getenv("VANTAGE_TRIALS");
    return factor ? usual * (int)strtol(factor, NULL, 10) : usual;
}

bool trial_one_in(Trial *trial, int count) {
    return random_below(&trial->random, count) == 0;
}

bool trial_is(const Trial *trial, const char *controller) {
    return text_equal(trial->controller, controller);
}

void trial_text(Trial *trial, const char *option) {
    text_append(trial->options, sizeof trial->options, " %s", option);
}

void trial_number(Trial *trial, const char *name, double low, double high) {
    text_append(trial->options, sizeof trial->options, " %s=%.4g", name,
                random_between(&trial->random, low, high));
}

void trial_point(Trial *trial, const char *name, Vec3 point) {
    text_append(trial->options, sizeof trial->options, " %s=%.17g,%.17g,%.17g", name, point.x,
                point.y, point.z);
}

static void sometimes(Trial *trial, const char *name, double low, double high) {
    if (trial_one_in(trial, 2)) trial_number(trial, name, low, high);
}

static void add_steering(Trial *trial) {
    trial_number(trial, "yaw", -180, 180);
    trial_number(trial, "pitch", -80, 80);
    sometimes(trial, "smoothing", 0, 0.4);
    sometimes(trial, "sensitivity", 0, 1);
    sometimes(trial, "turn_speed", 0, 360);
    sometimes(trial, "min_pitch", -90, 0);
    sometimes(trial, "max_pitch", 0, 90);
    sometimes(trial, "run_factor", 1, 5);
    if (trial_one_in(trial, 3)) trial_text(trial, "smooth_look=false");
    if (trial_one_in(trial, 3)) trial_text(trial, "invert_y=true");
}

static void add_follow(Trial *trial) {
    if (trial_one_in(trial, 2)) trial_point(trial, "offset", random_point(&trial->random, 2));
    sometimes(trial, "lag", 0, 0.6);
    sometimes(trial, "dead_zone", 0, 2);
    sometimes(trial, "look_ahead", 0, 0.6);
    sometimes(trial, "recovery", 0, 1);
}

Trial trial_begin(int seed, const char *controller) {
    Trial trial = {.seed = seed, .random = {(uint64_t)seed}, .controller = controller};
    trial_number(&trial, "fov", 20, 140);
    if (trial_is(&trial, "path")) sometimes(&trial, "look_ahead", 0, 5);
    if (trial_is(&trial, "path") && trial_one_in(&trial, 2)) trial_text(&trial, "loop=true");
    if (trial_is(&trial, "path") || trial_is(&trial, "fixed")) return trial;
    add_steering(&trial);
    bool can_roll = trial_is(&trial, "fly") || trial_is(&trial, "orbit");
    if (can_roll && trial_one_in(&trial, 2)) trial_text(&trial, "level=false");
    if (trial_is(&trial, "walk")) sometimes(&trial, "strafe_factor", 0.2, 1.5);
    if (trial_is(&trial, "fly")) sometimes(&trial, "cruise", 0, 10);
    if (trial_is(&trial, "fly")) sometimes(&trial, "bank_turn", 0, 90);
    if (trial_is(&trial, "orbit") || trial_is(&trial, "follow"))
        trial_number(&trial, "distance", 1, 12);
    if (trial_is(&trial, "follow")) add_follow(&trial);
    return trial;
}

void trial_start(Trial *trial, Rig *rig, Vec3 place) {
    if (trial_is(trial, "path")) {
        Vec3 points[6];
        for (int i = 0; i < COUNT_OF(points); i++)
            points[i] = vec3_add(place, random_point(&trial->random, 8));
        rig_start_path(rig, points, 2 + random_below(&trial->random, 5), trial->options);
        return;
    }
    bool has_arm = trial_is(trial, "orbit") || trial_is(trial, "follow");
    trial_point(trial, has_arm ? "target" : "eye", place);
    rig_start(rig, trial->controller, trial->options);
}

void trial_fidget(Random *random, Rig *rig) {
    static const Key keys[] = {KEY_W, KEY_W, KEY_A, KEY_S, KEY_D, KEY_E,     KEY_Q,     KEY_I,
                               KEY_J, KEY_K, KEY_L, KEY_U, KEY_O, KEY_SHIFT, KEY_EQUAL, KEY_MINUS};
    for (int count = 1 + random_below(random, 3); count > 0; count--) {
        Vec3 amounts = random_point(random, 1);
        Key key = keys[random_below(random, COUNT_OF(keys))];
        EventKind toggle = keys_have(rig->input.now.held, key) ? EVENT_UP : EVENT_DOWN;
        if (input_pressed(&rig->input, key)) continue; // A tap lasts a step, however long that is.
        switch (random_below(random, 12)) {
        case 0:
        case 1: rig_drag(rig, KEY_MOUSE_LEFT, 400 * amounts.x, 200 * amounts.y); break;
        case 2: rig_drag(rig, KEY_MOUSE_RIGHT, 100 * amounts.x, 100 * amounts.y); break;
        case 3: rig_wheel(rig, round(3 * amounts.x)); break;
        case 4: rig_axis(rig, random_below(random, AXIS_RIGHT_Y + 1), amounts.x); break;
        default: input_apply(&rig->input, (Event){.kind = toggle, .key = key});
        }
    }
}

double trial_dt(Trial *trial) {
    return 0.001 * pow(100, random_between(&trial->random, 0, 1));
}

void trial_fail(const Trial *trial, const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_error("seed %d, %s%s\n", trial->seed, trial->controller, trial->options);
    vprint_error(format, arguments);
    va_end(arguments);
    print_error("\n");
    _fail(file, line);
}

void trial_assert_sound(const Trial *trial, const View *view) {
    Matrix pose = view_matrix(view), lens = view_projection_matrix(view, 1.5);
    for (int i = 0; i < 16; i++)
        trial_assert(trial, isfinite(pose.at[i]) && isfinite(lens.at[i]), "a matrix is not finite");
    const double *m = pose.at;
    Vec3 x = {m[0], m[4], m[8]}, y = {m[1], m[5], m[9]}, z = {m[2], m[6], m[10]};
    double error = fabs(vec3_length(x) - 1) + fabs(vec3_length(y) - 1) + fabs(vec3_dot(x, y)) +
                   vec3_distance(vec3_cross(x, y), z);
    trial_assert(trial, error < 1e-6, "the axes are %g from orthonormal", error);
}
