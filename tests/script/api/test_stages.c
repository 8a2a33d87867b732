// Stages, as a scene declares them. The picture is 1280 x 720.
#include "base/text.h"
#include "math/scalar.h"
#include "script/fixture.h"

// A scene whose camera has the stage `s`, whose target goes along `path`, an expression of `t`.
#define WATCH(camera, stage, path)                                                                 \
    "local s = " stage "\nlocal cam = " camera "\ncam.stages = { s }\n"                            \
    "scene { camera = cam, update = function() local t = time() s.target = " path " end }\n"

#define SIDE "camera.fixed { name = 'side', eye = { 0, 0, 10 }, fov = 90 }"
#define FLAT "camera.fixed { eye = { 0, 0, 10 }, projection = 'orthographic', ortho_height = 20 }"

// In fractions of the picture, with the depth as z.
static Vec3 place_of(const Fixture *f, Vec3 point) {
    View view = scene_view(f->scene);
    Projected seen = view_project(&view, point, 1280, 720);
    return (Vec3){seen.x / 1280, seen.y / 720, -seen.in_eye.z};
}

static View view_after(Fixture *f, const char *scene, int rate, double seconds) {
    assert_loads(f, scene);
    for (long i = lround(rate * seconds); i > 0; i--) assert_steps(f, 1.0 / rate);
    return scene_view(f->scene);
}

SCENE_TEST(frame_holds_the_target_at_its_place_and_first_depth) {
    const char *scenes[] = {
        WATCH(SIDE, "stage.frame { screen = { 0.25, 0.7 } }", "vec3(3 * t, t, -2 * t)"),
        WATCH(FLAT, "stage.frame { screen = { 0.25, 0.7 } }", "vec3(3 * t, t, -2 * t)"),
    };
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        view_after(f, scenes[i], 50, 2);
        assert_vec3_near(place_of(f, (Vec3){6, 2, -4}), 0.25, 0.7, 10, 1e-6);
        assert_vec3_near(scene_camera(f->scene)->view.eye, 0, 0, 10, 0);
    }
}

// The picture is 20 m high at the target, so the dead zone reaches 3 m up. A half-life h trails a
// speed v by v h / ln 2.
SCENE_TEST(frame_waits_for_the_dead_zone_and_lags_on_each_axis) {
    const char *scene = WATCH(SIDE, "stage.frame { dead_zone = { 0, 0.3 }, lag = { 0.1, 0.2, 0 } }",
                              "vec3(t, t, t)");
    assert_near(view_after(f, scene, 30, 2).eye.y, 0, 1e-9);
    assert_vec3_near(view_after(f, scene, 30, 10).eye, 10 - 0.1 / log(2), 7 - 0.2 / log(2), 20,
                     1e-6);
}

SCENE_TEST(aim_turns_the_target_to_its_place_from_any_side) {
    Random random = {7};
    for (int i = 0; i < 40; i++) {
        Vec3 at = vec3_mul(random_direction(&random), (Vec3){40, 10, 40});
        at.x += copysign(20, at.x);
        char scene[512];
        text_format(scene, sizeof scene,
                    "scene { camera = camera.fixed { eye = { 0, 0, 0 }, roll = %d, projection = "
                    "'%s', stages = { stage.aim { target = { %.17g, %.17g, %.17g }, screen = { "
                    "0.3, 0.6 } } } } }",
                    i % 3 * 10, i % 2 ? "orthographic" : "perspective", at.x, at.y, at.z);
        assert_vec3_near(view_after(f, scene, 10, 1).eye, 0, 0, 0, 0);
        assert_near(place_of(f, at).x, 0.3, 1e-5);
        assert_near(place_of(f, at).y, 0.6, 1e-5);
    }
}

SCENE_TEST(aim_leaves_the_target_on_the_dead_zones_edge) {
    view_after(f, WATCH(SIDE, "stage.aim { dead_zone = 0.2 }", "vec3(3 * t, 0, 0)"), 30, 1);
    assert_vec3_near(quat_forward(scene_view(f->scene).rotation), 0, 0, -1, 1e-9);
    fixture_run(f, 4);
    assert_near(place_of(f, (Vec3){15, 0, 0}).x, 0.6, 1e-5);
}

// The group and its margin reach 5 m above and below the line of sight.
SCENE_TEST(fit_just_holds_a_group) {
#define GROUP "{ vec3(0, 4, 0), vec3(1, -4, 0) }"
    assert_vec3_near(view_after(f, WATCH(SIDE, "stage.fit {}", GROUP), 10, 1).eye, 0, 0, 5, 1e-4);
    assert_near(view_after(f, WATCH(SIDE, "stage.fit { by = 'fov' }", GROUP), 10, 1).lens.fov,
                2 * degrees(atan(0.5)), 1e-4);
    assert_near(scene_camera(f->scene)->view.lens.fov, 90, 0);
    assert_near(view_after(f, WATCH(FLAT, "stage.fit {}", GROUP), 10, 1).lens.height, 10, 1e-4);
    assert_near(view_after(f, WATCH(SIDE, "stage.fit { min_distance = 7 }", GROUP), 10, 1).eye.z, 7,
                1e-4);
}

SCENE_TEST(confine_stops_what_is_shown_and_not_the_controller) {
    assert_loads(f, NEAR "local cam = camera.fly { eye = { 0, 0, 0 }, speed = 4, stages = {\n"
                         "  stage.confine { min = { -1, 1, -2 }, max = { 1, 5, 2 } } } }\n"
                         "scene { camera = cam, draw = function()\n"
                         "  near(cam:ray(), vec3(0, 1, math.max(cam.eye.z, -2))) end }");
    fixture_key(f, EVENT_DOWN, KEY_W);
    fixture_run(f, 1);
    assert_vec3_near(fixture_eye(f), 0, 1, -2, 0);
    assert_vec3_near(scene_camera(f->scene)->view.eye, 0, 0, -4, 1e-9);
}

SCENE_TEST(avoid_comes_in_front_of_a_wall_and_eases_back) {
    const char *scene = WATCH(SIDE, "stage.avoid { recovery = 0.2 }",
                              "vec3(t < 1.5 and 0 or 30, 0, 0)") //
        "cube { at = { 0, 0, 5 }, size = { 2, 2, 1 }, solid = true }";
    Vec3 eye = view_after(f, scene, 10, 1).eye;
    assert_true(eye.z > 4 && eye.z < 4.5);
    fixture_run(f, 6);
    assert_vec3_near(fixture_eye(f), 0, 0, 10, 1e-4);
}

static double worst_turn(Fixture *f, double seconds) {
    double worst = 0;
    for (long i = lround(seconds * 100); i > 0; i--) {
        assert_steps(f, 0.01);
        worst = fmax(worst, quat_angle_between(scene_view(f->scene).rotation, QUAT_IDENTITY));
    }
    return worst;
}

SCENE_TEST(an_impulse_shakes_for_its_duration_and_less_from_afar) {
#define BLOW(at)                                                                                   \
    "scene { camera = camera.fixed { eye = { 0, 0, 0 }, stages = { stage.shake {} } },\n"          \
    "  update = function() if input.pressed('x') then\n"                                           \
    "    impulse { strength = 4, duration = 1, at = " at " } end end }"
    double turns[2];
    for (int far = 0; far < 2; far++) {
        assert_loads(f, far ? BLOW("{ 20, 0, 0 }") : BLOW("nil"));
        assert_near(worst_turn(f, 0.5), 0, 0);
        fixture_key(f, EVENT_DOWN, KEY_X);
        assert_steps(f, 0.01);
        turns[far] = worst_turn(f, 1);
        assert_near(worst_turn(f, 0.5), 0, 0);
    }
    assert_true(turns[0] > 1 && turns[0] < 6);
    assert_near(turns[1], turns[0] / 2, 0.02);
}

#define BUSY                                                                                       \
    "local sway = stage.custom { state = { age = 0 }, step = function(cam, cmd, dt)\n"             \
    "  cam.age = cam.age + dt cam.roll = math.sin(cam.age) end }\n"                                \
    "local s = { stage.frame { dead_zone = 0.1, lag = { 0.2, 0.5, 0.1 }, look_ahead = 0.3 },\n"    \
    "  stage.aim { dead_zone = 0.05, lag = 0.2 }, stage.fit { lag = 0.3, by = 'fov' }, sway,\n"    \
    "  stage.shake { amplitude = 1 } }\n"                                                          \
    "local function update() local t = time() local p = vec3(6 * math.sin(t), math.sin(2 * t), "   \
    "t)\n"                                                                                         \
    "  s[1].target, s[2].target, s[3].target = p, p, { p, p + vec3(t, 0, 0) } end\n"               \
    "impulse { duration = 9 }\n"                                                                   \
    "scene { camera = camera.fixed { eye = { 0, 0, 10 }, stages = s }, update = update }"

SCENE_TEST(every_stage_is_the_same_at_30_and_300_hz) {
    for (int seconds = 1; seconds <= 5; seconds++) {
        View slow = view_after(f, BUSY, 30, seconds), fast = view_after(f, BUSY, 300, seconds);
        assert_near(vec3_distance(slow.eye, fast.eye), 0, 0.01);
        assert_near(quat_angle_between(slow.rotation, fast.rotation), 0, 0.1);
        assert_near(slow.lens.fov / fast.lens.fov, 1, 0.01);
    }
}

SCENE_TEST(a_reload_changes_nothing) {
    View whole = view_after(f, BUSY, 100, 2);
    view_after(f, BUSY, 100, 1);
    assert_reloads(f, BUSY);
    fixture_run(f, 1);
    View view = scene_view(f->scene);
    assert_near(vec3_distance(view.eye, whole.eye), 0, 1e-9);
    assert_near(quat_angle_between(view.rotation, whole.rotation), 0, 1e-4);
    assert_near(view.lens.fov, whole.lens.fov, 1e-6);
}

SCENE_TEST(a_stages_options_are_knobs_under_its_cameras_name) {
    f->config.settings = (Setting[]){{"side.frame.screen", "0.2,0.5"}, {"side.lift2.by", "3"}};
    f->config.setting_count = 2;
    assert_loads(f, "local lift = stage.custom { name = 'lift', params = { by = 0 },\n"
                    "  step = function(cam) cam.fov = cam.fov + cam.by end }\n"
                    "scene { camera = camera.fixed { name = 'side', stages = { lift,\n"
                    "  lift { by = 1 }, stage.frame { target = { 0, 0, 0 } } } } }");
    assert_near(scene_view(f->scene).lens.fov, 63, 0);
    assert_near(place_of(f, (Vec3){0}).x, 0.2, 1e-6);
}

SCENE_TEST(a_stage_of_two_cameras_has_state_for_each) {
    assert_loads(f, "local s = stage.frame {}\n"
                    "local a = camera.fixed { eye = { 0, 0, 5 }, stages = { s } }\n"
                    "local b = camera.fixed { eye = { 0, 0, 9 }, stages = { s } }\n"
                    "scene { camera = a, update = function() s.target = vec3(2, 0, 0)\n"
                    "  if time() > 0.5 then camera.use(b) end collectgarbage() end }");
    assert_vec3_near(fixture_eye(f), 2, 0, 5, 1e-9);
    fixture_run(f, 1);
    assert_vec3_near(fixture_eye(f), 2, 0, 9, 1e-9);
}

SCENE_TEST(stages_follow_a_camera_that_draw_moves) {
    assert_loads(f,
                 "local cam = camera.fixed { stages = { stage.confine { max = { 9, 1, 9 } } } }\n"
                 "scene { camera = cam, draw = function() cam.eye = { time(), 5, 0 } end }");
    fixture_run(f, 1);
    assert_vec3_near(fixture_eye(f), 1, 1, 0, 1e-9);
}

SCENE_TEST(a_scene_may_use_the_new_names_for_its_own_things) {
    assert_loads(
        f, "stage, impulse = 1, 2\n"
           "local a = camera.controller { params = { stages = 3 }, step = function() end }\n"
           "local b = camera.controller { state = { stages = 4 }, step = function() end }\n"
           "local cam = camera.controller { step = function() end } {}\n"
           "assert(cam.stages == nil and cam.stage == nil)\n"
           "cam.stages = {} cam.stages[1] = 5 cam.stage = 6\n"
           "assert(a { stages = 7 }.stages == 7 and b {}.stages == 4 and cam.stages[1] == 5)\n"
           "cam.stages = nil scene { camera = cam }");
}

SCENE_TEST(mistakes_are_refused_at_their_line) {
    assert_refused(f, "\nstage.frame { deadzone = 1 }", 2, "did you mean 'dead_zone'");
    assert_refused(f, "\nstage.aim { screen = { 640, 360 } }", 2, "{x, y} from 0 to 1");
    assert_refused(f, "\ncamera.walk { stages = stage.shake {} }", 2, "a list of stages");
    assert_refused(f, "\ncamera.walk { stages = { stage.shake } }", 2, "a list of stages");
    assert_refused(f, "\nstage.confine { min = { 1, 0, 0 }, max = { 0, 0, 0 } }", 2, "at most");
    assert_refused(f, "\nstage.custom { params = { fov = 50 }, step = print }", 2, "its camera");
    assert_refused(f, "\nstage.custom { params = { ortho_height = 5 }, step = print }", 2,
                   "its camera");
    assert_refused(f,
                   "local s = stage.custom { step = function()\nerror('bad') end }\n"
                   "scene { camera = camera.walk { stages = { s } } }",
                   2, "bad");
}

// The eye and the target slide along x at 4 m/s. The boom's ball, of radius 0.1 m, is held by a
// wall 3 m behind the target until it has passed the wall's end, at x = 2.01.
SCENE_TEST(a_boom_recovers_from_the_moment_that_it_clears_a_wall) {
#define WALL_TO_X_2 "cube { at = { -3, 0, 3.5 }, size = { 10.02, 9, 1 }, solid = true }"
    const char *scenes[] = {"local s = stage.avoid { recovery = 0.25 }\n"
                            "local cam = camera.fixed { near = 0.01, stages = { s } }\n"
                            "scene { camera = cam, update = function() local x = 4 * time()\n"
                            "  cam.eye, s.target = { x, 0, 8 }, vec3(x, 0, 0) end }\n" WALL_TO_X_2,
                            "local cam = camera.follow { near = 0.01, recovery = 0.25 }\n"
                            "scene { camera = cam, update = function() cam.target = { 4 * time(), "
                            "0, 0 } end }\n" WALL_TO_X_2};
    const double cleared = (2.01 + 0.1) / 4;
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        for (int rate = 30; rate <= 300; rate += 90)
            assert_near(view_after(f, scenes[i], rate, 0.6).eye.z,
                        8 - 5.1 * exp2(-(0.6 - cleared) / 0.25), 0.03);
    }
}

// At 30 Hz the line of sight is on one side of the pole at 0.5 s, and on the other in the next
// frame.
SCENE_TEST(a_boom_meets_a_pole_that_it_passes_between_two_frames) {
    const char *scene =
        "local cam = camera.follow { near = 0.01, recovery = 0.5 }\n"
        "scene { camera = cam, update = function() cam.target = { 15 * time(), 0, 0 } end }\n"
        "cube { at = { 7.75, 0, 3.05 }, size = { 0.1, 9, 0.1 }, solid = true }";
    const double cleared = (7.8 + 0.1) / 15;
    for (int rate = 30; rate <= 300; rate *= 10)
        assert_near(view_after(f, scene, rate, 1).eye.z, 8 - 5.1 * exp2(-(1 - cleared) / 0.5),
                    0.05);
}

// The target goes away from the camera at 6 m/s, and enters the zone 13.1 m in front of it.
SCENE_TEST(frame_takes_its_depth_where_the_target_enters_a_zone) {
    const char *scene =
        "local s = stage.frame {}\n"
        "local box = zone { at = { 0, 0, -13.1 }, size = 20, watch = vec3(), blend = 0,\n"
        "  camera = camera.fixed { eye = { 0, 0, 10 }, stages = { s } } }\n"
        "scene { camera = camera.fixed {}, update = function()\n"
        "  s.target = vec3(0, 0, -6 * time()) box.watch = s.target end }";
    for (int rate = 10; rate <= 300; rate *= 3)
        assert_near(view_after(f, scene, rate, 1).eye.z, 13.1 - 6, 1e-9);
}

// The target passes 5 m below at 5 m/s, so the line to it turns by at most a radian a second.
// Levelling adds three times that, and 90 degrees a second.
SCENE_TEST(aim_goes_smoothly_over_a_target_that_passes_below) {
#define BELOW(options, x)                                                                          \
    WATCH("camera.fixed { eye = { 0, 5, 0 } }", "stage.aim { " options " }",                       \
          "vec3(" x ", 0, 5 * t - 5.06)")
    const char *scenes[] = {BELOW("", "0"), BELOW("", "0.05"), BELOW("dead_zone = 0.2", "0"),
                            BELOW("screen = { 0.5, 0.7 }", "0"), BELOW("lag = 0.1", "0")};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        assert_loads(f, scenes[i]);
        for (int step = 0; step < 400; step++) {
            Quat before = scene_view(f->scene).rotation;
            assert_steps(f, 0.01);
            assert_near(quat_angle_between(before, scene_view(f->scene).rotation), 0,
                        (4 * degrees(1) + 90) * 0.01);
            assert_near(place_of(f, (Vec3){0, 0, 0.05 * (step + 1) - 5.06}).y, 0.5, 0.201);
        }
        assert_near(quat_to_angles(scene_view(f->scene).rotation).roll, 0, 1e-3);
        assert_near(quat_angle_between(view_after(f, scenes[i], 30, 1.2).rotation,
                                       view_after(f, scenes[i], 300, 1.2).rotation),
                    0, 1);
    }
}

SCENE_TEST(stages_show_a_lens_that_draw_changes) {
    assert_loads(f, "local cam = camera.fixed { stages = { stage.shake {} } }\n"
                    "scene { camera = cam, draw = function() cam.shift = { time(), 0 } end }");
    fixture_run(f, 0.5);
    assert_near(scene_view(f->scene).lens.shift.x, 0.5, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frame_holds_the_target_at_its_place_and_first_depth),
        cmocka_unit_test(frame_waits_for_the_dead_zone_and_lags_on_each_axis),
        cmocka_unit_test(aim_turns_the_target_to_its_place_from_any_side),
        cmocka_unit_test(aim_leaves_the_target_on_the_dead_zones_edge),
        cmocka_unit_test(fit_just_holds_a_group),
        cmocka_unit_test(confine_stops_what_is_shown_and_not_the_controller),
        cmocka_unit_test(avoid_comes_in_front_of_a_wall_and_eases_back),
        cmocka_unit_test(an_impulse_shakes_for_its_duration_and_less_from_afar),
        cmocka_unit_test(every_stage_is_the_same_at_30_and_300_hz),
        cmocka_unit_test(a_reload_changes_nothing),
        cmocka_unit_test(a_stages_options_are_knobs_under_its_cameras_name),
        cmocka_unit_test(a_stage_of_two_cameras_has_state_for_each),
        cmocka_unit_test(stages_follow_a_camera_that_draw_moves),
        cmocka_unit_test(a_scene_may_use_the_new_names_for_its_own_things),
        cmocka_unit_test(mistakes_are_refused_at_their_line),
        cmocka_unit_test(a_boom_recovers_from_the_moment_that_it_clears_a_wall),
        cmocka_unit_test(a_boom_meets_a_pole_that_it_passes_between_two_frames),
        cmocka_unit_test(frame_takes_its_depth_where_the_target_enters_a_zone),
        cmocka_unit_test(aim_goes_smoothly_over_a_target_that_passes_below),
        cmocka_unit_test(stages_show_a_lens_that_draw_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
