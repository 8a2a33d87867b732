// The examples that are small games, each played by its own take.
#include "base/memory.h"
#include "base/text.h"
#include "scenes/trace.h"

#include <stdio.h>
#include <string.h>

// Plays the example's take, whose lines trace_play wants without the header.
static Pose play(Trace *t, const char *name) {
    char path[1024], text[2048] = "";
    text_format(path, sizeof path, VANTAGE_ROOT "/scenes/examples/%s.take", name);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    assert_true(fread(text, 1, sizeof text - 1, file) > 0);
    fclose(file);
    text_format(path, sizeof path, VANTAGE_ROOT "/scenes/examples/%s.lua", name);
    return trace_play(t, path, strchr(text, '\n') + 1);
}

static Pose pose_at(const Trace *t, double time) {
    int index = 0;
    while (t->poses[index].time < time - 1e-6) index++;
    return t->poses[index];
}

TRACE_TEST(the_platformer_rides_the_lift_shakes_on_landing_and_locks_on) {
    play(t, "platformer");
    assert_true(pose_at(t, 10).eye.y > 8.5);
    double roll_before = 0, roll_after = 0;
    for (const Pose *pose = t->poses; pose < t->poses + arrlen(t->poses); pose++) {
        double *most = pose->time < 10 ? &roll_before : &roll_after;
        *most = fmax(*most, fabs(pose->roll));
    }
    assert_true(roll_before < 0.01 && roll_after > 0.05);
    // The guardian's place is from the scene's own formula. The last pose faces it.
    Pose end = arrlast(t->poses);
    double x = 5 * cos(0.8 * end.time) - end.eye.x, z = -50 + 4 * sin(0.8 * end.time) - end.eye.z;
    assert_near(end.yaw, degrees(atan2(-x, -z)), 12);
}

TRACE_TEST(the_side_scroller_passes_through_each_zones_camera) {
    Pose end = play(t, "side_scroller");
    assert_near(pose_at(t, 2).eye.z, 18, 0.5);
    assert_near(pose_at(t, 5.5).eye.z, 10, 0.01);
    assert_near(pose_at(t, 10).eye.z, 34 * cos(radians(12)), 0.5);
    assert_vec3_near(end.eye, 72, 3.5, 15, 1e-6);
}

TRACE_TEST(the_camera_backs_away_as_two_players_part) {
    play(t, "two_players");
    assert_true(pose_at(t, 3.2).eye.y > 1.5 * pose_at(t, 0).eye.y);
}

TRACE_TEST(the_chase_camera_swings_in_behind_the_car_on_the_ring) {
    play(t, "car_chase");
    Pose pose = pose_at(t, 6);
    assert_near(hypot(pose.eye.x, pose.eye.z), 60, 4);
    assert_near(pose.yaw, degrees(atan2(-pose.eye.z, pose.eye.x)), 10);
}

TRACE_TEST(the_map_pans_at_an_edge_only_while_hovered_and_drags_the_ground) {
    // One height a second, from 34 m, with the cursor 25 pixels into an edge of 30.
    Pose end = trace_play(t, SHIPPED("examples/strategy_map"), "0 cursor 1275 360;1 leave;3 end");
    assert_near(end.eye.x, 34 * 25.0 / 30, 1e-3);

    // On the middle row the ground is 34 / sin 52° away, and 720 pixels span 40 degrees.
    play(t, "strategy_map");
    double pixel = 34 / sin(radians(52)) * 2 * tan(radians(20)) / 720;
    assert_near(pose_at(t, 1.5).eye.x - pose_at(t, 2.5).eye.x, 400 * pixel, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_platformer_rides_the_lift_shakes_on_landing_and_locks_on),
        cmocka_unit_test(the_side_scroller_passes_through_each_zones_camera),
        cmocka_unit_test(the_camera_backs_away_as_two_players_part),
        cmocka_unit_test(the_chase_camera_swings_in_behind_the_car_on_the_ring),
        cmocka_unit_test(the_map_pans_at_an_edge_only_while_hovered_and_drags_the_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
