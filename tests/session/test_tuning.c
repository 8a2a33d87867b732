// Changing values while a scene runs, and what becomes of them.
#include "session/driver.h"

#define ROW(count)                                                                                 \
    "print('loading')\n"                                                                           \
    "local count = tune('count', " count ", { min = 0, max = 50 })\n"                              \
    "assert(count ~= 13, 'unlucky')\n"                                                             \
    "for x = 1, count do cube { at = { x, 5, 0 } } end\n" WALKER("2")

TEST(a_value_acts_at_once_and_is_marked_until_it_is_reset) {
    Driver driver = driver_start(WALKER("2"));
    driver_set(&driver, "camera.speed", 5);
    driver_set(&driver, "camera.fov", 30);
    driver_assert_knob(&driver, "camera.speed", 5, true);
    assert_int_equal(driver_status(&driver)->unsaved_count, 2);
    driver_hold(&driver, KEY_W, 1);
    assert_near(driver_eye(&driver).z, -5, 1e-6);

    driver_ask_text(&driver, REQUEST_RESET, "camera.speed");
    driver_assert_knob(&driver, "camera.speed", 2, false);
    driver_ask(&driver, REQUEST_RESET_ALL);
    assert_int_equal(driver_status(&driver)->unsaved_count, 0);
    assert_true(driver_knob(&driver, "camera.fov")->value.number != 30);
    assert_near(driver_eye(&driver).z, -5, 1e-6);
    driver_quit(&driver);
    assert_string_equal(driver_log(&driver), "");
    driver_stop(&driver);
}

TEST(a_value_that_does_not_fit_is_refused_with_a_reason) {
    Driver driver = driver_start(WALKER("2"));
    driver_set(&driver, "camera.fov", 500);
    assert_true(driver_status(&driver)->notice.failed);
    assert_contains(driver_status(&driver)->notice.message, "fov");
    assert_int_equal(driver_status(&driver)->unsaved_count, 0);
    driver_run(&driver, 11);
    assert_string_equal(driver_status(&driver)->notice.message, "");
    driver_stop(&driver);
}

TEST(values_survive_other_edits_and_an_edit_of_one_wins) {
    Driver driver = driver_start(WALKER("2"));
    driver_set(&driver, "camera.speed", 5);
    driver_set(&driver, "camera.fov", 30);
    driver_save(&driver, "scene.lua", WALKER("2") "cube {}\n");
    driver_assert_knob(&driver, "camera.speed", 5, true);

    driver_save(&driver, "scene.lua", WALKER("3"));
    driver_assert_knob(&driver, "camera.speed", 3, false);
    driver_assert_knob(&driver, "camera.fov", 30, true);
    driver_save(&driver, "scene.lua", WALKER("2.0"));
    driver_assert_knob(&driver, "camera.speed", 2, false);
    driver_stop(&driver);
}

TEST(a_camera_keeps_its_pose_and_values_as_others_come_and_go) {
    Driver driver = driver_start(WALKER("2"));
    driver_set(&driver, "camera.speed", 5);
    driver_hold(&driver, KEY_W, 1);
    static const char *const edits[] = {
        "local map = camera.fixed {}\n" WALKER("2"),
        "local twin, map = camera.walk { speed = 2 }, camera.fixed {}\n" WALKER("2"),
        WALKER("2") "local map = camera.fixed { fov = 20 }",
    };
    for (int i = 0; i < COUNT_OF(edits); i++) {
        driver_save(&driver, "scene.lua", edits[i]);
        driver_assert_knob(&driver, "camera.speed", 5, true);
        assert_vec3_near(driver_eye(&driver), 0, 1, -5, 1e-6);
    }
    driver_ask(&driver, REQUEST_RESTART);
    driver_hold(&driver, KEY_S, 1);
    assert_vec3_near(driver_eye(&driver), 0, 1, 5, 1e-6);
    driver_stop(&driver);
}

TEST(a_tune_read_while_loading_runs_the_scene_again) {
    Driver driver = driver_start(ROW("3.0"));
    driver_hold(&driver, KEY_W, 1);
    driver_set(&driver, "count", 7);
    assert_int_equal(driver_static_count(&driver), 7);
    assert_near(driver_eye(&driver).z, -2, 1e-6);
    assert_int_equal(driver_log_count(&driver, "loading"), 2);

    driver_save(&driver, "scene.lua", ROW("4.00"));
    assert_int_equal(driver_static_count(&driver), 4);
    driver_assert_knob(&driver, "count", 4, false);
    driver_stop(&driver);
}

TEST(a_slider_that_keeps_moving_ends_at_its_last_value) {
    Driver driver = driver_start("for _ = 1, 3e6 do end\n" ROW("3.0"));
    for (int count = 14; count <= 40; count++) {
        session_request(driver.session, &(Request){REQUEST_SET, "count", .value.number = count});
        session_advance(driver.session, FRAME);
        driver_assert_knob(&driver, "count", count, true);
    }
    driver_settle(&driver);
    assert_int_equal(driver_static_count(&driver), 40);
    driver_stop(&driver);
}

TEST(a_value_that_breaks_the_load_can_be_taken_back) {
    Driver driver = driver_start(ROW("3.0"));
    driver_set(&driver, "count", 13);
    assert_contains(driver_status(&driver)->error->message, "unlucky");
    assert_int_equal(driver_static_count(&driver), 3);
    driver_set(&driver, "count", 14);
    assert_null(driver_status(&driver)->error);
    assert_int_equal(driver_static_count(&driver), 14);
    driver_stop(&driver);
}

TEST(sliders_work_while_the_files_are_broken) {
    Driver driver = driver_prepare("require('row')");
    scratch_write(driver.scratch, "row.lua", ROW("3.0"));
    driver_open(&driver, (SessionConfig){0});
    driver_save(&driver, "row.lua", "for");
    driver_sit_out(&driver);
    driver_set(&driver, "count", 7);
    assert_int_equal(driver_static_count(&driver), 7);
    assert_contains(driver_status(&driver)->error->file, "row.lua");
    driver_stop(&driver);
}

TEST(a_tune_read_in_a_callback_changes_with_no_load_even_in_a_pause) {
    Driver driver = driver_start("scene { draw = function() plot('h', tune('h', 1.5)) end }");
    Scene *scene = session_scene(driver.session);
    driver_ask(&driver, REQUEST_TOGGLE_PAUSE);
    driver_set(&driver, "h", 2.5);
    assert_near(driver_plotted(&driver, "h"), 2.5, 0);
    assert_ptr_equal(session_scene(driver.session), scene);
    driver_stop(&driver);
}

TEST(a_pose_from_the_panel_is_not_forced_on_later_reloads) {
    Driver driver = driver_start(WALKER("2"));
    driver_set(&driver, "camera.yaw", 90);
    driver_hold(&driver, KEY_J, 0.25);
    double yaw = driver_knob(&driver, "camera.yaw")->value.number;
    assert_true(yaw > 95);
    driver_save(&driver, "scene.lua", WALKER("2") "cube {}\n");
    assert_near(driver_knob(&driver, "camera.yaw")->value.number, yaw, 1e-6);
    assert_int_equal(driver_status(&driver)->unsaved_count, 0);
    driver_stop(&driver);
}

TEST(the_controller_switches_in_place_and_stays_until_the_file_names_another) {
    Driver driver = driver_start(WALKER("2"));
    driver_set(&driver, "camera.speed", 5);
    driver_hold(&driver, KEY_I, 0.2);
    driver_hold(&driver, KEY_W, 1);
    View before = scene_view(session_scene(driver.session));
    driver_ask_text(&driver, REQUEST_USE_CONTROLLER, "fly");
    driver_set(&driver, "camera.bank_turn", 12);
    driver_save(&driver, "scene.lua", WALKER("2") "cube {}\n");
    driver_run(&driver, 0.5);

    View after = scene_view(session_scene(driver.session));
    assert_string_equal(driver_status(&driver)->controller, "fly");
    assert_near(vec3_distance(before.eye, after.eye), 0, 1e-6);
    assert_near(quat_angle_between(before.rotation, after.rotation), 0, 1e-3);
    driver_assert_knob(&driver, "camera.speed", 5, true);
    driver_assert_knob(&driver, "camera.bank_turn", 12, true);

    driver_save(&driver, "scene.lua", "scene { camera = camera.orbit {} }\n");
    assert_string_equal(driver_status(&driver)->controller, "orbit");
    driver_stop(&driver);
}

TEST(settings_from_the_command_line_are_unsaved_values_and_bad_ones_fail) {
    Driver driver = driver_prepare(ROW("3.0"));
    SessionConfig config = {.path = scratch_path(driver.scratch, "scene.lua"),
                            .settings = &(Setting){"cuont", "9"},
                            .setting_count = 1,
                            .log = driver.log};
    Error error;
    assert_null(session_create(&config, &error));
    assert_contains(error.message, "did you mean 'count'");

    config.settings = &(Setting){"count", "9"};
    driver_open(&driver, config);
    assert_int_equal(driver_static_count(&driver), 9);
    driver_assert_knob(&driver, "count", 9, true);
    driver_stop(&driver);
}

TEST(an_edit_wins_over_a_value_that_breaks_the_load) {
    Driver driver = driver_start(ROW("3.0"));
    driver_set(&driver, "count", 13);
    driver_save(&driver, "scene.lua", ROW("5.0"));
    assert_null(driver_status(&driver)->error);
    driver_assert_knob(&driver, "count", 5, false);
    driver_stop(&driver);
}

TEST(a_save_that_fails_on_a_tuned_value_loads_once_that_is_changed) {
    Driver driver = driver_start(ROW("3.0"));
    driver_set(&driver, "count", 7);
    driver_save(&driver, "scene.lua", ROW("3.0") "assert(count < 5, 'many') sphere {}\n");
    driver_sit_out(&driver);
    driver_set(&driver, "count", 6);
    assert_non_null(driver_status(&driver)->error);
    driver_set(&driver, "count", 4);
    assert_null(driver_status(&driver)->error);
    assert_int_equal(driver_static_count(&driver), 5);
    assert_int_equal(driver_log_count(&driver, ": many"), 1);
    driver_stop(&driver);
}

#define LATE(height)                                                                               \
    "scene { draw = function()\n"                                                                  \
    "  if input.down('space') then plot('h', tune('h', " height ")) end\n"                         \
    "end }\n"

TEST(a_tune_that_is_first_reached_in_a_later_frame_can_be_set_and_edited) {
    Driver driver = driver_prepare(LATE("1.5"));
    driver_open(&driver, (SessionConfig){.settings = &(Setting){"h", "2"}, .setting_count = 1});
    driver_hold(&driver, KEY_SPACE, 0.1);
    driver_assert_knob(&driver, "h", 2, true);
    driver_run(&driver, 0.1);
    driver_save(&driver, "scene.lua", LATE("2.5"));
    driver_hold(&driver, KEY_SPACE, 0.1);
    assert_near(driver_plotted(&driver, "h"), 2.5, 0);
    driver_assert_knob(&driver, "h", 2.5, false);
    driver_stop(&driver);
}

TEST(a_pose_that_only_a_tuned_limit_allows_survives_a_reload) {
    Driver driver = driver_start("scene { camera = camera.walk { max_pitch = 10, pitch = 5 } }\n");
    driver_set(&driver, "camera.max_pitch", 60);
    driver_hold(&driver, KEY_I, 3);
    driver_save(&driver, "scene.lua",
                "scene { camera = camera.walk { max_pitch = 10, pitch = 5 } }\n\n");
    assert_near(driver_knob(&driver, "camera.pitch")->value.number, 60, 1e-6);
    driver_stop(&driver);
}

TEST(going_back_to_the_files_controller_brings_the_values_along) {
    Driver driver = driver_start(
        "local glider = camera.controller { name = 'glider', params = { speed = { 2, max = 9 } },\n"
        "  step = function(cam, _, dt) cam.eye = cam.eye + vec3(cam.speed * dt, 0, 0) end }\n"
        "scene { camera = glider { eye = { 0, 1, 0 }, fov = 40 } }\n");
    driver_ask_text(&driver, REQUEST_USE_CONTROLLER, "fly");
    driver_set(&driver, "camera.fov", 70);
    driver_ask_text(&driver, REQUEST_USE_CONTROLLER, "glider");
    driver_assert_knob(&driver, "camera.fov", 70, true);
    driver_run(&driver, 1);
    assert_vec3_near(driver_eye(&driver), 2, 1, 0, 1e-6);
    driver_stop(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_acts_at_once_and_is_marked_until_it_is_reset),
        cmocka_unit_test(a_value_that_does_not_fit_is_refused_with_a_reason),
        cmocka_unit_test(values_survive_other_edits_and_an_edit_of_one_wins),
        cmocka_unit_test(a_camera_keeps_its_pose_and_values_as_others_come_and_go),
        cmocka_unit_test(a_tune_read_while_loading_runs_the_scene_again),
        cmocka_unit_test(a_slider_that_keeps_moving_ends_at_its_last_value),
        cmocka_unit_test(a_value_that_breaks_the_load_can_be_taken_back),
        cmocka_unit_test(sliders_work_while_the_files_are_broken),
        cmocka_unit_test(a_tune_read_in_a_callback_changes_with_no_load_even_in_a_pause),
        cmocka_unit_test(a_pose_from_the_panel_is_not_forced_on_later_reloads),
        cmocka_unit_test(the_controller_switches_in_place_and_stays_until_the_file_names_another),
        cmocka_unit_test(settings_from_the_command_line_are_unsaved_values_and_bad_ones_fail),
        cmocka_unit_test(an_edit_wins_over_a_value_that_breaks_the_load),
        cmocka_unit_test(a_save_that_fails_on_a_tuned_value_loads_once_that_is_changed),
        cmocka_unit_test(a_tune_that_is_first_reached_in_a_later_frame_can_be_set_and_edited),
        cmocka_unit_test(a_pose_that_only_a_tuned_limit_allows_survives_a_reload),
        cmocka_unit_test(going_back_to_the_files_controller_brings_the_values_along),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
