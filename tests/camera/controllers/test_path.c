// A camera on a spline.
#include "camera/rig.h"

static const Vec3 line[] = {{0, 1, 0}, {1, 1, 0}, {10, 1, 0}};

static void start_on_a_circle(Rig *r, const char *options) {
    Vec3 points[24];
    for (int i = 0; i < COUNT_OF(points); i++)
        points[i] = (Vec3){10 * cos(i * PI / 12), 0, -10 * sin(i * PI / 12)};
    rig_start_path(r, points, COUNT_OF(points), options);
}

RIG_TEST(it_travels_at_its_speed_and_stops_at_the_end_still_looking_ahead) {
    AT_EACH_RATE(rate) {
        rig_start_path(r, line, COUNT_OF(line), "speed=2");
        rig_run(r, 1.5, rate);
        assert_vec3_near(rig_eye(r), 3, 1, 0, 1e-6);
        assert_false(camera_is_at_rest(&r->camera));
        rig_run(r, 5, rate);
        assert_vec3_near(rig_eye(r), 10, 1, 0, 1e-6);
        assert_vec3_near(camera_forward(&r->camera), 1, 0, 0, 1e-6);
        assert_true(camera_is_at_rest(&r->camera));
    }
}

RIG_TEST(it_passes_every_point_at_even_speed_however_they_are_spaced) {
    const Vec3 points[] = {{0, 0, 0},  {0.5, 0, 0}, {9, 2, -3},
                           {9, 2, -3}, {10, 3, -4}, {0, 0, -30}};
    double misses[COUNT_OF(points)] = {0, 1, 1, 1, 1, 1};
    rig_start_path(r, points, COUNT_OF(points), "speed=1");
    while (!camera_is_at_rest(&r->camera)) {
        Vec3 before = rig_eye(r);
        rig_step(r, 0.01);
        if (rig_get(r, "progress").number < 1)
            assert_near(vec3_distance(before, rig_eye(r)), 0.01, 1e-5);
        for (int i = 0; i < COUNT_OF(points); i++)
            misses[i] = fmin(misses[i], vec3_distance(points[i], rig_eye(r)));
    }
    for (int i = 0; i < COUNT_OF(points); i++) assert_near(misses[i], 0, 0.0051);
}

RIG_TEST(a_loop_goes_round_in_its_duration_with_no_seam) {
    start_on_a_circle(r, "loop=true duration=4 look_ahead=0");
    assert_near(rig_get(r, "speed").number, 20 * PI / 4, 0.01);
    for (int frame = 1; frame <= 500; frame++) {
        rig_step(r, 0.01);
        double angle = frame * PI / 200;
        assert_vec3_near(rig_eye(r), 10 * cos(angle), 0, -10 * sin(angle), 0.01);
        assert_near(angle_wrap(r->camera.angles.yaw - degrees(angle)), 0, 0.2);
    }
}

RIG_TEST(it_keeps_looking_at_a_target) {
    start_on_a_circle(r, "loop=true target=0,10,0 speed=-7");
    rig_run(r, 3, 60);
    assert_near(r->camera.angles.pitch, 45, 0.02);
    assert_near(angle_wrap(r->camera.angles.yaw - 90 + degrees(2.1)), 0, 0.1);
}

RIG_TEST(speed_and_duration_follow_each_other) {
    rig_start_path(r, line, COUNT_OF(line), "speed=2");
    assert_near(rig_get(r, "duration").number, 5, 1e-6);
    rig_set(r, "speed=-1 duration=2.5");
    assert_near(rig_get(r, "speed").number, -4, 1e-6);
}

RIG_TEST(it_can_be_put_anywhere_along_the_path) {
    rig_start_path(r, line, COUNT_OF(line), "speed=0 yaw=30");
    rig_set(r, "progress=0.25");
    assert_vec3_near(rig_eye(r), 2.5, 1, 0, 1e-6);
    rig_set(r, "eye=7,5,5");
    assert_vec3_near(rig_eye(r), 7, 1, 0, 1e-6);
    assert_near(r->camera.angles.yaw, 30, 0);
}

// Runs it for six seconds, and returns its fastest turn in degrees a second.
static double fastest_turn(Rig *r, double rate, const char *each_frame) {
    double fastest = 0;
    for (int frame = 0; frame < 6 * rate; frame++) {
        Quat before = r->camera.view.rotation;
        rig_set(r, each_frame);
        rig_step(r, 1 / rate);
        fastest = fmax(fastest, rate * quat_angle_between(before, r->camera.view.rotation));
    }
    return fastest;
}

// Its aim turns at 57 degrees a second at most, and levelling adds three times that and 90.
RIG_TEST(it_passes_over_or_near_its_target_with_no_spin_and_ends_level) {
    const double misses[] = {0, 1e-3, -0.05, 0.5};
    AT_EACH_RATE(rate) {
        for (int i = 0; i < 2 * COUNT_OF(misses); i++) {
            const Vec3 over[] = {{misses[i / 2], 5, 10}, {misses[i / 2], 5, -10}};
            rig_start_path(r, over, COUNT_OF(over), "target=0,0,0 duration=4");
            assert_true(fastest_turn(r, rate, i % 2 ? "roll=0" : "") < 270);
            assert_same_point(camera_forward(&r->camera),
                              vec3_scale(over[1], -1 / vec3_length(over[1])), 1e-5);
            assert_near(r->camera.angles.roll, 0, 0);
        }
    }
}

// Its aim turns at 60 degrees a second.
RIG_TEST(it_loops_the_loop_with_no_spin) {
    Vec3 points[24];
    for (int i = 0; i < COUNT_OF(points); i++)
        points[i] = (Vec3){0, -10 * cos(i * PI / 12), -10 * sin(i * PI / 12)};
    AT_EACH_RATE(rate) {
        rig_start_path(r, points, COUNT_OF(points), "loop=true duration=6");
        assert_true(fastest_turn(r, rate, "") < 285);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_travels_at_its_speed_and_stops_at_the_end_still_looking_ahead),
        cmocka_unit_test(it_passes_every_point_at_even_speed_however_they_are_spaced),
        cmocka_unit_test(a_loop_goes_round_in_its_duration_with_no_seam),
        cmocka_unit_test(it_keeps_looking_at_a_target),
        cmocka_unit_test(speed_and_duration_follow_each_other),
        cmocka_unit_test(it_can_be_put_anywhere_along_the_path),
        cmocka_unit_test(it_passes_over_or_near_its_target_with_no_spin_and_ends_level),
        cmocka_unit_test(it_loops_the_loop_with_no_spin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
