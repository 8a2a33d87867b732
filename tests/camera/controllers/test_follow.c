// A third-person camera: its aim in the open, and its arm among walls.
#include "camera/rig.h"

static double arm_length(const Rig *r) {
    return vec3_distance(rig_eye(r), rig_target(r));
}

// The wall's face is 3 m behind the origin, and runs from x = -1 to 1.
static void start_before_a_wall(Rig *r, const char *options) {
    rig_clear(r);
    rig_box(r, (Vec3){-1, -9, 3}, (Vec3){1, 9, 4});
    rig_start(r, "follow", options);
}

RIG_TEST(the_shoulder_offset_turns_with_the_yaw) {
    rig_start(r, "follow", "target=0,1,0 distance=4 offset=0.5,0.6,0");
    assert_vec3_near(rig_eye(r), 0.5, 1.6, 4, 1e-6);
    rig_set(r, "yaw=90 pitch=-30");
    rig_step(r, 0.01);
    assert_vec3_near(rig_eye(r), 4 * sqrt(0.75), 3.6, -0.5, 1e-6);
}

RIG_TEST(a_declared_eye_is_where_it_starts_whatever_the_offset) {
    rig_start(r, "follow", "target=1,1,1 eye=-3,4,6 offset=0.8,0.5,0.3");
    assert_vec3_near(rig_eye(r), -3, 4, 6, 1e-6);
}

RIG_TEST(steady_lag_is_the_same_for_any_frame_times) {
    Random random = {1};
    rig_start(r, "follow", "lag=0.2");
    for (double time = 0; time < 12;) {
        double dt = random_between(&random, 0.005, 0.05);
        time += dt;
        rig_put(r, "target", (Vec3){5 * time, 0, 0});
        rig_step(r, dt);
        if (time > 6) assert_near(5 * time - rig_eye(r).x, 5 * 0.2 / log(2), 1e-6);
    }
    assert_near(camera_lag(&r->camera), 5 * 0.2 / log(2), 1e-6);
}

RIG_TEST(it_looks_ahead_by_the_targets_velocity_and_comes_back) {
    AT_EACH_RATE(rate) {
        rig_start(r, "follow", "speed=4 look_ahead=0.5 look_ahead_lag=0.5");
        rig_hold(r, "d");
        rig_run(r, 0.5, rate);
        assert_near(rig_eye(r).x, 2 + 1, 1e-6);
        rig_hold(r, "");
        rig_run(r, 15, rate);
        assert_near(rig_eye(r).x, 2, 1e-6);
    }
}

RIG_TEST(it_stays_still_until_the_target_leaves_the_dead_zone) {
    rig_start(r, "follow", "speed=1 dead_zone=1.5 distance=5");
    rig_hold(r, "d");
    rig_run(r, 1.5, 60);
    assert_vec3_near(rig_eye(r), 0, 0, 5, 1e-6);
    rig_run(r, 1, 60);
    assert_vec3_near(rig_eye(r), 1, 0, 5, 1e-6);
    rig_hold(r, "a");
    rig_run(r, 3, 60);
    assert_vec3_near(rig_eye(r), 1, 0, 5, 1e-6);
}

RIG_TEST(a_snap_after_a_teleport_cuts_to_the_new_place) {
    rig_start(r, "follow", "distance=5 lag=1 look_ahead=1 dead_zone=1");
    rig_put(r, "target", (Vec3){100, 0, 0});
    camera_snap(&r->camera);
    rig_step(r, 0.01);
    assert_vec3_near(rig_eye(r), 100, 0, 5, 1e-6);
}

RIG_TEST(the_arm_pulls_in_at_once_and_eases_out_by_recovery_alone) {
    static const char *const tunings[] = {"recovery=0.5 lag=0", "recovery=0.5 lag=3 smoothing=2"};
    AT_EACH_RATE(rate) for (int i = 0; i < COUNT_OF(tunings); i++) {
        start_before_a_wall(r, "distance=8 yaw=90");
        rig_set(r, tunings[i]);
        rig_set(r, "yaw=0");
        rig_step(r, 1.0 / rate);
        double shortened = arm_length(r);
        assert_near(shortened, 2.95, 0.05);
        rig_set(r, "yaw=90");
        rig_run(r, 0.5, rate);
        assert_near(arm_length(r), (shortened + 8) / 2, 1e-6);
    }
}

RIG_TEST(zooming_in_takes_up_the_arms_slack_before_it_moves_the_eye) {
    start_before_a_wall(r, "distance=8 zoom_factor=2 smoothing=0.05");
    double shortened = arm_length(r);
    rig_wheel(r, 1);
    for (int frame = 0; frame < 60; frame++) {
        rig_step(r, 1.0 / 60);
        assert_near(arm_length(r), shortened, 0.05);
    }
    rig_wheel(r, 1);
    rig_run(r, 2, 60);
    assert_near(arm_length(r), 2, 1e-3);
}

RIG_TEST(a_wall_at_the_shoulder_tucks_it_in_and_leaves_the_arm_long) {
    rig_box(r, (Vec3){0.5, -9, -20}, (Vec3){0.6, 9, 20});
    rig_start(r, "follow", "distance=5 offset=1,0,0 near=0.2 fov=60");
    double half_width = 0.2 * tan(radians(30)) * 16 / 9;
    assert_near(rig_eye(r).x, 0.5 - half_width - 0.025, 0.025);
    assert_near(rig_eye(r).z, 5, 1e-3);
}

RIG_TEST(an_eye_that_is_assigned_after_the_step_is_still_kept_out_of_walls) {
    start_before_a_wall(r, "distance=3.5 yaw=90");
    rig_set(r, "yaw=0");
    camera_keep_clear(&r->camera, &r->world->collider, DEFAULT_VIEWPORT);
    assert_near(rig_eye(r).z, 2.95, 0.05);
}

RIG_TEST(the_near_plane_draws_closer_only_where_it_has_no_room) {
    for (int side = -1; side <= 1; side += 2)
        rig_box(r, (Vec3){side - 0.5, -9, -30}, (Vec3){side + 0.5, 9, -10});
    rig_start(r, "follow", "distance=4 near=1 speed=10");
    assert_near(camera_view(&r->camera).lens.near, 1, 0);
    rig_hold(r, "w");
    rig_run(r, 2.5, 60);
    assert_true(camera_view(&r->camera).lens.near * tan(radians(30)) * 16 / 9 < 0.5);
    assert_near(arm_length(r), 4, 0.2);
}

RIG_TEST(squeezing_into_a_funnel_never_shakes_it) {
    rig_floor(r);
    for (int side = -1; side <= 1; side += 2) {
        Shape wall = solid_shape(SHAPE_CUBE, (Vec3){1.5 * side, 1, -8}, (Vec3){0.1, 8, 14});
        shape_set_rotation(&wall, quat_from_angles((Angles){.yaw = 8 * side}));
        add_shape(r->world, wall);
    }
    rig_start(r, "follow", "target=0,0.9,0 distance=5 pitch=-18 near=0.8 speed=3");
    rig_hold(r, "w");
    while (rig_target(r).z > -14) {
        Vec3 before = rig_eye(r);
        rig_step(r, 1.0 / 144);
        assert_true(vec3_distance(before, rig_eye(r)) < 2 * 3.0 / 144);
    }
}

RIG_TEST(looking_up_from_a_target_on_the_ground_shortens_the_arm_gradually) {
    rig_floor(r);
    rig_start(r, "follow", "target=0,0,0 distance=5 pitch=-10 turn_speed=10");
    rig_hold(r, "i");
    for (int frame = 0; frame < 180; frame++) {
        double before = arm_length(r);
        rig_step(r, 1.0 / 60);
        assert_near(arm_length(r), before, 0.25);
        assert_true(rig_eye(r).y > 0 && arm_length(r) > 0.8);
    }
}

RIG_TEST(a_target_that_starts_just_under_a_terrain_walks_on_it) {
    rig_terrain(r, 5);
    rig_floor(r);
    rig_start(r, "follow", "target=0,4.97,0 speed=2");
    rig_hold(r, "w");
    rig_run(r, 1, 60);
    assert_vec3_near(rig_target(r), 0, 5, -2, 1e-6);
}

RIG_TEST(a_target_that_is_put_just_under_a_terrain_is_seen_from_above_it) {
    rig_terrain(r, 0);
    rig_start(r, "follow", "distance=5 pitch=-30");
    rig_put(r, "target", (Vec3){0, -0.05, 0});
    rig_step(r, 0.01);
    assert_vec3_near(rig_eye(r), 0, 2.45, 5 * sqrt(0.75), 1e-5);
}

RIG_TEST(the_keys_cannot_walk_the_target_through_a_wall) {
    rig_floor(r);
    rig_slope(r, (Vec3){0, 0, -3}, 90);
    AT_EACH_RATE(rate) {
        rig_start(r, "follow", "target=0,0.9,0 yaw=-30 pitch=-60 speed=4 radius=0.4");
        rig_hold(r, "w");
        rig_run(r, 3, rate);
        assert_vec3_near(rig_target(r), 6, 0.9, -2.6, 1e-3);
    }
}

RIG_TEST(a_target_at_the_feet_is_never_under_the_stairs_that_it_climbs) {
    rig_floor(r);
    for (int i = 0; i < 9; i++) rig_box(r, (Vec3){-2, 0, -30}, (Vec3){2, 0.2 * (i + 1), -i - 1.01});
    rig_start(r, "follow", "target=0,0,0 pitch=-20 speed=3");
    rig_hold(r, "w");
    for (int frame = 0; frame < 170; frame++) {
        rig_step(r, 1.0 / 60);
        assert_near(rig_target(r).y, 0.2 * floor(-rig_target(r).z - 0.01), 1e-6);
    }
}

RIG_TEST(it_glides_up_stairs_behind_a_target_at_the_feet) {
    rig_floor(r);
    for (int i = 0; i < 9; i++)
        rig_box(r, (Vec3){-2, 0, -30}, (Vec3){2, 0.18 * (i + 1), -1 - 0.28 * i});
    rig_start(r, "follow", "target=0,0,0 offset=0.5,1.5,0 distance=4 pitch=-10 speed=3");
    rig_hold(r, "w");
    for (int frame = 0; frame < 300; frame++) {
        Vec3 before = rig_eye(r);
        rig_step(r, 1.0 / 144);
        assert_vec3_near(vec3_scale(vec3_sub(rig_eye(r), before), 144), 0, 1.6, -3, 1.61);
    }
}

RIG_TEST(a_solid_character_around_the_target_hinders_neither_it_nor_the_arm) {
    rig_floor(r);
    rig_start(r, "follow", "target=0,1,0 distance=6 pitch=-20 speed=4");
    rig_hold(r, "w");
    for (int frame = 0; frame < 60; frame++) {
        rig_draw(r, solid_shape(SHAPE_CYLINDER, rig_target(r), (Vec3){0.6, 2, 0.6}));
        rig_step(r, 1.0 / 60);
        assert_near(arm_length(r), 6, 1e-6);
    }
    assert_vec3_near(rig_target(r), 0, 1, -4, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shoulder_offset_turns_with_the_yaw),
        cmocka_unit_test(a_declared_eye_is_where_it_starts_whatever_the_offset),
        cmocka_unit_test(steady_lag_is_the_same_for_any_frame_times),
        cmocka_unit_test(it_looks_ahead_by_the_targets_velocity_and_comes_back),
        cmocka_unit_test(it_stays_still_until_the_target_leaves_the_dead_zone),
        cmocka_unit_test(a_snap_after_a_teleport_cuts_to_the_new_place),
        cmocka_unit_test(the_arm_pulls_in_at_once_and_eases_out_by_recovery_alone),
        cmocka_unit_test(zooming_in_takes_up_the_arms_slack_before_it_moves_the_eye),
        cmocka_unit_test(a_wall_at_the_shoulder_tucks_it_in_and_leaves_the_arm_long),
        cmocka_unit_test(an_eye_that_is_assigned_after_the_step_is_still_kept_out_of_walls),
        cmocka_unit_test(the_near_plane_draws_closer_only_where_it_has_no_room),
        cmocka_unit_test(squeezing_into_a_funnel_never_shakes_it),
        cmocka_unit_test(looking_up_from_a_target_on_the_ground_shortens_the_arm_gradually),
        cmocka_unit_test(a_target_that_starts_just_under_a_terrain_walks_on_it),
        cmocka_unit_test(a_target_that_is_put_just_under_a_terrain_is_seen_from_above_it),
        cmocka_unit_test(the_keys_cannot_walk_the_target_through_a_wall),
        cmocka_unit_test(a_target_at_the_feet_is_never_under_the_stairs_that_it_climbs),
        cmocka_unit_test(it_glides_up_stairs_behind_a_target_at_the_feet),
        cmocka_unit_test(a_solid_character_around_the_target_hinders_neither_it_nor_the_arm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
