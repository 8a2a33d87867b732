// A walker on the ground and among solids. It starts facing -z.
#include "camera/rig.h"

#define WALKER "eye=0,1.7,0 speed=3 radius=0.25 "

static void walk(Rig *r, const char *options, double seconds, double rate) {
    rig_start(r, "walk", options);
    rig_hold(r, "w");
    rig_run(r, seconds, rate);
}

// Ten steps of 0.18 by 0.28 go up from z = -2, and down again to z = -10.
static void add_stairs(Rig *r) {
    rig_floor(r);
    for (int i = 0; i < 10; i++)
        rig_box(r, (Vec3){-2, 0, -10 + 0.28 * i}, (Vec3){2, 0.18 * (i + 1), -2 - 0.28 * i});
}

RIG_TEST(speed_and_height_are_the_same_at_any_pitch) {
    static const char *const pitches[] = {WALKER "pitch=0", WALKER "pitch=45", WALKER "pitch=-89",
                                          WALKER "pitch=-90", WALKER "pitch=90 roll=30"};
    rig_floor(r);
    for (int i = 0; i < COUNT_OF(pitches); i++) {
        walk(r, pitches[i], 1, 60);
        assert_vec3_near(rig_eye(r), 0, 1.7, -3, 1e-9);
    }
}

RIG_TEST(it_walks_across_any_up_axis) {
    rig_start(r, "walk", "eye=0,0,2 up_axis=0,0,5 look_at=9,0,0 speed=3");
    rig_hold(r, "w");
    rig_run(r, 1, 60);
    assert_vec3_near(rig_eye(r), 3, 0, 2, 1e-6);
    assert_vec3_near(camera_right(&r->camera), 0, -1, 0, 1e-6);
}

RIG_TEST(a_new_up_axis_gives_the_view_that_declaring_it_would) {
    rig_start(r, "walk", "up_axis=1,0,0 yaw=30 pitch=10");
    Vec3 declared = camera_forward(&r->camera);
    rig_start(r, "walk", "up_axis=0,0,1 yaw=30 pitch=10");
    rig_set(r, "up_axis=1,0,0");
    assert_same_point(camera_forward(&r->camera), declared, 1e-6);
}

RIG_TEST(it_goes_straight_round_a_planet_whose_curve_the_up_axis_follows) {
    add_shape(r->world, solid_shape(SHAPE_SPHERE, (Vec3){0}, (Vec3){18, 18, 18}));
    static const char *const starts[] = {"eye=0,10,0", "eye=6,8,0 up_axis=6,8,0 yaw=50"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        rig_start(r, "walk", starts[i]);
        Vec3 start = rig_eye(r), aside = camera_right(&r->camera);
        rig_set(r, "speed=6.2831853");
        rig_hold(r, "w");
        for (int frame = 0; frame < 1000; frame++) {
            rig_put(r, "up_axis", rig_eye(r));
            rig_step(r, 0.01);
            assert_near(vec3_length(rig_eye(r)), 10, 0.01);
            assert_near(vec3_dot(rig_eye(r), aside), 0, 0.01);
        }
        assert_same_point(rig_eye(r), start, 0.05);
    }
}

RIG_TEST(it_slides_along_a_wall_by_the_part_of_its_move_that_lies_along_it) {
    rig_floor(r);
    rig_box(r, (Vec3){-50, 0, -2}, (Vec3){50, 3, -1});
    AT_EACH_RATE(rate) {
        walk(r, WALKER "yaw=30", 4, rate);
        assert_vec3_near(rig_eye(r), -6, 1.7, -0.75, 1e-3);
    }
}

RIG_TEST(it_does_not_catch_on_the_seams_of_a_wall_or_a_floor) {
    for (int x = -20; x < 2; x++) {
        rig_box(r, (Vec3){x, 0, -2}, (Vec3){x + 1, 3, -1});
        rig_box(r, (Vec3){x, -1, -1}, (Vec3){x + 1, 0, 1});
    }
    AT_EACH_RATE(rate) {
        walk(r, WALKER "yaw=30", 10, rate);
        assert_vec3_near(rig_eye(r), -15, 1.7, -0.75, 2e-3);
    }
}

RIG_TEST(no_speed_takes_it_through_a_sheet) {
    rig_floor(r);
    rig_slope(r, (Vec3){0, 0, -5}, 90);
    walk(r, "eye=0,1.7,0 speed=1000000", 1, 1);
    assert_vec3_near(rig_eye(r), 0, 1.7, -4.75, 1e-3);
}

RIG_TEST(it_slips_round_a_pole) {
    rig_floor(r);
    rig_pole(r, (Vec3){0.05, 0, -2}, 0.05);
    AT_EACH_RATE(rate) {
        walk(r, WALKER, 2, rate);
        assert_near(rig_eye(r).x, -0.25, 0.02);
        assert_near(rig_eye(r).z, -5.55, 0.1);
    }
}

RIG_TEST(it_rests_in_a_wedge_without_shaking_and_backs_out_at_full_speed) {
    rig_floor(r);
    for (int side = -1; side <= 1; side += 2) {
        Shape wall = solid_shape(SHAPE_PLANE, (Vec3){0.2, 0, -6}, (Vec3){10, 0, 20});
        shape_set_rotation(&wall, quat_from_angles((Angles){.yaw = 15 * side, .roll = 90}));
        add_shape(r->world, wall);
    }
    AT_EACH_RATE(rate) {
        walk(r, WALKER "smoothing=0.05", 3, rate);
        Vec3 stopped = rig_eye(r);
        assert_vec3_near(stopped, 0.2, 1.7, -6 + 0.25 / sin(radians(15)), 2e-3);
        for (int frame = 0; frame < 30; frame++) {
            rig_step(r, 1.0 / rate);
            assert_same_point(rig_eye(r), stopped, 1e-6);
        }
        rig_set(r, "smoothing=0");
        rig_hold(r, "s");
        rig_run(r, 1, rate);
        assert_near(rig_eye(r).z - stopped.z, 3, 1e-6);
    }
}

RIG_TEST(it_keeps_its_height_and_speed_up_and_down_a_slope) {
    rig_slope(r, (Vec3){0}, 45);
    AT_EACH_RATE(rate) {
        walk(r, WALKER, 2, rate);
        assert_vec3_near(rig_eye(r), 0, 7.7, -6, 1e-5);
        rig_hold(r, "s shift");
        rig_run(r, 1, rate);
        assert_vec3_near(rig_eye(r), 0, -1.3, 3, 1e-5);
    }
}

RIG_TEST(a_slope_beyond_the_limit_is_a_wall) {
    rig_floor(r);
    rig_slope(r, (Vec3){0, 0, -2}, 60);
    AT_EACH_RATE(rate) {
        walk(r, WALKER "yaw=20", 3, rate);
        assert_near(rig_eye(r).y, 1.7, 1e-9);
        assert_near(rig_eye(r).z, -2, 0.25);
        walk(r, WALKER "max_slope=65", 1, rate);
        assert_vec3_near(rig_eye(r), 0, 1.7 + sqrt(3), -3, 0.02);
    }
}

RIG_TEST(it_climbs_a_small_step_and_is_stopped_by_a_tall_one) {
    rig_floor(r);
    rig_box(r, (Vec3){-9, 0, -20}, (Vec3){9, 0.34, -2});
    rig_box(r, (Vec3){-9, 0, -20}, (Vec3){9, 0.75, -6});
    AT_EACH_RATE(rate) {
        walk(r, WALKER, 4, rate);
        assert_near(rig_eye(r).y, 2.04, 1e-6);
        assert_near(rig_eye(r).z, -5.85, 0.11);
        walk(r, WALKER "step_height=0.5", 4, rate);
        assert_vec3_near(rig_eye(r), 0, 2.45, -12, 1e-6);
    }
}

RIG_TEST(stairs_feel_like_a_ramp_both_ways) {
    add_stairs(r);
    AT_EACH_RATE(rate) {
        walk(r, WALKER, 0.5, rate);
        for (double highest = 0; rig_eye(r).z > -13; highest = fmax(highest, rig_eye(r).y)) {
            Vec3 before = rig_eye(r);
            rig_step(r, 1.0 / rate);
            Vec3 velocity = vec3_scale(vec3_sub(rig_eye(r), before), rate);
            bool on_flight = fabs(fabs(before.z + 6.3) - 2.4) < 0.6;
            assert_near(velocity.z, -3, 1e-6);
            if (on_flight) assert_near(fabs(velocity.y), 3 * 0.18 / 0.28, 0.7);
            assert_true(fabs(velocity.y) < 2.6 && highest < 3.5 + 1e-6);
        }
        assert_near(rig_eye(r).y, 1.7, 1e-5);
    }
}

RIG_TEST(it_falls_from_an_edge_as_gravity_says) {
    rig_floor(r);
    rig_box(r, (Vec3){-2, 0, -1}, (Vec3){2, 10, 1});
    AT_EACH_RATE(rate) {
        walk(r, "eye=0,11.7,0 speed=3 gravity=10", 1.4, rate);
        assert_near(rig_eye(r).y, 11.7 - 5, 0.4); // Its feet leave the rim at about z = -1.2.
        rig_run(r, 1, rate);
        assert_near(rig_eye(r).y, 1.7, 1e-6);
    }
}

RIG_TEST(it_never_hangs_on_the_rim_of_a_drop) {
    rig_floor(r);
    rig_box(r, (Vec3){-2, 0, -1}, (Vec3){2, 1, 1});
    for (int centimetres = 100; centimetres < 130; centimetres++) {
        walk(r, "eye=0,2.7,0 speed=1", centimetres / 100.0, 144);
        rig_hold(r, "");
        rig_run(r, 2, 144);
        assert_near(fabs(rig_eye(r).y - 2.2), 0.5, 1e-3);
        assert_true(camera_is_at_rest(&r->camera));
    }
}

RIG_TEST(it_strides_over_a_crack) {
    rig_box(r, (Vec3){-9, -6, -20}, (Vec3){9, -5, 9});
    rig_box(r, (Vec3){-2, -1, -1}, (Vec3){2, 0, 1});
    rig_box(r, (Vec3){-2, -1, -9}, (Vec3){2, 0, -1.2});
    walk(r, "eye=0,1.7,0 speed=0.5", 4, 60);
    assert_vec3_near(rig_eye(r), 0, 1.7, -2, 1e-6);
}

RIG_TEST(with_no_solid_below_its_height_holds) {
    rig_box(r, (Vec3){-1, -1, -1}, (Vec3){1, 0, 1});
    walk(r, WALKER, 3, 60);
    assert_vec3_near(rig_eye(r), 0, 1.7, -9, 1e-9);
}

RIG_TEST(it_passes_under_a_lintel_and_is_stopped_by_a_table_or_a_beam) {
    static const double bottoms[] = {2, 1.6, 0.8};
    for (int i = 0; i < COUNT_OF(bottoms); i++) {
        rig_clear(r);
        rig_floor(r);
        rig_box(r, (Vec3){-2, bottoms[i], -3}, (Vec3){2, bottoms[i] + 0.05, -2});
        walk(r, WALKER, 2, 60);
        assert_vec3_near(rig_eye(r), 0, 1.7, i == 0 ? -6 : -1.8, 0.06);
    }
}

RIG_TEST(a_given_eye_height_stands_it_on_the_ground_and_can_crouch) {
    rig_box(r, (Vec3){-9, 0, -9}, (Vec3){9, 2, 9});
    rig_start(r, "walk", "eye=0,50,0 eye_height=1.5");
    assert_near(rig_eye(r).y, 3.5, 1e-6);
    rig_run(r, 0.1, 60);
    rig_set(r, "eye_height=0.8");
    rig_step(r, 1.0 / 60);
    assert_near(rig_eye(r).y, 3.48, 0.02);
    rig_run(r, 2, 60);
    assert_near(rig_eye(r).y, 2.8, 1e-6);
}

RIG_TEST(it_stays_crouched_under_a_ceiling_and_stands_up_beyond_it) {
    rig_floor(r);
    rig_box(r, (Vec3){-2, 1.25, -2}, (Vec3){2, 2, 2});
    rig_start(r, "walk", "eye=0,0.8,0 speed=3");
    rig_run(r, 0.1, 60);
    rig_set(r, "eye_height=1.7");
    rig_run(r, 2, 60);
    assert_near(rig_eye(r).y, 1, 1e-3);
    assert_true(camera_is_at_rest(&r->camera));
    rig_hold(r, "w");
    rig_run(r, 3, 60);
    assert_near(rig_eye(r).y, 1.7, 1e-6);
}

RIG_TEST(one_that_starts_inside_a_solid_is_put_beside_it_at_its_height) {
    rig_floor(r);
    rig_box(r, (Vec3){-0.5, 0, -5}, (Vec3){5, 9, 5});
    rig_start(r, "walk", WALKER);
    assert_vec3_near(rig_eye(r), -0.75, 1.7, 0, 1e-3);
    rig_hold(r, "w");
    rig_run(r, 1, 60);
    assert_vec3_near(rig_eye(r), -0.75, 1.7, -3, 1e-3);
}

RIG_TEST(one_that_starts_under_a_terrain_is_put_on_it) {
    rig_terrain(r, 5);
    walk(r, WALKER, 1, 60);
    assert_vec3_near(rig_eye(r), 0, 6.7, -3, 1e-6);
}

RIG_TEST(it_rides_a_lift_smoothly_both_ways) {
    rig_draw(r, solid_shape(SHAPE_CUBE, (Vec3){0, -0.5, 0}, (Vec3){3, 1, 3}));
    rig_start(r, "walk", WALKER);
    rig_step(r, 1.0 / 60);
    double last_speed = 0;
    for (int frame = 0; frame < 360; frame++) {
        double top = 1 - cos(frame / 30.0), before = rig_eye(r).y;
        rig_draw(r, solid_shape(SHAPE_CUBE, (Vec3){0, top - 0.5, 0}, (Vec3){3, 1, 3}));
        rig_step(r, 1.0 / 60);
        double speed = 60 * (rig_eye(r).y - before);
        assert_near(rig_eye(r).y, top + 1.7, 0.2);
        assert_near(speed, last_speed, 0.1);
        last_speed = speed;
    }
}

RIG_TEST(a_moving_solid_pushes_it_at_any_height) {
    static const double heights[] = {1, 4};
    for (int i = 0; i < COUNT_OF(heights); i++) {
        rig_clear(r);
        rig_floor(r);
        rig_start(r, "walk", WALKER);
        for (int frame = 0; frame <= 120; frame++) {
            Vec3 center = {0, heights[i] / 2, frame / 30.0 - 2};
            rig_draw(r, solid_shape(SHAPE_CUBE, center, (Vec3){3, heights[i], 1}));
            rig_step(r, 1.0 / 60);
        }
        assert_vec3_near(rig_eye(r), 0, 1.7, 2.75, 0.01);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speed_and_height_are_the_same_at_any_pitch),
        cmocka_unit_test(it_walks_across_any_up_axis),
        cmocka_unit_test(a_new_up_axis_gives_the_view_that_declaring_it_would),
        cmocka_unit_test(it_goes_straight_round_a_planet_whose_curve_the_up_axis_follows),
        cmocka_unit_test(it_slides_along_a_wall_by_the_part_of_its_move_that_lies_along_it),
        cmocka_unit_test(it_does_not_catch_on_the_seams_of_a_wall_or_a_floor),
        cmocka_unit_test(no_speed_takes_it_through_a_sheet),
        cmocka_unit_test(it_slips_round_a_pole),
        cmocka_unit_test(it_rests_in_a_wedge_without_shaking_and_backs_out_at_full_speed),
        cmocka_unit_test(it_keeps_its_height_and_speed_up_and_down_a_slope),
        cmocka_unit_test(a_slope_beyond_the_limit_is_a_wall),
        cmocka_unit_test(it_climbs_a_small_step_and_is_stopped_by_a_tall_one),
        cmocka_unit_test(stairs_feel_like_a_ramp_both_ways),
        cmocka_unit_test(it_falls_from_an_edge_as_gravity_says),
        cmocka_unit_test(it_never_hangs_on_the_rim_of_a_drop),
        cmocka_unit_test(it_strides_over_a_crack),
        cmocka_unit_test(with_no_solid_below_its_height_holds),
        cmocka_unit_test(it_passes_under_a_lintel_and_is_stopped_by_a_table_or_a_beam),
        cmocka_unit_test(a_given_eye_height_stands_it_on_the_ground_and_can_crouch),
        cmocka_unit_test(it_stays_crouched_under_a_ceiling_and_stands_up_beyond_it),
        cmocka_unit_test(one_that_starts_inside_a_solid_is_put_beside_it_at_its_height),
        cmocka_unit_test(one_that_starts_under_a_terrain_is_put_on_it),
        cmocka_unit_test(it_rides_a_lift_smoothly_both_ways),
        cmocka_unit_test(a_moving_solid_pushes_it_at_any_height),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
