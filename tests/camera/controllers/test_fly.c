// Flying, level and free.
#include "camera/rig.h"

RIG_TEST(it_moves_along_its_own_axes) {
    rig_start(r, "fly", "eye=0,0,0 yaw=90 pitch=30 speed=2");
    rig_hold(r, "w");
    rig_run(r, 1, 60);
    assert_vec3_near(rig_eye(r), -sqrt(3), 1, 0, 1e-6);
    rig_hold(r, "e");
    rig_run(r, 1, 60);
    assert_vec3_near(rig_eye(r), 1 - sqrt(3), 1 + sqrt(3), 0, 1e-6);
    rig_hold(r, "d shift");
    rig_run(r, 1, 60);
    assert_near(rig_eye(r).z, -6, 1e-6);
}

RIG_TEST(a_free_one_loops_the_loop) {
    AT_EACH_RATE(rate) {
        rig_start(r, "fly", "eye=0,0,0 level=false cruise=3.14159265358979 turn_speed=90");
        rig_hold(r, "i");
        rig_run(r, 2, rate);
        assert_vec3_near(rig_eye(r), 0, 4, 0, 1e-3);
        assert_vec3_near(camera_up(&r->camera), 0, -1, 0, 1e-5);
        rig_run(r, 2, rate);
        assert_vec3_near(rig_eye(r), 0, 0, 0, 1e-3);
    }
}

RIG_TEST(a_drag_does_the_same_on_screen_whichever_way_up_it_is) {
    rig_start(r, "fly", "level=false yaw=70 pitch=-88 roll=130 sensitivity=1");
    Vec3 right = camera_right(&r->camera), up = camera_up(&r->camera);
    rig_drag(r, KEY_MOUSE_LEFT, 90, 0);
    rig_step(r, 0.01);
    assert_same_point(camera_forward(&r->camera), right, 1e-6);
    rig_drag(r, KEY_MOUSE_LEFT, 0, -90);
    rig_step(r, 0.01);
    assert_same_point(camera_forward(&r->camera), up, 1e-6);
}

RIG_TEST(only_a_free_one_rolls_and_levelling_keeps_its_aim) {
    rig_start(r, "fly", "yaw=20 pitch=10 turn_speed=45");
    Vec3 forward = camera_forward(&r->camera);
    rig_hold(r, "u");
    rig_run(r, 1, 60);
    assert_near(r->camera.angles.roll, 0, 0);
    rig_set(r, "level=false");
    rig_run(r, 1, 60);
    assert_near(r->camera.angles.roll, 45, 1e-3);
    rig_set(r, "level=true");
    assert_near(camera_right(&r->camera).y, 0, 1e-6);
    assert_same_point(camera_forward(&r->camera), forward, 1e-5);
}

RIG_TEST(banking_turns_it_towards_the_lower_side) {
    AT_EACH_RATE(rate) {
        rig_start(r, "fly", "eye=0,9,0 level=false roll=30 cruise=5 bank_turn=60 smoothing=0.2");
        rig_run(r, 3, rate);
        assert_near(r->camera.angles.yaw, 90, 0.01);
        assert_near(rig_eye(r).y, 9, 1e-3);
    }
}

RIG_TEST(it_slides_along_the_ground_and_then_along_a_crease) {
    rig_floor(r);
    rig_box(r, (Vec3){-99, 0, -6}, (Vec3){99, 9, -5});
    AT_EACH_RATE(rate) {
        rig_start(r, "fly", "eye=0,2,0 yaw=30 pitch=-60 speed=4 radius=0.5");
        rig_hold(r, "w");
        rig_run(r, 5, rate);
        assert_vec3_near(rig_eye(r), -5, 0.5, -4.5, 2e-3);
    }
}

RIG_TEST(pressed_to_the_ground_it_still_slips_round_an_overhang) {
    rig_floor(r);
    add_shape(r->world, solid_shape(SHAPE_SPHERE, (Vec3){0.2, 1, -3}, (Vec3){2, 2, 2}));
    AT_EACH_RATE(rate) {
        rig_start(r, "fly", "eye=0,0.25,0 pitch=-30 speed=4 radius=0.25");
        rig_hold(r, "w");
        rig_run(r, 3, rate);
        assert_vec3_near(rig_eye(r), -0.8, 0.25, -9.1, 0.15);
    }
}

RIG_TEST(no_speed_takes_it_through_a_sheet) {
    rig_floor(r);
    rig_start(r, "fly", "eye=0,2,0 pitch=-90 speed=1000000 radius=0");
    rig_hold(r, "w");
    rig_run(r, 0.1, 10);
    assert_near(rig_eye(r).y, 0.01, 1e-3);
}

RIG_TEST(speed_that_a_wall_stopped_is_not_stored_up) {
    rig_slope(r, (Vec3){0, 0, -1}, 90);
    rig_start(r, "fly", "eye=0,0,0 speed=9 smoothing=0.5");
    rig_hold(r, "w");
    rig_run(r, 3, 60);
    rig_hold(r, "s");
    rig_run(r, 0.5, 60);
    assert_near(r->camera.velocity.z, 4.5, 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_moves_along_its_own_axes),
        cmocka_unit_test(a_free_one_loops_the_loop),
        cmocka_unit_test(a_drag_does_the_same_on_screen_whichever_way_up_it_is),
        cmocka_unit_test(only_a_free_one_rolls_and_levelling_keeps_its_aim),
        cmocka_unit_test(banking_turns_it_towards_the_lower_side),
        cmocka_unit_test(it_slides_along_the_ground_and_then_along_a_crease),
        cmocka_unit_test(pressed_to_the_ground_it_still_slips_round_an_overhang),
        cmocka_unit_test(no_speed_takes_it_through_a_sheet),
        cmocka_unit_test(speed_that_a_wall_stopped_is_not_stored_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
