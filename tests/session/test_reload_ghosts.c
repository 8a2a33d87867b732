// Paths, ghosts, plots and scores.
#include "math/scalar.h"
#include "session/driver.h"
#include "session/session_state.h"

// How far along -z the guides of that colour reach.
static double reach_of_guides(const Pane *pane, Color color) {
    Rgba wanted = rgba_from_color(color);
    double reach = 0;
    for (int i = 0; i < pane->guide_count + pane->outside_guide_count; i++) {
        const Shape *shape = &pane->guides[i];
        if (memcmp(&shape->color, &wanted, sizeof wanted) == 0)
            reach = fmax(reach, -shape->position.z);
    }
    return reach;
}

// The script slides the target along x at 2 m/s for 5 s, seen from 10 m along +z.
#define FOLLOWED(options)                                                                          \
    "local cam = camera.follow { target = { 0, 0, 0 }, distance = 10, pitch = 0, " options " }\n"  \
    "scene { camera = cam, update = function() cam.target = { 2 * math.min(time(), 5), 0, 0 } "    \
    "end }\n"

TEST(a_ghost_keeps_its_tuning_and_its_files_over_the_take) {
    Driver driver = driver_prepare(WALKER("require('speed')"));
    scratch_write(driver.scratch, "speed.lua", "return 2");
    const char *take = scratch_write(driver.scratch, "walk.take", WALK_TAKE);
    driver_open(&driver, (SessionConfig){0});
    driver_ask(&driver, REQUEST_PIN_GHOST);
    driver_save(&driver, "speed.lua", "return 6.0");
    driver_ask_text(&driver, REQUEST_OPEN_TAKE, take);
    driver_ask_number(&driver, REQUEST_SEEK, 0.5);

    assert_string_equal(driver_status(&driver)->ghost_label, "speed=2, the earlier speed.lua");
    assert_near(curve_at(driver_series(&driver, "speed")->ghost, 0.9), 2, 1e-4);
    PaneLayout pane_layout = session_pane_layout(driver.session);
    assert_int_equal(pane_layout.pane_count, 2);
    assert_true(pane_layout.inspection.outside);
    assert_near(pane_layout.panes[0].view.eye.z, -3, 1e-6);
    assert_near(pane_layout.panes[1].view.eye.z, -1, 1e-6);
    assert_near(reach_of_guides(&pane_layout.panes[0], pane_layout.panes[0].color), 6, 0.1);
    assert_near(reach_of_guides(&pane_layout.panes[0], pane_layout.panes[1].color), 2, 0.1);

    driver_ask(&driver, REQUEST_CLEAR_GHOST);
    assert_int_equal(session_pane_layout(driver.session).pane_count, 1);
    driver_stop(&driver);
}

TEST(with_no_take_the_ghost_and_the_plots_are_live) {
    Driver driver = driver_start("scene { camera = camera.walk { speed = 2, turn_speed = 45 },\n"
                                 "  update = function() plot('twice', 2 * time()) end }");
    driver_ask(&driver, REQUEST_PIN_GHOST);
    driver_set(&driver, "camera.speed", 6);
    driver_hold(&driver, KEY_W, 1);
    PaneLayout pane_layout = session_pane_layout(driver.session);
    assert_near(pane_layout.panes[1].view.eye.z - pane_layout.panes[0].view.eye.z, 4, 1e-6);
    assert_near(curve_at(driver_series(&driver, "speed")->current, 0.5), 6, 1e-4);
    assert_near(curve_at(driver_series(&driver, "speed")->ghost, 0.5), 2, 1e-4);
    assert_near(curve_at(driver_series(&driver, "twice")->current, 0.5), 1, 1e-4);

    driver_hold(&driver, KEY_J, 59);
    assert_near(curve_at(driver_series(&driver, "turn rate")->current, 55), 45, 0.1);
    assert_near(driver_status(&driver)->plot_start, 50, 1e-6);
    assert_in_range(driver_series(&driver, "speed")->current.count, 600, 750);
    driver_stop(&driver);
}

TEST(the_score_measures_lag_and_settling) {
    Driver driver = driver_start_with_take(FOLLOWED("lag = 0.25"), "vantage-take 1\n10 end\n");
    Score score = driver_status(&driver)->score;
    assert_true(score.valid && score.settled);
    assert_near(score.worst_lag, 2 * 0.25 / log(2), 0.01);
    assert_near(score.settle_seconds, 0.25 * log2(2 / 0.02), 0.05); // From 2 m/s to 2 cm/s.
    assert_near(score.hidden_seconds, 0, 0);
    assert_near(curve_at(driver_series(&driver, "distance")->current, 9), 10, 1e-3);

    driver_ask(&driver, REQUEST_PIN_GHOST);
    session_request(driver.session,
                    &(Request){REQUEST_SET, .text = "camera.lag", .value.vector = {2, 2, 2}});
    driver_settle(&driver);
    assert_false(driver_status(&driver)->score.settled);
    assert_near(driver_status(&driver)->ghost_score.worst_lag, score.worst_lag, 0);
    driver_stop(&driver);
}

TEST(the_score_counts_the_time_behind_a_wall_and_the_fastest_turn) {
    Driver driver = driver_start_with_take(
        "local rigid = camera.controller { name = 'rigid', params = { target = { "
        "vec3(0, 0, 0) } },\n"
        "  step = function(cam, cmd)\n"
        "    cam.target = vec3(2 * time(), 0, 0)\n"
        "    cam.eye, cam.yaw = cam.target + vec3(0, 0, 10), cam.yaw + cmd.yaw\n"
        "  end }\n"
        "cube { at = { 4, 0, 5 }, size = { 3, 4, 0.1 }, solid = true }\n"
        "scene { camera = rigid { turn_speed = 20 } }\n",
        "vantage-take 1\n1 down j\n1.5 up j\n5 end\n");
    Score score = driver_status(&driver)->score;
    assert_true(score.valid);
    assert_near(score.hidden_seconds, 3.0 / 2, 0.02);
    assert_near(score.peak_turn_rate, 20, 0.1);
    driver_stop(&driver);
}

static Score score_of(const char *scene, const char *take) {
    Driver driver = driver_start_with_take(scene, take);
    Score score = driver_status(&driver)->score;
    driver_stop(&driver);
    return score;
}

// Through two filters of 0.04 s, a step of 2 m/s gives a squared acceleration that sums to
// 2² / (4 * 0.04). Behind a lag with a time constant of T, it is a little under 2² / 2T.
TEST(a_rigid_camera_has_the_most_jolt) {
    const char *take = "vantage-take 1\n10 end\n";
    assert_near(score_of(FOLLOWED("lag = 0"), take).jolt, sqrt(2 * 25.0 / 10), 0.03);
    assert_near(score_of(FOLLOWED("lag = 0.693"), take).jolt, sqrt(2 * 2.0 / 10), 0.03);
}

#define SIDE_VIEW(stages)                                                                          \
    "plane { size = 400, solid = true }\n"                                                         \
    "local hero = character { at = { 0, 0, 0 }, speed = 2 }\n"                                     \
    "scene { camera = camera.fixed { eye = { 0, 1.35, 5 }, stages = { " stages " } } }\n"

TEST(a_stages_target_and_a_player_are_scored) {
    const char *take = "vantage-take 1\n0.5 down d\n5.5 end\n";
    Score framed = score_of(SIDE_VIEW("stage.frame { target = hero, lag = 0.25 }"), take);
    assert_near(framed.worst_lag, 2 * 0.25 / log(2), 0.02);
    assert_near(framed.hidden_seconds, 0, 0);
    double edge = 5 * tan(radians(30)) * 16 / 9;
    assert_near(score_of(SIDE_VIEW(""), take).hidden_seconds, 5 - edge / 2, 0.05);
}

TEST(a_walker_has_no_score) {
    Driver driver = driver_start_with_take(WALKER("2"), WALK_TAKE);
    assert_false(driver_status(&driver)->score.valid);
    driver_stop(&driver);
}

TEST(a_ghost_keeps_its_distance_in_a_take_that_is_recorded_later) {
    Driver driver = driver_start(FOLLOWED(""));
    driver_ask(&driver, REQUEST_PIN_GHOST);
    driver_set(&driver, "camera.distance", 4);
    assert_string_equal(driver_status(&driver)->ghost_label, "distance=10");
    driver_ask(&driver, REQUEST_TOGGLE_RECORDING);
    driver_run(&driver, 1);
    for (int replaying = 0; replaying < 2; replaying++) {
        const Series *distance = driver_series(&driver, "distance");
        assert_near(curve_at(distance->current, 0.5), 4, 0.05);
        assert_near(curve_at(distance->ghost, 0.5), 10, 0.05);
        driver_ask(&driver, REQUEST_TOGGLE_RECORDING);
    }
    driver_stop(&driver);
}

// Its wall is there only from the second frame, and only by way of `draw`.
#define WALLED                                                                                     \
    "scene { camera = camera.walk { eye = { 0, 1, 0 }, speed = 2, radius = 0.5 }, draw = "         \
    "function()\n"                                                                                 \
    "  if time() > 0 then cube { on = { 0, 0, -5 }, size = 4, solid = true } end\n"                \
    "end }\n"

TEST(the_sketch_of_a_slow_path_gives_way_to_the_true_one_and_stops_if_it_misled) {
    Driver driver = driver_start_with_take(WALLED, WALK_TAKE);
    TakePreview *path = &driver.session->preview;
    path->full_seconds = 10;
    driver_post(&driver, REQUEST_SET, "camera.speed", 6);
    driver_await(&driver, 0, path->sketched || !driver_status(&driver)->simulating);
    if (path->sketched) assert_near(arrlast(path->track.waypoints).view.eye.z, -6, 1e-6);
    driver_settle(&driver);
    assert_near(arrlast(path->track.waypoints).view.eye.z, -2.5, 0.01);
    assert_true(path->sketch_misleads);
    driver_stop(&driver);
}

TEST(a_typed_take_leads_to_the_same_path_after_the_window_is_resized) {
    Driver driver = driver_start_with_take(
        "scene { update = function() plot('x', (input.mouse())) end }\n", WALK_TAKE);
    session_event(driver.session, (Event){EVENT_SIZE, .viewport = {300, 200}});
    driver_ask(&driver, REQUEST_PIN_GHOST);
    driver_set(&driver, "camera.fov", 30);
    assert_near(curve_at(driver_series(&driver, "x")->current, 1), DEFAULT_VIEWPORT.width / 2.0, 0);
    assert_near(curve_at(driver_series(&driver, "x")->ghost, 1), DEFAULT_VIEWPORT.width / 2.0, 0);
    driver_stop(&driver);
}

TEST(a_lua_controllers_lag_is_scored) {
    Driver driver = driver_start_with_take(
        "scene { camera = camera.controller { step = function(cam, _, dt)\n"
        "  local goal = vec3(2 * time(), 0, 10)\n"
        "  cam.target = vec3(goal.x, 0, 0)\n"
        "  cam.eye = damp(cam.eye, goal, 0.25, dt, goal - vec3(2 * dt, 0, 0))\n"
        "end } { eye = { 0, 0, 10 } } }",
        "vantage-take 1\n5 end\n");
    assert_near(driver_status(&driver)->score.worst_lag, 2 * 0.25 / log(2), 0.01);
    driver_stop(&driver);
}

static void assert_ghosts_shape_at(Driver *driver, double z) {
    driver_await(driver, 0, session_pane_layout(driver->session).panes[1].world);
    const World *world = session_pane_layout(driver->session).panes[1].world;
    assert_near(world->drawn.shapes[0].position.z, z, 1e-4);
}

TEST(the_ghosts_pane_shows_its_own_moving_shapes) {
    Driver driver = driver_start_with_take(
        "local cam = camera.walk { eye = { 0, 1, 0 }, speed = 2 }\n"
        "scene { camera = cam, draw = function() cube { at = cam.eye } end }",
        WALK_TAKE);
    driver_ask(&driver, REQUEST_PIN_GHOST);
    driver_set(&driver, "camera.speed", 6);
    static const double moments[] = {0.5, 1, 59.0 / 60, 0.25};
    for (int i = 0; i < COUNT_OF(moments); i++) {
        driver_ask_number(&driver, REQUEST_SEEK, moments[i]);
        assert_ghosts_shape_at(&driver, -2 * moments[i]);
    }
    driver_ask(&driver, REQUEST_TOGGLE_REPLAY);
    double joined = driver_eye(&driver).z;
    driver_hold(&driver, KEY_W, 1);
    assert_ghosts_shape_at(&driver, joined - 2);
    driver_stop(&driver);
}

#define IDLE_TAKE "vantage-take 1\n5 end\n"

// After 1 s the view passes to a camera that looks along -x at the target, through a wall.
#define ZONED(blend)                                                                               \
    "local cam = camera.follow { target = { 0, 1, 0 }, distance = 6, pitch = 0 }\n"                \
    "local zone = camera.fixed { eye = { 10, 1, 0 }, look_at = { 0, 1, 0 } }\n"                    \
    "scene { camera = cam, update = function() camera.use(time() > 1 and zone or cam, " blend      \
    ") end }\n"                                                                                    \
    "cube { at = { 5, 0, 0 }, size = { 0.2, 6, 6 }, solid = true }\n"

static void assert_ghost_title(Driver *driver, const char *title) {
    assert_string_equal(driver_status(driver)->ghost_label, title);
}

TEST(the_score_covers_blends_and_other_cameras) {
    Driver driver = driver_start_with_take(ZONED("0.5"), IDLE_TAKE);
    Score score = driver_status(&driver)->score;
    assert_near(score.hidden_seconds, 3.75, 0.25); // From some time during the blend.
    assert_true(score.peak_turn_rate >= 90 / 0.5);
    assert_near(score.settle_seconds, 0.5, 0.04);

    driver_save(&driver, "scene.lua", ZONED("0.0"));
    assert_near(driver_status(&driver)->score.hidden_seconds, 4, 0.02);
    assert_near(driver_status(&driver)->score.peak_turn_rate, 0, 1e-3);
    driver_stop(&driver);
}

TEST(the_ghosts_title_compares_each_camera_with_itself) {
    Driver driver = driver_start_with_take(ZONED("0.5"), IDLE_TAKE);
    driver_ask(&driver, REQUEST_PIN_GHOST);
    driver_ask_number(&driver, REQUEST_SEEK, 3);
    assert_ghost_title(&driver, "the same values");
    driver_set(&driver, "camera.fov", 30);
    driver_ask_number(&driver, REQUEST_SEEK, 0.5);
    driver_set(&driver, "camera.distance", 3);
    assert_ghost_title(&driver, "distance=6, camera 2: fov=60");
    driver_ask(&driver, REQUEST_RESET_ALL);
    driver_ask_text(&driver, REQUEST_USE_CONTROLLER, "orbit");
    driver_ask_number(&driver, REQUEST_SEEK, 3);
    assert_ghost_title(&driver, "camera.follow");
    driver_stop(&driver);
}

TEST(the_ghosts_title_never_calls_different_pictures_the_same) {
    Driver driver = driver_start_with_take(WALKER("2"), WALK_TAKE);
    driver_ask(&driver, REQUEST_PIN_GHOST);
    driver_ask_number(&driver, REQUEST_SET_RATE, 30);
    assert_ghost_title(&driver, "the take's frame rate");

    driver_ask(&driver, REQUEST_TOGGLE_REPLAY);
    driver_hold(&driver, KEY_W, 1);
    assert_ghost_title(&driver, "the same values");
    driver_set(&driver, "camera.speed", 6);
    driver_hold(&driver, KEY_W, 1);
    driver_set(&driver, "camera.speed", 2);
    assert_ghost_title(&driver, "an equal tuning, in another state");

    driver_save(&driver, "scene.lua", WALKER("2") "cube {}\n");
    assert_ghost_title(&driver, "the earlier scene.lua");
    driver_stop(&driver);
}

TEST(a_late_tune_keeps_its_slider_and_shows_in_the_ghosts_title) {
    Driver driver = driver_start_with_take(
        "scene { update = function() if time() > 2 then plot('y', tune('jump', 1)) end end }",
        IDLE_TAKE);
    driver_ask(&driver, REQUEST_PIN_GHOST);
    driver_ask_number(&driver, REQUEST_SEEK, 3);
    driver_ask_number(&driver, REQUEST_SEEK, 1);
    driver_set(&driver, "jump", 4);
    driver_assert_knob(&driver, "jump", 4, true);
    assert_ghost_title(&driver, "jump=1");

    driver_ask(&driver, REQUEST_RESTART);
    driver_set(&driver, "jump", 5);
    driver_ask(&driver, REQUEST_TOGGLE_PAUSE);
    driver_run(&driver, 3);
    assert_near(driver_plotted(&driver, "y"), 5, 0);
    driver_save(&driver, "scene.lua", "scene { update = function() end }\n");
    const Status *status = driver_status(&driver);
    assert_int_not_equal(status->knobs[status->knob_count - 1].knob->kind, KNOB_TUNE);
    driver_stop(&driver);
}

#define HANGS_AFTER(seconds) "scene { update = function() while time() > " seconds " do end end }\n"

TEST(the_window_does_not_wait_for_the_ghosts_endless_frame_too) {
    Driver driver = driver_prepare(HANGS_AFTER("0.5"));
    const char *take = scratch_write(driver.scratch, "walk.take", WALK_TAKE);
    SceneLimits limits = scene_config("").limits;
    limits.frame_seconds = 0.2;
    driver_open(&driver, (SessionConfig){.limits = &limits});
    driver_ask(&driver, REQUEST_PIN_GHOST);
    const Ghost *ghost = &driver.session->ghost;
    driver_run(&driver, 1);
    assert_contains(driver_status(&driver)->error->message, "time limit");
    assert_false(scene_has_failed(ghost->scene));

    driver_save(&driver, "scene.lua", HANGS_AFTER("9.5"));
    driver_ask_text(&driver, REQUEST_OPEN_TAKE, take);
    driver_run(&driver, 1);
    assert_near(scene_time(ghost->scene), 0.5, 0.02);
    assert_false(scene_has_failed(ghost->scene));
    driver_stop(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ghost_keeps_its_tuning_and_its_files_over_the_take),
        cmocka_unit_test(with_no_take_the_ghost_and_the_plots_are_live),
        cmocka_unit_test(the_score_measures_lag_and_settling),
        cmocka_unit_test(the_score_counts_the_time_behind_a_wall_and_the_fastest_turn),
        cmocka_unit_test(a_rigid_camera_has_the_most_jolt),
        cmocka_unit_test(a_stages_target_and_a_player_are_scored),
        cmocka_unit_test(a_walker_has_no_score),
        cmocka_unit_test(a_ghost_keeps_its_distance_in_a_take_that_is_recorded_later),
        cmocka_unit_test(
            the_sketch_of_a_slow_path_gives_way_to_the_true_one_and_stops_if_it_misled),
        cmocka_unit_test(a_typed_take_leads_to_the_same_path_after_the_window_is_resized),
        cmocka_unit_test(a_lua_controllers_lag_is_scored),
        cmocka_unit_test(the_ghosts_pane_shows_its_own_moving_shapes),
        cmocka_unit_test(the_score_covers_blends_and_other_cameras),
        cmocka_unit_test(the_ghosts_title_compares_each_camera_with_itself),
        cmocka_unit_test(the_ghosts_title_never_calls_different_pictures_the_same),
        cmocka_unit_test(a_late_tune_keeps_its_slider_and_shows_in_the_ghosts_title),
        cmocka_unit_test(the_window_does_not_wait_for_the_ghosts_endless_frame_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
