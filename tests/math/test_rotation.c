#include "math/rotation.h"
#include "math/scalar.h"
#include "support/testing.h"

static const Vec3 right = {1, 0, 0}, up = {0, 1, 0}, ahead = {0, 0, -1};

TEST(yaw_turns_left_pitch_looks_up_and_roll_lifts_the_right_side) {
    assert_vec3_near(quat_rotate(quat_from_angles((Angles){90, 0, 0}), ahead), -1, 0, 0, 1e-6);
    assert_vec3_near(quat_rotate(quat_from_angles((Angles){0, 90, 0}), ahead), 0, 1, 0, 1e-6);
    assert_vec3_near(quat_rotate(quat_from_angles((Angles){0, 0, 90}), right), 0, 1, 0, 1e-6);
    assert_vec3_near(quat_rotate(quat_from_angles((Angles){90, 30, 77}), ahead), -sqrt(0.75), 0.5,
                     0, 1e-6);
}

TEST(angles_survive_the_round_trip) {
    Random random = {1};
    for (int i = 0; i < 1000; i++) {
        Angles in = {random_between(&random, -179, 179), random_between(&random, -89, 89),
                     random_between(&random, -179, 179)};
        Angles out = quat_to_angles(quat_from_angles(in));
        assert_near(out.yaw, in.yaw, 1e-3);
        assert_near(out.pitch, in.pitch, 1e-3);
        assert_near(out.roll, in.roll, 1e-3);
    }
    Angles down = quat_to_angles(quat_from_angles((Angles){40, -90, 0}));
    assert_near(down.yaw, 40, 1e-3);
    assert_near(down.pitch, -90, 0);
}

TEST(looking_and_between_reach_their_direction_even_when_degenerate) {
    Random random = {2};
    for (int i = 0; i < 1000; i++) {
        Vec3 a = random_direction(&random);
        Vec3 b = i % 3 ? random_direction(&random) : vec3_scale(a, i % 2 ? 1 : -1);
        assert_vec3_near(quat_rotate(quat_looking(a, b), ahead), a.x, a.y, a.z, 1e-6);
        assert_near(vec3_dot(quat_rotate(quat_looking(a, b), right), b), 0, 1e-6);
        assert_vec3_near(quat_rotate(quat_between(a, b), a), b.x, b.y, b.z, 1e-6);
    }
    assert_vec3_near(quat_rotate(quat_looking((Vec3){0, -1, 0}, up), right), 1, 0, 0, 1e-6);
}

TEST(slerp_goes_the_short_way_round) {
    Quat from = quat_from_axis(up, 170), to = quat_from_axis(up, -170);
    assert_near(quat_angle_between(from, to), 20, 1e-4);
    assert_near(quat_to_angles(quat_slerp(from, to, 0.25)).yaw, 175, 1e-4);
    Quat negated = {{-from.x, -from.y, -from.z, -from.w}};
    assert_near(quat_to_angles(quat_slerp(from, negated, 0.5)).yaw, 170, 1e-4);
}

TEST(angles_wrap_to_half_a_turn) {
    assert_near(angle_wrap(190), -170, 0);
    assert_near(angle_wrap(-180), 180, 0);
    assert_near(angle_wrap(725), 5, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(yaw_turns_left_pitch_looks_up_and_roll_lifts_the_right_side),
        cmocka_unit_test(angles_survive_the_round_trip),
        cmocka_unit_test(looking_and_between_reach_their_direction_even_when_degenerate),
        cmocka_unit_test(slerp_goes_the_short_way_round),
        cmocka_unit_test(angles_wrap_to_half_a_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
