// Going from one camera to another.
#include "camera/blend.h"
#include "camera/rig.h"

static Camera fixed(Rig *r, const char *options) {
    rig_start(r, "fixed", options);
    return r->camera;
}

static View part_way(Camera from, Camera to, double seconds) {
    Blend blend = {0};
    blend_to(&blend, &from, 0, EASING_IN_OUT);
    blend_to(&blend, &to, 2, EASING_IN_OUT);
    blend_advance(&blend, &(Step){.dt = seconds});
    return blend_view(&blend);
}

RIG_TEST(it_eases_from_one_view_to_the_other) {
    Camera a = fixed(r, "eye=0,0,0 fov=40"), b = fixed(r, "eye=32,0,0 fov=80");
    assert_near(part_way(a, b, 0).eye.x, 0, 0);
    assert_near(part_way(a, b, 0.5).eye.x, 5, 1e-9);
    assert_near(part_way(a, b, 1).lens.fov, 60, 1e-9);
    assert_near(part_way(a, b, 2).eye.x, 32, 0);
}

RIG_TEST(it_turns_the_short_way_round_and_keeps_the_horizon_level) {
    View view = part_way(fixed(r, "yaw=130 pitch=60"), fixed(r, "yaw=-130 pitch=-20"), 1);
    Angles angles = quat_to_angles(view.rotation);
    assert_near(fabs(angles.yaw), 180, 1e-4);
    assert_near(angles.pitch, 20, 1e-4);
    assert_near(angles.roll, 0, 1e-4);
}

RIG_TEST(between_different_up_axes_it_takes_the_shortest_turn) {
    Camera a = fixed(r, "yaw=20"), b = fixed(r, "up_axis=1,0,0 yaw=-100 pitch=10");
    double whole = quat_angle_between(a.view.rotation, b.view.rotation);
    Quat middle = part_way(a, b, 1).rotation;
    assert_near(quat_angle_between(a.view.rotation, middle), whole / 2, 1e-3);
    assert_near(quat_angle_between(b.view.rotation, middle), whole / 2, 1e-3);
}

RIG_TEST(it_does_not_flip_when_the_cameras_come_to_face_opposite_ways) {
    Camera from = fixed(r, "yaw=0");
    rig_start(r, "walk", "yaw=160 turn_speed=40");
    rig_hold(r, "j");
    Blend blend = {0};
    blend_to(&blend, &from, 0, EASING_IN_OUT);
    blend_to(&blend, &r->camera, 1, EASING_IN_OUT);
    for (int frame = 0; frame < 100; frame++) {
        Quat before = blend_view(&blend).rotation;
        rig_step(r, 0.01);
        blend_advance(&blend, &(Step){.dt = 0.01});
        assert_true(quat_angle_between(before, blend_view(&blend).rotation) < 3.5);
    }
}

RIG_TEST(the_picture_has_no_jump_between_perspective_and_orthographic) {
    Camera deep = fixed(r, "eye=0,0,10"), flat = fixed(r, "eye=0,0,10 projection=orthographic");
    const Vec3 point = {2, 1, -5};
    Projected last = view_project(&deep.view, point, 1280, 720);
    for (int frame = 1; frame <= 100; frame++) {
        View view = part_way(deep, flat, frame * 0.02);
        Projected seen = view_project(&view, point, 1280, 720);
        assert_true(seen.visible && hypot(seen.x - last.x, seen.y - last.y) < 2);
        last = seen;
    }
    assert_near(last.x, 640 + 2 * 72, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_eases_from_one_view_to_the_other),
        cmocka_unit_test(it_turns_the_short_way_round_and_keeps_the_horizon_level),
        cmocka_unit_test(between_different_up_axes_it_takes_the_shortest_turn),
        cmocka_unit_test(it_does_not_flip_when_the_cameras_come_to_face_opposite_ways),
        cmocka_unit_test(the_picture_has_no_jump_between_perspective_and_orthographic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
