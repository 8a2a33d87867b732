// Moving and looking in open space, which every controller that takes input does alike.
#include "camera/rig.h"

static const char *const steered[] = {"walk", "fly", "orbit", "follow"};

#define FOR_EACH_STEERED(name)                                                                     \
    for (int each = 0; each < COUNT_OF(steered); each++)                                           \
        for (const char *(name) = steered[each]; (name); (name) = NULL)

static double metres_in_a_second(Rig *r, const char *controller, const char *keys) {
    rig_start(r, controller, text_equal(controller, "walk") ? "strafe_factor=1.3" : "pitch=-40");
    Vec3 start = rig_eye(r);
    rig_hold(r, keys);
    rig_run(r, 1, 30);
    return vec3_distance(start, rig_eye(r));
}

RIG_TEST(no_combination_of_keys_is_faster_than_the_fastest_key) {
    static const char *const keys[] = {"w ", "a ", "s ", "d ", "e ", "q ", "up ", "right "};
    FOR_EACH_STEERED(name) {
        double fastest = fmax(metres_in_a_second(r, name, "w"), metres_in_a_second(r, name, "d"));
        assert_true(fastest > 1);
        for (int set = 0; set < 1 << COUNT_OF(keys); set++) {
            char held[64] = "";
            for (int i = 0; i < COUNT_OF(keys); i++)
                if (set & 1 << i) text_append(held, sizeof held, "%s", keys[i]);
            assert_true(metres_in_a_second(r, name, held) <= fastest + 1e-9);
        }
    }
}

RIG_TEST(a_stick_adds_nothing_to_a_key) {
    rig_start(r, "fly", "eye=0,0,0 speed=2");
    rig_hold(r, "w");
    rig_axis(r, AXIS_LEFT_Y, -1);
    rig_axis(r, AXIS_LEFT_X, 1);
    rig_axis(r, AXIS_RIGHT_TRIGGER, 1);
    rig_run(r, 1, 60);
    assert_near(vec3_length(rig_eye(r)), 2, 1e-9);
}

RIG_TEST(mouse_right_lowers_yaw_and_mouse_down_lowers_pitch_whatever_the_dt) {
    FOR_EACH_STEERED(name) AT_EACH_RATE(rate) {
        rig_start(r, name, "sensitivity=0.1");
        rig_drag(r, KEY_MOUSE_LEFT, 300, 200);
        rig_step(r, 1.0 / rate);
        assert_near(r->camera.angles.yaw, -30, 1e-9);
        assert_near(r->camera.angles.pitch, -20, 1e-9);
        double level = cos(radians(20));
        assert_vec3_near(camera_forward(&r->camera), level / 2, -sin(radians(20)),
                         -level * sqrt(0.75), 1e-6);
    }
}

RIG_TEST(the_pitch_rests_at_its_limit_and_the_heading_never_flips) {
    static const char *const tunings[] = {"yaw=25", "yaw=25 smoothing=0.05",
                                          "yaw=25 min_pitch=-90 max_pitch=90"};
    FOR_EACH_STEERED(name) for (int i = 0; i < COUNT_OF(tunings); i++) {
        for (int sign = -1; sign <= 1; sign += 2) {
            rig_start(r, name, tunings[i]);
            for (int frame = 0; frame < 100; frame++) {
                rig_drag(r, KEY_MOUSE_LEFT, 0, -100 * sign);
                rig_step(r, 1.0 / 60);
            }
            assert_near(r->camera.angles.yaw, 25, 0);
            assert_near(r->camera.angles.pitch, sign * r->camera.max_pitch, 1e-6);
            assert_vec3_near(camera_right(&r->camera), cos(radians(25)), 0, -sin(radians(25)),
                             1e-6);

            // None of the movement past the limit has to be undone first.
            rig_drag(r, KEY_MOUSE_LEFT, 0, 50 * sign);
            rig_run(r, 2, 30);
            assert_near(r->camera.angles.pitch, sign * (r->camera.max_pitch - 10), 1e-6);
        }
    }
}

RIG_TEST(a_smoothed_turn_is_half_done_after_a_half_life_at_any_rate) {
    FOR_EACH_STEERED(name) for (int rate = 30; rate <= 300; rate += 90) {
        rig_start(r, name, "smoothing=0.2 sensitivity=1");
        rig_drag(r, KEY_MOUSE_LEFT, -80, -40);
        rig_run(r, 0.2, rate);
        assert_near(r->camera.angles.yaw, 40, 1e-6);
        assert_near(r->camera.angles.pitch, 20, 1e-6);
    }
}

RIG_TEST(a_smoothed_turn_of_more_than_half_a_circle_goes_the_way_it_was_dragged) {
    rig_start(r, "orbit", "smoothing=0.2 sensitivity=1");
    rig_drag(r, KEY_MOUSE_LEFT, -300, 0);
    rig_run(r, 0.2, 60);
    assert_near(r->camera.angles.yaw, 150, 1e-6);
}

RIG_TEST(speed_ramps_up_and_coasts_to_where_it_would_have_got) {
    AT_EACH_RATE(rate) {
        rig_start(r, "walk", "eye=0,1,0 speed=2 smoothing=0.5");
        rig_hold(r, "w");
        rig_run(r, 0.5, rate);
        assert_vec3_near(r->camera.velocity, 0, 0, -1, 1e-9);
        assert_near(rig_eye(r).z, -(1 - 0.5 / log(2)), 1e-9);
        rig_hold(r, "");
        rig_run(r, 15, rate);
        assert_near(rig_eye(r).z, -1, 1e-6);
    }
}

RIG_TEST(looking_can_be_immediate_while_speed_ramps) {
    rig_start(r, "walk", "smoothing=0.5 smooth_look=false sensitivity=1");
    rig_drag(r, KEY_MOUSE_LEFT, 10, 0);
    rig_step(r, 0.01);
    assert_near(r->camera.angles.yaw, -10, 1e-9);
}

RIG_TEST(a_level_camera_has_no_roll_after_a_thousand_circles) {
    FOR_EACH_STEERED(name) {
        rig_start(r, name, "up_axis=1,2,3 smoothing=0.02");
        for (int i = 0; i < 8000; i++) {
            rig_drag(r, KEY_MOUSE_LEFT, 90 * cos(i * PI / 4), 90 * sin(i * PI / 4));
            rig_step(r, 1.0 / 60);
        }
        assert_near(vec3_dot(camera_right(&r->camera), camera_up_axis(&r->camera)), 0, 1e-6);
    }
}

RIG_TEST(walking_while_turning_draws_a_circle_at_any_rate) {
    AT_EACH_RATE(rate) {
        rig_start(r, "walk", "eye=0,1,0 speed=3.14159265358979 turn_speed=180");
        rig_hold(r, "w j");
        rig_run(r, 1, rate);
        assert_vec3_near(rig_eye(r), -2, 1, 0, 1e-3);
    }
}

RIG_TEST(the_mouse_does_not_snap_the_view_after_look_at) {
    static const Vec3 points[] = {{30, 9, 4}, {0, 1e4, 4.9}};
    FOR_EACH_STEERED(name) for (int i = 0; i < COUNT_OF(points); i++) {
        rig_start(r, name, "max_pitch=60 smoothing=0.1 sensitivity=0.1");
        rig_drag(r, KEY_MOUSE_LEFT, 500, 0);
        rig_step(r, 0.01);
        camera_look_at(&r->camera, points[i]);
        View before = r->camera.view;
        assert_same_point(camera_forward(&r->camera),
                          vec3_normalize_or(vec3_sub(points[i], before.eye), (Vec3){0}), 1e-5);
        rig_drag(r, KEY_MOUSE_LEFT, 1, 1);
        rig_run(r, 2, 60);
        assert_true(quat_angle_between(before.rotation, r->camera.view.rotation) < 0.15);
    }
}

RIG_TEST(a_roll_from_another_controller_stays_until_the_user_steers) {
    rig_start(r, "fly", "level=false roll=40");
    Error error;
    assert_ok(camera_convert(&r->camera, &walk_controller, NULL, &error), &error);
    rig_run(r, 1, 60);
    assert_near(r->camera.angles.roll, 40, 1e-6);
    rig_hold(r, "w");
    rig_step(r, 1.0 / 60);
    assert_in_range(r->camera.angles.roll, 35, 39);
    rig_run(r, 3, 60);
    assert_near(r->camera.angles.roll, 0, 0);
}

RIG_TEST(a_stick_is_still_in_its_dead_zone_and_then_rises_evenly) {
    static const double pushes[] = {0.1, 0.2, 0.201, 0.3, 0.6, 1};
    AT_EACH_RATE(rate) for (int i = 0; i < COUNT_OF(pushes); i++) {
        double share = fmax(0, (pushes[i] - 0.2) / 0.8);
        rig_start(r, "walk", "eye=0,1,0 speed=2 stick_dead_zone=0.2 turn_speed=100");
        rig_axis(r, AXIS_LEFT_Y, -pushes[i]);
        rig_run(r, 1, rate);
        assert_vec3_near(rig_eye(r), 0, 1, -2 * share, 1e-9);
        rig_axis(r, AXIS_RIGHT_X, pushes[i]);
        rig_run(r, 1, rate);
        assert_near(r->camera.angles.yaw, -100 * share, 1e-9);
    }
}

RIG_TEST(a_millimetre_a_second_adds_up_10_km_out) {
    rig_start(r, "fly", "eye=10000,10000,10000 speed=0.001");
    rig_hold(r, "d");
    rig_run(r, 1, 300);
    assert_vec3_near(rig_eye(r), 10000.001, 10000, 10000, 1e-9);
}

RIG_TEST(snapping_drops_all_motion_that_is_still_to_come) {
    FOR_EACH_STEERED(name) {
        rig_start(r, name, "smoothing=0.5");
        if (text_equal(name, "follow")) rig_set(r, "lag=0.5 look_ahead=0.2");
        rig_hold(r, "w j");
        rig_wheel(r, 3);
        rig_drag(r, KEY_MOUSE_RIGHT, 100, 0);
        rig_run(r, 0.2, 60);
        rig_hold(r, "");
        camera_snap(&r->camera);
        Vec3 eye = rig_eye(r);
        rig_run(r, 1, 60);
        assert_same_point(rig_eye(r), eye, 1e-9);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_combination_of_keys_is_faster_than_the_fastest_key),
        cmocka_unit_test(a_stick_adds_nothing_to_a_key),
        cmocka_unit_test(mouse_right_lowers_yaw_and_mouse_down_lowers_pitch_whatever_the_dt),
        cmocka_unit_test(the_pitch_rests_at_its_limit_and_the_heading_never_flips),
        cmocka_unit_test(a_smoothed_turn_is_half_done_after_a_half_life_at_any_rate),
        cmocka_unit_test(a_smoothed_turn_of_more_than_half_a_circle_goes_the_way_it_was_dragged),
        cmocka_unit_test(speed_ramps_up_and_coasts_to_where_it_would_have_got),
        cmocka_unit_test(looking_can_be_immediate_while_speed_ramps),
        cmocka_unit_test(a_level_camera_has_no_roll_after_a_thousand_circles),
        cmocka_unit_test(walking_while_turning_draws_a_circle_at_any_rate),
        cmocka_unit_test(the_mouse_does_not_snap_the_view_after_look_at),
        cmocka_unit_test(a_roll_from_another_controller_stays_until_the_user_steers),
        cmocka_unit_test(a_stick_is_still_in_its_dead_zone_and_then_rises_evenly),
        cmocka_unit_test(a_millimetre_a_second_adds_up_10_km_out),
        cmocka_unit_test(snapping_drops_all_motion_that_is_still_to_come),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
