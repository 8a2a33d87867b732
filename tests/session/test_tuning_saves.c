// What becomes of tuned values: they are written into the file, or printed on quitting.
#include "base/text.h"
#include "session/driver.h"
#include "session/unsaved_report.h"
#include "support/run.h"

#include <unistd.h>

TEST(unsaved_values_wait_while_another_scene_is_open_and_are_printed_on_quitting) {
    Driver driver = driver_start(WALKER("2"));
    const char *other = scratch_write(driver.scratch, "other.lua", WALKER("1"));
    driver_set(&driver, "camera.speed", 5);
    driver_ask_text(&driver, REQUEST_OPEN, other);
    driver_assert_knob(&driver, "camera.speed", 1, false);
    driver_set(&driver, "camera.fov", 30);
    driver_ask_text(&driver, REQUEST_OPEN, scratch_path(driver.scratch, "./scene.lua"));
    driver_assert_knob(&driver, "camera.speed", 5, true);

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
    ProgramRun run =
        run_program(driver.scratch, (const char *const[]){"/bin/sh", "-c", script, NULL});
    assert_contains(run.out, "/my scene.lua><--set><it's $HOME; *=2>");
    driver_stop(&driver);
}

TEST(saving_changes_one_literal_and_clears_the_mark) {
    Driver driver = driver_start(WALKER("2"));
    driver_hold(&driver, KEY_W, 1);
    driver_set(&driver, "camera.speed", 5);
    driver_ask(&driver, REQUEST_SAVE);
    assert_string_equal(scratch_read(driver.scratch, "scene.lua"), WALKER("5"));
    driver_assert_knob(&driver, "camera.speed", 5, false);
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
    driver_assert_knob(&driver, "camera.speed", 5, true);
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

#define TWO_CAMERAS(first, second)                                                                 \
    "local a = camera.walk { eye = { 0, 1, 0 }, speed = " first " }\n"                             \
    "local b = camera.fly { eye = { 9, 1, 0 }, speed = " second " }\n"                             \
    "scene { camera = a, update = function()\n"                                                    \
    "  if input.pressed('1') then camera.use(a) elseif input.pressed('2') then camera.use(b) "     \
    "end\n"                                                                                        \
    "end }\n"

TEST(each_camera_keeps_its_own_values_through_reloads_and_saves_them_in_its_own_call) {
    Driver driver = driver_start(TWO_CAMERAS("2", "2"));
    driver_set(&driver, "camera.speed", 5);
    driver_hold(&driver, KEY_2, FRAME);
    driver_assert_knob(&driver, "camera.speed", 2, false);
    driver_set(&driver, "camera.speed", 7);
    driver_save(&driver, "scene.lua", TWO_CAMERAS("2", "2") "cube {}\n");
    driver_assert_knob(&driver, "camera.speed", 7, true);
    driver_hold(&driver, KEY_1, FRAME);
    driver_hold(&driver, KEY_W, 1);
    assert_near(driver_eye(&driver).z, -5, 1e-6);

    assert_int_equal(driver_status(&driver)->unsaved_count, 2);
    driver_ask(&driver, REQUEST_SAVE);
    assert_string_equal(scratch_read(driver.scratch, "scene.lua"),
                        TWO_CAMERAS("5", "7") "cube {}\n");
    assert_int_equal(driver_status(&driver)->unsaved_count, 0);

    driver_hold(&driver, KEY_2, FRAME);
    driver_set(&driver, "camera.speed", 8);
    driver_quit(&driver);
    assert_contains(driver_log(&driver), "scene.lua --set camera2.speed=8\n");
    driver_stop(&driver);
}

TEST(an_edit_wins_for_a_camera_that_is_not_active) {
    Driver driver = driver_start(TWO_CAMERAS("2", "2"));
    driver_set(&driver, "camera.speed", 5);
    driver_ask_text(&driver, REQUEST_USE_CONTROLLER, "fly");
    driver_hold(&driver, KEY_2, FRAME);
    driver_save(&driver, "scene.lua", TWO_CAMERAS("3", "2"));
    driver_hold(&driver, KEY_1, FRAME);
    driver_assert_knob(&driver, "camera.speed", 3, false);
    assert_string_equal(driver_status(&driver)->controller, "fly");
    assert_string_equal(driver_status(&driver)->cameras[0].declared_controller, "walk");
    driver_stop(&driver);
}

TEST(a_value_for_another_controller_is_refused_by_name) {
    Driver driver = driver_start(WALKER("2"));
    driver_ask_text(&driver, REQUEST_USE_CONTROLLER, "orbit");
    driver_set(&driver, "camera.fov", 30);
    driver_ask(&driver, REQUEST_SAVE);
    assert_contains(driver_status(&driver)->notice.message,
                    "for camera.orbit, and the file makes camera.walk");
    driver_stop(&driver);
}

TEST(start_here_holds_on_shipped_scenes_after_a_drive) {
    static const char *const names[] = {"walk",
                                        "first_person",
                                        "third_person",
                                        "free_frame",
                                        "turn_keys",
                                        "examples/obstacle_course",
                                        "examples/platformer",
                                        "examples/trackball",
                                        "examples/starter"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        char path[PATH_CAPACITY];
        text_format(path, sizeof path, VANTAGE_ROOT "/scenes/%s.lua", names[i]);
        Error error;
        char *text = file_read(path, 1 << 20, NULL, &error);
        assert_ok(text, &error);
        Driver driver = driver_start(text);
        free(text);
        driver_hold(&driver, KEY_J, 0.3);
        driver_hold(&driver, KEY_W, 0.5);
        driver_run(&driver, 5);
        View here = driver_view(&driver);
        driver_ask(&driver, REQUEST_START_HERE);
        assert_contains(driver_status(&driver)->notice.message, "now starts here");
        driver_ask(&driver, REQUEST_RESTART);
        assert_near(vec3_distance(driver_eye(&driver), here.eye), 0, 0.01);
        assert_near(quat_angle_between(driver_view(&driver).rotation, here.rotation), 0, 0.01);
        driver_stop(&driver);
    }
}

static void record(Driver *driver, Key key) {
    driver_ask(driver, REQUEST_TOGGLE_RECORDING);
    driver_hold(driver, key, 0.1);
}

TEST(a_recording_is_lost_only_if_it_is_closed) {
    Driver driver = driver_start(WALKER("2"));
    record(&driver, KEY_W);
    driver_ask(&driver, REQUEST_DISCARD_TAKE);
    record(&driver, KEY_A);
    driver_ask(&driver, REQUEST_TOGGLE_RECORDING);
    record(&driver, KEY_S);
    driver_ask_text(&driver, REQUEST_OPEN, scratch_write(driver.scratch, "other.lua", WALKER("1")));
    record(&driver, KEY_D);
    driver_quit(&driver);
    assert_contains(scratch_read(driver.scratch, "scene-1.take"), "down a");
    assert_contains(scratch_read(driver.scratch, "scene-2.take"), "down s");
    assert_contains(scratch_read(driver.scratch, "other-1.take"), "down d");
    assert_int_equal(driver_log_count(&driver, "Saved the take as "), 3);
    driver_stop(&driver);
}

TEST(the_printed_command_names_a_scene_that_looks_like_a_flag_or_a_command) {
    static const char *const cases[][2] = {{"-x.lua", "vantage ./-x.lua --set a=1"},
                                           {"check", "vantage ./check --set a=1"}};
    Tuning tuning = {0};
    tuning_add_setting(&tuning, &(Setting){"a", "1"});
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Driver driver = driver_prepare("");
        unsaved_report_print(driver.log, cases[i][0], &tuning, 0);
        assert_contains(driver_log(&driver), cases[i][1]);
        driver_stop(&driver);
    }
    tuning_free(&tuning);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            unsaved_values_wait_while_another_scene_is_open_and_are_printed_on_quitting),
        cmocka_unit_test(a_shell_reads_the_printed_flags_back_as_they_were),
        cmocka_unit_test(saving_changes_one_literal_and_clears_the_mark),
        cmocka_unit_test(a_refused_save_keeps_the_value_and_offers_it_as_text),
        cmocka_unit_test(saving_never_overwrites_an_edit_that_has_not_loaded),
        cmocka_unit_test(
            each_camera_keeps_its_own_values_through_reloads_and_saves_them_in_its_own_call),
        cmocka_unit_test(an_edit_wins_for_a_camera_that_is_not_active),
        cmocka_unit_test(a_value_for_another_controller_is_refused_by_name),
        cmocka_unit_test(a_recording_is_lost_only_if_it_is_closed),
        cmocka_unit_test(start_here_holds_on_shipped_scenes_after_a_drive),
        cmocka_unit_test(the_printed_command_names_a_scene_that_looks_like_a_flag_or_a_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
