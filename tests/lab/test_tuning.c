// Changing values while a scene runs, and what becomes of them.
#include "base/text.h"
#include "lab/driver.h"
#include "support/run.h"

#include <sys/wait.h>
#include <unistd.h>

#define WALKER(speed) "scene { camera = camera.walk { eye = { 0, 1, 0 }, speed = " speed " } }\n"
#define ROW(count)                                                                                 \
    "print('loading')\n"                                                                           \
    "local count = tune('count', " count ", { min = 0, max = 50 })\n"                              \
    "assert(count ~= 13, 'unlucky')\n"                                                             \
    "for x = 1, count do cube { at = { x, 5, 0 } } end\n" WALKER("2")

static void assert_knob(Driver *driver, const char *name, double value, bool unsaved) {
    assert_near(driver_knob(driver, name)->value.number, value, 0);
    assert_int_equal(driver_knob(driver, name)->unsaved, unsaved);
}

TEST(a_value_acts_at_once_and_is_marked_until_it_is_reset) {
    Driver driver = driver_start(WALKER("2"));
    driver_set(&driver, "camera.speed", 5);
    driver_set(&driver, "camera.fov", 30);
    assert_knob(&driver, "camera.speed", 5, true);
    assert_int_equal(driver_status(&driver)->unsaved_count, 2);
    driver_hold(&driver, KEY_W, 1);
    assert_near(driver_eye(&driver).z, -5, 1e-6);

    driver_ask_text(&driver, REQUEST_RESET, "camera.speed");
    assert_knob(&driver, "camera.speed", 2, false);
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
    assert_knob(&driver, "camera.speed", 5, true);

    driver_save(&driver, "scene.lua", WALKER("3"));
    assert_knob(&driver, "camera.speed", 3, false);
    assert_knob(&driver, "camera.fov", 30, true);
    driver_save(&driver, "scene.lua", WALKER("2.0"));
    assert_knob(&driver, "camera.speed", 2, false);
    driver_stop(&driver);
}

TEST(a_tune_read_while_loading_runs_the_scene_again_quietly) {
    Driver driver = driver_start(ROW("3.0"));
    driver_hold(&driver, KEY_W, 1);
    driver_set(&driver, "count", 7);
    assert_int_equal(driver_static_count(&driver), 7);
    assert_near(driver_eye(&driver).z, -2, 1e-6);
    assert_int_equal(driver_log_count(&driver, "loading"), 1);

    driver_save(&driver, "scene.lua", ROW("4.00"));
    assert_int_equal(driver_static_count(&driver), 4);
    assert_knob(&driver, "count", 4, false);
    driver_stop(&driver);
}

TEST(a_slider_that_keeps_moving_ends_at_its_last_value) {
    Driver driver = driver_start("for _ = 1, 3e6 do end\n" ROW("3.0"));
    for (int count = 14; count <= 40; count++) {
        session_request(driver.session, &(Request){REQUEST_SET, "count", {.number = count}});
        session_advance(driver.session, FRAME);
        assert_knob(&driver, "count", count, true);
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
    assert_knob(&driver, "camera.speed", 5, true);
    assert_knob(&driver, "camera.bank_turn", 12, true);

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
    assert_knob(&driver, "count", 9, true);
    driver_stop(&driver);
}

TEST(unsaved_values_wait_while_another_scene_is_open_and_are_printed_on_quitting) {
    Driver driver = driver_start(WALKER("2"));
    const char *other = scratch_write(driver.scratch, "other.lua", WALKER("1"));
    driver_set(&driver, "camera.speed", 5);
    driver_ask_text(&driver, REQUEST_OPEN, other);
    assert_knob(&driver, "camera.speed", 1, false);
    driver_set(&driver, "camera.fov", 30);
    driver_ask_text(&driver, REQUEST_OPEN, scratch_path(driver.scratch, "./scene.lua"));
    assert_knob(&driver, "camera.speed", 5, true);

    driver_quit(&driver);
    assert_contains(driver_log(&driver), "scene.lua --set camera.speed=5\n");
    assert_contains(driver_log(&driver), "other.lua --set camera.fov=30\n");
    driver_stop(&driver);
}

TEST(a_shell_reads_the_printed_flags_back_as_they_were) {
    Driver driver = driver_prepare("");
    const char *path =
        scratch_write(driver.scratch, "my scene.lua", "tune([[it's $HOME; *]], 1.5) scene {}");
    driver_open(&driver, (SessionConfig){.path = path});
    driver_set(&driver, "it's $HOME; *", 2);
    driver_quit(&driver);

    char script[2 * PATH_CAPACITY];
    text_format(script, sizeof script, "printf '<%%s>' %s",
                strstr(driver_log(&driver), "  vantage "));
    Run run = run_program(driver.scratch, (const char *const[]){"/bin/sh", "-c", script, NULL});
    assert_contains(run.out, "/my scene.lua><--set><it's $HOME; *=2>");
    driver_stop(&driver);
}

TEST(saving_changes_one_literal_and_clears_the_mark) {
    Driver driver = driver_start(WALKER("2"));
    driver_hold(&driver, KEY_W, 1);
    driver_set(&driver, "camera.speed", 5);
    driver_ask(&driver, REQUEST_SAVE);
    assert_string_equal(scratch_read(driver.scratch, "scene.lua"), WALKER("5"));
    assert_knob(&driver, "camera.speed", 5, false);
    assert_near(driver_eye(&driver).z, -2, 1e-6);

    driver_ask(&driver, REQUEST_START_HERE);
    driver_ask(&driver, REQUEST_RESTART);
    assert_vec3_near(driver_eye(&driver), 0, 1, -2, 1e-3);
    driver_quit(&driver);
    assert_string_equal(driver_log(&driver), "");
    driver_stop(&driver);
}

TEST(a_refused_save_keeps_the_value_and_offers_it_as_text) {
    Driver driver = driver_start(WALKER("1 + 1"));
    driver_set(&driver, "camera.speed", 5);
    driver_ask(&driver, REQUEST_SAVE);
    driver_run(&driver, 20);
    assert_true(driver_status(&driver)->notice.failed);
    assert_contains(driver_status(&driver)->notice.to_copy, "speed = 5");
    assert_knob(&driver, "camera.speed", 5, true);
    driver_ask(&driver, REQUEST_DISMISS_NOTICE);
    assert_null(driver_status(&driver)->notice.to_copy);
    driver_stop(&driver);
}

TEST(saving_never_overwrites_an_edit_that_has_not_loaded) {
    Driver driver = driver_start(WALKER("2"));
    driver_set(&driver, "camera.speed", 5);
    driver_save(&driver, "scene.lua", WALKER("2") "cube {");
    driver_ask(&driver, REQUEST_SAVE);
    assert_true(driver_status(&driver)->notice.failed);
    assert_string_equal(scratch_read(driver.scratch, "scene.lua"), WALKER("2") "cube {");
    driver_stop(&driver);
}

TEST(a_script_that_cannot_be_stopped_ends_the_process_after_the_unsaved_values) {
    Driver driver =
        driver_prepare("scene { update = function()\n"
                       "  if time() > 0 then ('a'):rep(60):find(('a*'):rep(30) .. 'b') end\n"
                       "end }");
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        dup2(fileno(driver.log), STDERR_FILENO);
        SceneLimits limits = scene_config("").limits;
        limits.frame_seconds = limits.stuck_seconds = 0.2;
        driver_open(&driver, (SessionConfig){.limits = &limits});
        driver_set(&driver, "camera.fov", 30);
        driver_run(&driver, 1);
        _exit(0);
    }
    int status;
    waitpid(child, &status, 0);
    assert_int_equal(WEXITSTATUS(status), 1);
    assert_contains(driver_log(&driver), "--set camera.fov=30\n");
    driver_stop(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_acts_at_once_and_is_marked_until_it_is_reset),
        cmocka_unit_test(a_value_that_does_not_fit_is_refused_with_a_reason),
        cmocka_unit_test(values_survive_other_edits_and_an_edit_of_one_wins),
        cmocka_unit_test(a_tune_read_while_loading_runs_the_scene_again_quietly),
        cmocka_unit_test(a_slider_that_keeps_moving_ends_at_its_last_value),
        cmocka_unit_test(a_value_that_breaks_the_load_can_be_taken_back),
        cmocka_unit_test(sliders_work_while_the_files_are_broken),
        cmocka_unit_test(a_tune_read_in_a_callback_changes_with_no_load_even_in_a_pause),
        cmocka_unit_test(a_pose_from_the_panel_is_not_forced_on_later_reloads),
        cmocka_unit_test(the_controller_switches_in_place_and_stays_until_the_file_names_another),
        cmocka_unit_test(settings_from_the_command_line_are_unsaved_values_and_bad_ones_fail),
        cmocka_unit_test(
            unsaved_values_wait_while_another_scene_is_open_and_are_printed_on_quitting),
        cmocka_unit_test(a_shell_reads_the_printed_flags_back_as_they_were),
        cmocka_unit_test(saving_changes_one_literal_and_clears_the_mark),
        cmocka_unit_test(a_refused_save_keeps_the_value_and_offers_it_as_text),
        cmocka_unit_test(saving_never_overwrites_an_edit_that_has_not_loaded),
        cmocka_unit_test(a_script_that_cannot_be_stopped_ends_the_process_after_the_unsaved_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
