// The example scenes, driven as a player would drive them.
#include "base/memory.h"
#include "scenes/trace.h"
#include "script/scene.h"
#include "world/collide/cast.h"

#define EXAMPLE(name) SHIPPED("examples/" name)

static Scene *open_scene(const char *path) {
    SceneConfig config = scene_config(path);
    Error error;
    Scene *scene = scene_open(&config, &error);
    assert_ok(scene, &error);
    return scene;
}

// No edge from the eye to a corner of the near plane, or between two corners, meets a solid.
static void assert_near_plane_clear(const Scene *scene, Pose pose) {
    View view = scene_view(scene);
    view.eye = pose.eye;
    view.rotation = quat_looking(pose.forward, pose.up);
    Vec3 points[5] = {pose.eye};
    view_corners(&view, 16.0 / 9, view.lens.near, points + 1);
    for (int from = 0; from < COUNT_OF(points); from++) {
        Hit hit;
        assert_false(collider_nearest(&scene_world(scene)->collider, points[from], 0, &hit));
        for (int to = from + 1; to < COUNT_OF(points); to++) {
            Vec3 way = vec3_sub(points[to], points[from]);
            Cast edge = {points[from], vec3_normalize_or(way, way), .distance = vec3_length(way)};
            assert_false(world_cast(scene_world(scene), edge, &hit));
        }
    }
}

TRACE_TEST(the_obstacle_course_can_be_run_while_looking_round_at_every_obstacle) {
    // Each stop is a whole turn: in the corridor, the corner, the tunnel, the poles, the doorway.
    Pose end =
        trace_play(t, EXAMPLE("obstacle_course"),
                   "0 down w;3 up w;4 down j;8 up j;8 down w;10.1666 up w;11 down l;16 up l;"
                   "16 down w;18.5 up w;19 down j;23 up j;23 down w;26 up w;27 down j;31 up j;"
                   "31 down w;33.3333 up w;34 down j;38 up j;38 down w;41 up w;43 end");
    assert_true(end.eye.x > 30);
    assert_near(end.yaw, -90, 1e-3);
    Scene *scene = open_scene(EXAMPLE("obstacle_course"));
    for (int i = 0; i < arrlen(t->poses); i++) assert_near_plane_clear(scene, t->poses[i]);
    scene_free(scene);
}

TRACE_TEST(a_solid_pole_stops_the_walker) {
    t->setting = "camera.eye=0,0.7,0";
    Pose end = trace_play(t, EXAMPLE("solid_poles"), "0 down w;3 end");
    assert_vec3_near(end.eye, 0, 0.7, -2 + 0.15 + 0.25, 1e-3);
}

static double height_above_ground(const Scene *scene, Vec3 point) {
    Hit hit;
    assert_true(world_cast(scene_world(scene), (Cast){point, {0, -1, 0}, .distance = 1e4}, &hit));
    return hit.distance;
}

TRACE_TEST(the_terrain_walker_keeps_its_eye_height) {
    Pose end =
        trace_play(t, EXAMPLE("terrain_walk"), "0 down w;0 down shift;3 down j;4 up j;7 end");
    assert_true(vec3_length(end.eye) > 40);
    Scene *scene = open_scene(EXAMPLE("terrain_walk"));
    for (int i = 0; i < arrlen(t->poses); i++)
        assert_near(height_above_ground(scene, t->poses[i].eye), 1.7, 0.05);
    scene_free(scene);
}

TRACE_TEST(the_flight_cruises_banks_into_a_turn_and_cannot_dive_through_the_ground) {
    Pose end = trace_play(t, EXAMPLE("terrain_flight"), "1 down a;1.5 up a;4 end");
    assert_near(vec3_distance(t->poses[0].eye, t->poses[1].eye) / t->poses[1].time, 70, 0.05);
    assert_true(end.yaw > 30 && end.roll > 20);
    end = trace_play(t, EXAMPLE("terrain_flight"), "0 down w;1.5 up w;20 end");
    assert_true(end.eye.y > 0 && end.eye.y < 300);
}

TRACE_TEST(the_tour_keeps_an_even_speed_and_blends_out_and_back_with_no_jump) {
    trace_play(t, EXAMPLE("tour"), "5 down space;5.1 up space;6 down space;9 end");
    for (int i = 1; i < arrlen(t->poses); i++) {
        Pose from = t->poses[i - 1], to = t->poses[i];
        double speed = vec3_distance(from.eye, to.eye) / (to.time - from.time);
        assert_near(speed, 4, to.time <= 5 || to.time > 7.6 ? 0.01 : 60);
    }
}

TRACE_TEST(the_tour_keeps_clear_of_the_temple) {
    trace_play(t, EXAMPLE("tour"), "35 end");
    Scene *scene = open_scene(EXAMPLE("tour"));
    for (int i = 1; i < arrlen(t->poses); i++) {
        Vec3 from = t->poses[i - 1].eye, way = vec3_sub(t->poses[i].eye, from);
        Cast cast = {from, vec3_normalize_or(way, way), vec3_length(way), .radius = 0.8,
                     .all = true};
        Hit hit;
        assert_false(world_cast(scene_world(scene), cast, &hit));
    }
    scene_free(scene);
}

// Gives how many shapes are drawn in the step that has the event.
static ptrdiff_t step_with(Scene *scene, Input *input, Event event) {
    Error error;
    input_apply(input, event);
    assert_ok(scene_step(scene, input, 0.1, &error), &error);
    input_begin_step(input);
    return arrlen(scene_world(scene)->drawn.shapes);
}

TEST(a_click_sticks_in_a_pin_and_a_drag_does_not) {
    enum { PIN_PARTS = 2 };
    Scene *scene = open_scene(EXAMPLE("picking"));
    Input input = input_create(DEFAULT_VIEWPORT);
    Event press = {EVENT_DOWN, .key = KEY_MOUSE_LEFT}, release = {EVENT_UP, .key = KEY_MOUSE_LEFT};
    ptrdiff_t with_no_pin = step_with(scene, &input, press);
    assert_int_equal(step_with(scene, &input, release), with_no_pin + PIN_PARTS);
    step_with(scene, &input, press);
    step_with(scene, &input, (Event){EVENT_MOVE, .pixels = {20, 0}});
    assert_int_equal(step_with(scene, &input, release), with_no_pin + PIN_PARTS);
    input_free(&input);
    scene_free(scene);
}

// Goes east past the bench, up the stair, along the terrace and in at a door.
TRACE_TEST(the_villa_has_a_stair_and_doors) {
    t->setting = "camera.yaw=0";
    Pose start = trace_play(t, EXAMPLE("villa"), "0.5 end");
    Pose end = trace_play(
        t, EXAMPLE("villa"),
        "0 down d; 1.7 up d; 2 down w; 4.85 up w; 5 down a; 5.66 up a; 6 down w; 7.1 up w; 8 end");
    assert_near(end.eye.y - start.eye.y, 4, 0.7);
    assert_true(end.eye.z < -11.2 + 3); // From 6 m behind, so its target is well past the wall.
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_obstacle_course_can_be_run_while_looking_round_at_every_obstacle),
        cmocka_unit_test(a_solid_pole_stops_the_walker),
        cmocka_unit_test(the_terrain_walker_keeps_its_eye_height),
        cmocka_unit_test(the_flight_cruises_banks_into_a_turn_and_cannot_dive_through_the_ground),
        cmocka_unit_test(the_tour_keeps_an_even_speed_and_blends_out_and_back_with_no_jump),
        cmocka_unit_test(the_tour_keeps_clear_of_the_temple),
        cmocka_unit_test(a_click_sticks_in_a_pin_and_a_drag_does_not),
        cmocka_unit_test(the_villa_has_a_stair_and_doors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
