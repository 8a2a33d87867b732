// A path's points with their own aim, field of view and time.
#include "script/fixture.h"

#define PATH(options) "scene { camera = camera.path { " options " } }"

static void assert_aim(const Fixture *f, double yaw, double pitch, double fov) {
    View view = scene_view(f->scene);
    assert_near(quat_angle_between(view.rotation, quat_from_angles((Angles){yaw, pitch, 0})), 0,
                0.05);
    assert_near(view.lens.fov, fov, 1e-6);
}

SCENE_TEST(each_point_is_reached_at_its_time_with_its_aim) {
    assert_loads(f, PATH("points = { { at = { 0, 0, 0 }, yaw = 10, pitch = -5, fov = 50 },"
                         "{ at = { 9, 1, 0 }, yaw = 80, pitch = 20, fov = 70, time = 1 },"
                         "{ at = { 9, 1, 2 }, yaw = -40, pitch = 0, fov = 20, time = 5 } }"));
    assert_aim(f, 10, -5, 50);
    fixture_run(f, 1);
    assert_vec3_near(fixture_eye(f), 9, 1, 0, 1e-6);
    assert_aim(f, 80, 20, 70);
    for (int i = 0; i < 400; i++) {
        assert_steps(f, 0.01);
        assert_in_range(scene_view(f->scene).lens.fov, 20, 70);
    }
    assert_vec3_near(fixture_eye(f), 9, 1, 2, 1e-6);
    assert_aim(f, -40, 0, 20);
}

SCENE_TEST(yaw_turns_the_short_way_and_passes_over_points_with_none) {
    assert_loads(f, PATH("speed = 2, points = { { at = { 0, 0, 0 }, yaw = 170 }, { 2, 0, 0 },"
                         "{ at = { 4, 0, 0 }, yaw = -150 } }"));
    fixture_run(f, 1);
    assert_vec3_near(fixture_eye(f), 2, 0, 0, 1e-6);
    assert_aim(f, 190, 0, 60);
}

SCENE_TEST(the_duration_is_the_last_points_time_and_a_repeated_place_zooms_on_the_spot) {
    assert_loads(
        f, PATH("duration = 6, points = { { 0, 0, 0 },"
                "{ at = { 0, 0, -4 }, fov = 60, time = 2 }, { at = { 0, 0, -4 }, fov = 20 } }"));
    fixture_run(f, 4);
    assert_vec3_near(fixture_eye(f), 0, 0, -4, 1e-6);
    assert_aim(f, 0, 0, 40);
}

SCENE_TEST(a_loop_returns_to_its_first_aim_with_no_jump) {
    assert_loads(f, PATH("loop = true, duration = 3, points = { { 0, 0, 0 },"
                         "{ at = { 5, 0, 0 }, yaw = 120, fov = 30 }, { at = { 0, 0, 5 }, yaw = "
                         "240, fov = 90 } }"));
    for (int i = 0; i < 700; i++) {
        View before = scene_view(f->scene);
        assert_steps(f, 0.01);
        View after = scene_view(f->scene);
        assert_near(quat_angle_between(before.rotation, after.rotation), 0, 3);
        assert_near(after.lens.fov, before.lens.fov, 2);
    }
}

SCENE_TEST(bad_points_are_refused) {
    assert_refused(
        f, PATH("points = { { at = { 0, 0, 0 }, time = 2 }, { at = { 1, 0, 0 }, time = 2 } }"), 1,
        "point 2 has the time 2, which is not later than 2");
    assert_refused(f, PATH("points = { { at = { 0, 0, 0 }, fv = 2 }, { 1, 0, 0 } }"), 1, "'fov'");
    assert_refused(f, PATH("points = { { 0, 0, 0, fov = 20 }, { 1, 0, 0 } }"), 1, "{ at = ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_point_is_reached_at_its_time_with_its_aim),
        cmocka_unit_test(yaw_turns_the_short_way_and_passes_over_points_with_none),
        cmocka_unit_test(
            the_duration_is_the_last_points_time_and_a_repeated_place_zooms_on_the_spot),
        cmocka_unit_test(a_loop_returns_to_its_first_aim_with_no_jump),
        cmocka_unit_test(bad_points_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
