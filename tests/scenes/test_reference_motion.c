// How the cameras of the five reference scenes move, through `vantage trace`.
#include "base/memory.h"
#include "base/text.h"
#include "scenes/trace.h"

static const double EXACT = 2e-6; // A trace has six decimals.

static Pose at(const Trace *t, double time) {
    int i = 0;
    while (i < arrlen(t->poses) - 1 && t->poses[i].time < time - EXACT) i++;
    return t->poses[i];
}

static Vec3 moved(const Trace *t, double from, double to) {
    return vec3_sub(at(t, to).eye, at(t, from).eye);
}

static Vec3 right_of(Pose pose) {
    return vec3_cross(pose.forward, pose.up);
}

TRACE_TEST(walk_goes_at_the_tutorials_speeds_with_wasd_and_the_arrows) {
    static const char *const keys[][4] = {{"w", "d", "s", "a"}, {"up", "right", "down", "left"}};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        char take[256];
        const char *const *k = keys[i];
        text_format(take, sizeof take,
                    "0 down %s;1 up %s;1 down %s;2 up %s;2 down shift;2 down %s;3 up %s;3 down %s;"
                    "4 up shift;4 down %s;5 end",
                    k[0], k[0], k[1], k[1], k[2], k[2], k[3], k[0]);
        trace_play(t, SHIPPED("walk"), take);
        assert_vec3_near(at(t, 0).eye, 0, 0.5, 0, 0);
        assert_vec3_near(at(t, 0).forward, 0, 0, -1, 0);
        assert_vec3_near(moved(t, 0, 1), 0, 0, -1.5, EXACT);
        assert_vec3_near(moved(t, 1, 2), 0.75, 0, 0, EXACT);
        assert_vec3_near(moved(t, 2, 3), 0, 0, 4.5, EXACT);
        assert_vec3_near(moved(t, 3, 4), -2.25, 0, 0, EXACT);
        assert_true(vec3_length(moved(t, 4, 5)) <= 1.5);
    }
}

TRACE_TEST(walk_keeps_its_speed_and_height_at_any_pitch) {
    t->setting = "camera.min_pitch=-90";
    trace_play(t, SHIPPED("walk"),
               "0 down w;0 down mouse_left;0 move 0 -200;1 move 0 -9999;2 move 0 9999;3 end");
    assert_near(at(t, 3).pitch, -90, 0);
    for (int second = 0; second < 3; second++) {
        assert_true(fabs(at(t, second + 1).pitch) > 10);
        assert_vec3_near(moved(t, second, second + 1), 0, 0, -1.5, EXACT);
    }
}

TRACE_TEST(walk_looks_with_a_left_drag_and_walks_with_a_right_drag) {
    Pose end = trace_play(t, SHIPPED("walk"),
                          "0 move 99 99;1 down mouse_left;1 move 450 200;1 up mouse_left;"
                          "2 down mouse_right;2 move 30 -100;3 move 0 50;4 end");
    assert_near(at(t, 1).yaw, 0, 0);
    assert_vec3_near(((Vec3){end.yaw, end.pitch, end.roll}), -90, -40, 0, EXACT);
    assert_vec3_near(at(t, 3).eye, 2, 0.5, 0, EXACT);
    assert_vec3_near(end.eye, 1, 0.5, 0, EXACT);
}

TRACE_TEST(walk_tilts_its_plane_with_a_ctrl_drag) {
    Pose end = trace_play(t, SHIPPED("walk"),
                          "0 down ctrl;0 down mouse_left;0 move 0 -150;0 up mouse_left;0.5 up ctrl;"
                          "1 down w;2 end");
    assert_vec3_near(end.up, 0, sqrt(0.75), 0.5, EXACT);
    assert_vec3_near(moved(t, 0, 2), 0, 0.75, -1.5 * sqrt(0.75), EXACT);
}

TRACE_TEST(walk_captures_the_cursor_with_shift_c_and_frees_it_with_escape) {
    Pose end = trace_play(t, SHIPPED("walk"),
                          "0 down shift;0 down c;0.5 up c;0.5 up shift;1 move 100 0;"
                          "2 down escape;3 move 100 0;4 end");
    assert_near(at(t, 2).yaw, -20, EXACT);
    assert_near(end.yaw, -20, EXACT);
}

TRACE_TEST(first_person_goes_at_12_metres_a_second_every_way) {
    trace_play(t, SHIPPED("first_person"),
               "0 down w;1 up w;1 down caps_lock;1 down a;2 up a;2 down shift;2 down s;3 down d;"
               "4 up s;5 end");
    assert_vec3_near(at(t, 1).eye, 0, 5, -12, EXACT);
    assert_vec3_near(moved(t, 1, 2), -12, 0, 0, EXACT);
    assert_vec3_near(moved(t, 2, 3), 0, 0, 12, EXACT);
    assert_near(vec3_length(moved(t, 3, 4)), 12, EXACT);
    assert_vec3_near(moved(t, 4, 5), 12, 0, 0, EXACT);
}

TRACE_TEST(first_person_looks_a_tenth_of_a_degree_a_pixel_within_its_limits) {
    Pose end = trace_play(t, SHIPPED("first_person"),
                          "0 move 300 100;1 move 0 10000;2 move 0 -10000;3 end");
    assert_near(at(t, 1).pitch, -10, EXACT);
    assert_near(at(t, 2).pitch, -60, 0);
    assert_near(end.pitch, 70, 0);
    assert_near(end.yaw, -30, EXACT);
}

TRACE_TEST(free_frame_turns_a_hundredth_of_a_radian_a_pixel_about_its_own_axes) {
    trace_play(t, SHIPPED("free_frame"),
               "0 down mouse_left;0 move 0 -250;1 move 50 0;2 down w;3 up w;3 down d;4 end");
    Pose inverted = at(t, 1), turned = at(t, 2);
    assert_vec3_near(inverted.forward, 0, sin(2.5), -cos(2.5), 1e-5);
    assert_near(vec3_distance(turned.up, inverted.up), 0, 1e-5);
    assert_near(vec3_dot(turned.forward, right_of(inverted)), sin(0.5), 1e-5);
    assert_near(vec3_distance(moved(t, 2, 3), vec3_scale(turned.forward, 3)), 0, 1e-5);
    assert_near(vec3_distance(moved(t, 3, 4), vec3_scale(right_of(turned), 3)), 0, 1e-5);
}

TRACE_TEST(free_frame_stays_orthonormal_and_tilts_unless_it_is_level) {
    char take[16000] = "0 down mouse_left";
    for (int i = 0; i < 400; i++)
        text_append(take, sizeof take, ";%g move %.1f %.1f", i / 30.0, 20 * cos(i), 20 * sin(i));
    for (int level = 0; level <= 1; level++) {
        t->setting = level ? "camera.level=true" : NULL;
        trace_play(t, SHIPPED("free_frame"), take);
        double tilt = 0;
        for (int i = 0; i < arrlen(t->poses); i++) {
            assert_near(vec3_length(right_of(t->poses[i])), 1, 1e-5);
            assert_near(vec3_dot(t->poses[i].forward, t->poses[i].up), 0, 1e-5);
            tilt = fmax(tilt, fabs(right_of(t->poses[i]).y));
        }
        assert_near(tilt, !level, level ? 1e-5 : 0.5);
    }
}

TRACE_TEST(free_frame_can_ramp_its_speed) {
    t->setting = "camera.smoothing=0.5";
    trace_play(t, SHIPPED("free_frame"), "0 down w;0.5 up w;1 end");
    assert_near(moved(t, 0, 0.5).z, -3 * (0.5 - 0.25 / log(2)), EXACT);
    assert_near(moved(t, 0.5, 1).z, -1.5 * 0.25 / log(2), EXACT);
}

static Vec3 ten_ahead(Pose pose) {
    return vec3_add_scaled(pose.eye, pose.forward, 10);
}

TRACE_TEST(third_person_turns_around_the_character_and_walks_it_on_the_ground) {
    trace_play(t, SHIPPED("third_person"),
               "0 down mouse_left;0 move -450 200;1 down w;2 down d;3 up w;4 up d;4 wheel 1;5 end");
    assert_vec3_near(ten_ahead(at(t, 0)), 0, 0, 0, 1e-4);
    assert_vec3_near(ten_ahead(at(t, 1)), 0, 0, 0, 1e-4);
    assert_near(at(t, 1).yaw, 90, EXACT);
    assert_vec3_near(ten_ahead(at(t, 2)), -8, 0, 0, 1e-4);
    assert_vec3_near(moved(t, 2, 3), -sqrt(32), 0, -sqrt(32), EXACT);
    assert_vec3_near(moved(t, 3, 4), 0, 0, -8, EXACT);
    assert_near(vec3_dot(moved(t, 4, 5), at(t, 4).forward), 10 - 10 / 1.15, 1e-4);
}

TRACE_TEST(turn_keys_turns_on_the_spot_and_walks_on_the_ground) {
    trace_play(t, SHIPPED("turn_keys"),
               "0 down left;1 up left;1 down up;2 up up;2 down right;3 up right;3 down down;4 end");
    Vec3 to_point = vec3_normalize_or(vec3_sub((Vec3){0, 1, 0}, at(t, 0).eye), (Vec3){0});
    assert_near(vec3_distance(at(t, 0).forward, to_point), 0, EXACT);
    assert_vec3_near(moved(t, 0, 1), 0, 0, 0, 0);
    assert_near(at(t, 1).yaw, 90, EXACT);
    assert_vec3_near(moved(t, 1, 2), -3, 0, 0, EXACT);
    assert_vec3_near(moved(t, 2, 4), 0, 0, 3, EXACT);
}

TRACE_TEST(turn_keys_looks_a_thousandth_of_a_radian_a_pixel_within_its_limits) {
    trace_play(t, SHIPPED("turn_keys"), "0 move 500 0;1 move 0 9999;2 move 0 -9999;3 end");
    assert_near(radians(at(t, 3).yaw), -0.5, EXACT);
    assert_near(at(t, 2).pitch, -60, 0);
    assert_near(at(t, 3).pitch, 60, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walk_goes_at_the_tutorials_speeds_with_wasd_and_the_arrows),
        cmocka_unit_test(walk_keeps_its_speed_and_height_at_any_pitch),
        cmocka_unit_test(walk_looks_with_a_left_drag_and_walks_with_a_right_drag),
        cmocka_unit_test(walk_tilts_its_plane_with_a_ctrl_drag),
        cmocka_unit_test(walk_captures_the_cursor_with_shift_c_and_frees_it_with_escape),
        cmocka_unit_test(first_person_goes_at_12_metres_a_second_every_way),
        cmocka_unit_test(first_person_looks_a_tenth_of_a_degree_a_pixel_within_its_limits),
        cmocka_unit_test(free_frame_turns_a_hundredth_of_a_radian_a_pixel_about_its_own_axes),
        cmocka_unit_test(free_frame_stays_orthonormal_and_tilts_unless_it_is_level),
        cmocka_unit_test(free_frame_can_ramp_its_speed),
        cmocka_unit_test(third_person_turns_around_the_character_and_walks_it_on_the_ground),
        cmocka_unit_test(turn_keys_turns_on_the_spot_and_walks_on_the_ground),
        cmocka_unit_test(turn_keys_looks_a_thousandth_of_a_radian_a_pixel_within_its_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
