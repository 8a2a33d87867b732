// What holds of every controller in open space, for random options, input and frame times.
#include "camera/blend.h"
#include "camera/camera_state.h"
#include "camera/trial.h"

enum { CONTROLLER_COUNT = 6, STEERED_COUNT = 4 }; // Those that take input come first.

static Trial any_trial(int seed, int controllers) {
    Trial trial = trial_begin(seed, controller_name(controller_at(seed % controllers)));
    if (!trial_is(&trial, "orbit") && !trial_is(&trial, "fixed"))
        trial_number(&trial, "speed", 0.5, 15);
    return trial;
}

static void tilt_sometimes(Trial *trial) {
    static const Vec3 axes[] = {{0, 0, 1}, {0, -1, 0}, {-1, 0, 0}, {1e-9, -1, 0}};
    if (trial_one_in(trial, 2)) return;
    trial_point(trial, "up_axis",
                trial_one_in(trial, 2) ? random_point(&trial->random, 3)
                                       : axes[random_below(&trial->random, COUNT_OF(axes))]);
}

static double extreme(Trial *trial, Range range) {
    static const double sizes[] = {0, 1e-300, 1e-9, 0.5, 1, 90, 180, 1e6, 1e12, 1e300};
    double value = sizes[random_below(&trial->random, COUNT_OF(sizes))];
    if (trial_one_in(trial, 2)) value = -value;
    return range_is_open(range) ? value : clamp(value, range.min, range.max);
}

// A refusal is as good an answer as any, so long as the camera is sound afterwards.
static void assign_an_extreme(Trial *trial, Camera *camera) {
    const Option *option = NULL;
    while (!option || option->type == OPTION_CUSTOM)
        option = options_at(camera->controller->options, random_below(&trial->random, 48));
    OptionValue value = {.vector.x = extreme(trial, option->range)};
    value.vector.y = extreme(trial, option->range);
    value.vector.z = extreme(trial, option->range);
    if (option->type == OPTION_BOOLEAN) value.boolean = trial_one_in(trial, 2);
    if (option->type == OPTION_CHOICE) value.integer = trial_one_in(trial, 2);
    Error error;
    camera_set(camera, option, value, &error);
}

static void meddle(Trial *trial, Rig *rig) {
    Camera *camera = &rig->camera;
    const Controller *other = controller_at(random_below(&trial->random, CONTROLLER_COUNT));
    Error error;
    switch (random_below(&trial->random, 16)) {
    case 0: camera_look_at(camera, camera->view.eye); break;
    case 1: camera_look_at(camera, vec3_add(camera->view.eye, camera->up_axis)); break;
    case 2: camera_convert(camera, other, &rig->world->collider, &error); break;
    case 3: rig_drag(rig, KEY_MOUSE_LEFT, 1e9, -1e9); break;
    case 4: rig_wheel(rig, trial_one_in(trial, 2) ? 1e6 : -1e6); break;
    case 5: rig_hold(rig, "ctrl"), rig_drag(rig, KEY_MOUSE_LEFT, 900, 450); break;
    case 6: rig_hold(rig, "f"); break;
    case 7: rig->input.now.viewport.height = trial_one_in(trial, 2) ? 0 : 720; break;
    case 8: trial_fidget(&trial->random, rig); break;
    default: assign_an_extreme(trial, camera);
    }
}

RIG_TEST(every_pose_is_finite_and_orthonormal_whatever_is_asked) {
    rig_floor(r);
    rig_box(r, (Vec3){-1, -1, -1}, (Vec3){1, 1, 1});
    for (int seed = 0; seed < trial_count(240); seed++) {
        Trial trial = any_trial(seed, CONTROLLER_COUNT);
        tilt_sometimes(&trial);
        r->world->intangible = trial_one_in(&trial, 2);
        trial_start(&trial, r, random_point(&trial.random, 5));
        for (int frame = 0; frame < 120; frame++) {
            meddle(&trial, r);
            trial_assert_sound(&trial, &r->camera.view);
            rig_step(r, trial_one_in(&trial, 10) ? 0 : trial_dt(&trial));
            View view = camera_view(&r->camera);
            trial_assert_sound(&trial, &view);
        }
    }
}

enum { BEATS = 18 }; // Of a sixth of a second, which is a whole number of frames at each rate.

typedef struct Journey {
    View views[BEATS];
    double travelled, turned;
} Journey;

static void run_unevenly(Rig *rig, double seconds, Random *random) {
    while (seconds > 1e-12) {
        double dt = fmin(seconds, random_between(random, 0.005, 0.05));
        rig_step(rig, dt);
        seconds -= dt;
    }
}

// A rate of 0 means uneven frames.
static Journey journey_of(Trial trial, Rig *rig, Vec3 place, double rate) {
    Journey journey = {0};
    Random frames = {7};
    trial_start(&trial, rig, place);
    for (int beat = 0; beat < BEATS; beat++) {
        View before = rig->camera.view;
        trial_fidget(&trial.random, rig);
        if (rate > 0)
            rig_run(rig, 1.0 / 6, rate);
        else
            run_unevenly(rig, 1.0 / 6, &frames);
        journey.views[beat] = rig->camera.view;
        journey.travelled += vec3_distance(before.eye, rig_eye(rig));
        journey.turned += quat_angle_between(before.rotation, rig->camera.view.rotation);
    }
    return journey;
}

RIG_TEST(the_frame_rate_changes_a_journey_by_under_one_percent) {
    static const double rates[] = {30, 60, 144, 0};
    for (int seed = 0; seed < trial_count(150); seed++) {
        Trial trial = any_trial(seed, CONTROLLER_COUNT - 1);
        tilt_sometimes(&trial);
        Journey fine = journey_of(trial, r, (Vec3){0}, 300);
        for (int i = 0; i < COUNT_OF(rates); i++) {
            Journey coarse = journey_of(trial, r, (Vec3){0}, rates[i]);
            for (int beat = 0; beat < BEATS; beat++) {
                const View *a = &fine.views[beat], *b = &coarse.views[beat];
                double apart = vec3_distance(a->eye, b->eye);
                double askew = quat_angle_between(a->rotation, b->rotation);
                trial_assert(&trial, apart <= 0.01 * fine.travelled + 1e-9,
                             "%g m apart in %g m at %g Hz", apart, fine.travelled, rates[i]);
                trial_assert(&trial, askew <= 0.01 * fine.turned + 1e-4,
                             "%g degrees apart in %g at %g Hz", askew, fine.turned, rates[i]);
            }
        }
    }
}

RIG_TEST(a_journey_is_the_same_10_km_out) {
    const Vec3 far = {10000, -10000, 10000};
    for (int seed = 0; seed < trial_count(100); seed++) {
        Trial trial = any_trial(seed, CONTROLLER_COUNT - 1);
        tilt_sometimes(&trial);
        Journey here = journey_of(trial, r, (Vec3){0}, 144), there = journey_of(trial, r, far, 144);
        for (int beat = 0; beat < BEATS; beat++) {
            double apart =
                vec3_distance(vec3_add(here.views[beat].eye, far), there.views[beat].eye);
            trial_assert(&trial, apart < 1e-7, "%g m apart", apart);
        }
    }
}

RIG_TEST(any_up_axis_gives_the_same_journey_turned) {
    for (int seed = 0; seed < trial_count(100); seed++) {
        Trial upright = any_trial(seed, STEERED_COUNT), tilted = upright;
        Random random = {(uint64_t)seed};
        Vec3 up = seed % 5 == 0 ? (Vec3){0, -1, 0} : random_direction(&random);
        trial_point(&tilted, "up_axis", vec3_scale(up, 3));
        Journey a = journey_of(upright, r, (Vec3){0}, 60), b = journey_of(tilted, r, (Vec3){0}, 60);
        Quat turn = quat_between((Vec3){0, 1, 0}, up);
        for (int beat = 0; beat < BEATS; beat++) {
            double apart = vec3_distance(quat_rotate(turn, a.views[beat].eye), b.views[beat].eye);
            double askew = quat_angle_between(quat_multiply(turn, a.views[beat].rotation),
                                              b.views[beat].rotation);
            trial_assert(&tilted, apart < 1e-4 * (1 + a.travelled) && askew < 0.01,
                         "%g m and %g degrees apart", apart, askew);
        }
    }
}

static void assert_stays(const Trial *trial, Rig *rig, View before, const char *after) {
    input_reset(&rig->input, input_state_at_rest(DEFAULT_VIEWPORT));
    rig_run(rig, 0.2, 60);
    double moved = vec3_distance(before.eye, rig_eye(rig));
    double turned = quat_angle_between(before.rotation, rig->camera.view.rotation);
    trial_assert(trial, moved < 1e-5 && turned < 1e-3, "moved %g m and %g degrees after %s", moved,
                 turned, after);
}

RIG_TEST(switching_controller_never_moves_the_view) {
    for (int seed = 0; seed < trial_count(200); seed++) {
        Trial trial = any_trial(seed, CONTROLLER_COUNT);
        tilt_sometimes(&trial);
        if (trial_one_in(&trial, 3)) trial_text(&trial, "projection=orthographic");
        journey_of(trial, r, (Vec3){0}, 30);
        for (int i = 0; i < 4; i++) {
            const Controller *next = controller_at(random_below(&trial.random, STEERED_COUNT));
            if (next == r->camera.controller) continue;
            View before = r->camera.view;
            Error error;
            assert_ok(camera_convert(&r->camera, next, &r->world->collider, &error), &error);
            assert_stays(&trial, r, before, next->name);
            if (before.lens.projection == PROJECTION_ORTHOGRAPHIC)
                assert_near(r->camera.view.lens.height, before.lens.height, 1e-6);
        }
    }
}

RIG_TEST(a_camera_comes_to_rest_and_then_stays) {
    for (int seed = 0; seed < trial_count(60); seed++) {
        Trial trial = any_trial(seed, STEERED_COUNT);
        if (trial_is(&trial, "fly")) trial_text(&trial, "cruise=0 bank_turn=0");
        journey_of(trial, r, (Vec3){0}, 30);
        input_apply(&r->input, (Event){.kind = EVENT_BLUR});
        rig_run(r, 25, 10);
        trial_assert(&trial, camera_is_at_rest(&r->camera), "it is still moving");
        assert_stays(&trial, r, r->camera.view, "coming to rest");
    }
}

RIG_TEST(saved_state_carries_on_exactly) {
    rig_floor(r);
    for (int step = 0; step < 6; step++)
        rig_box(r, (Vec3){step - 6, 0, step - 6}, (Vec3){6 - step, 0.25 * step + 0.25, 6 - step});
    for (int seed = 0; seed < trial_count(100); seed++) {
        Trial trial = any_trial(seed, CONTROLLER_COUNT);
        trial_start(&trial, r, (Vec3){0, 3, 0});
        Camera start = r->camera, restored = start;
        for (int frame = 0; frame < 100; frame++) {
            if (frame % 10 == 0) trial_fidget(&trial.random, r);
            rig_step(r, 0.02);
        }
        char text[CAMERA_STATE_CAPACITY];
        camera_save(&r->camera, &start, text);
        assert_true(camera_restore(&restored, &start, text, &r->world->collider));
        for (int frame = 0; frame < 30; frame++) {
            Command command = rig_command(r, 0.02);
            camera_step(&restored, &command, &r->world->collider, 0.02);
            rig_step(r, 0.02);
        }
        double apart = vec3_distance(restored.view.eye, rig_eye(r));
        trial_assert(&trial, apart == 0, "%g m apart", apart);
    }
}

// Between cameras that stand still, a blend of a second covers at most 1.5 times the gap a second.
RIG_TEST(blends_between_any_cameras_have_no_jump) {
    for (int seed = 0; seed < trial_count(100); seed++) {
        Camera cameras[3];
        Trial trial;
        for (int i = 0; i < COUNT_OF(cameras); i++) {
            trial = any_trial(7 * seed + i, CONTROLLER_COUNT);
            tilt_sometimes(&trial);
            if (trial_one_in(&trial, 4)) trial_text(&trial, "projection=orthographic");
            trial_start(&trial, r, random_point(&trial.random, 5));
            cameras[i] = r->camera;
        }
        Blend blend = {0};
        blend_to(&blend, &cameras[0], 0, EASING_IN_OUT);
        View last = blend_view(&blend);
        for (int frame = 0; frame < 400; frame++) {
            if (frame < 300 && trial_one_in(&trial, seed % 2 ? 40 : 4))
                blend_to(&blend, &cameras[random_below(&trial.random, 3)], 1, EASING_IN_OUT);
            blend_advance(&blend, &(Step){.dt = 0.01});
            View view = blend_view(&blend);
            trial_assert_sound(&trial, &view);
            double moved = vec3_distance(view.eye, last.eye);
            double turned = quat_angle_between(view.rotation, last.rotation);
            trial_assert(&trial, moved < 1 && turned < 12, "jumped %g m and %g degrees at frame %d",
                         moved, turned, frame);
            last = view;
        }
        assert_int_equal(blend.count, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pose_is_finite_and_orthonormal_whatever_is_asked),
        cmocka_unit_test(the_frame_rate_changes_a_journey_by_under_one_percent),
        cmocka_unit_test(a_journey_is_the_same_10_km_out),
        cmocka_unit_test(any_up_axis_gives_the_same_journey_turned),
        cmocka_unit_test(switching_controller_never_moves_the_view),
        cmocka_unit_test(a_camera_comes_to_rest_and_then_stays),
        cmocka_unit_test(saved_state_carries_on_exactly),
        cmocka_unit_test(blends_between_any_cameras_have_no_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
