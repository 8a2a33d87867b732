// Work in the background: runs that are resumed, and saves that the frame loop does not wait for.
#include "session/driver.h"
#include "session/session_state.h"

TEST(a_run_that_is_resumed_after_every_step_plays_the_whole_take) {
    Driver driver = driver_start_with_take(WALKER("2"), WALK_TAKE);
    LiveScene *live = &driver.session->live;
    TakeCue end = {.take = &live->open->take, .position = 2};
    LoadRun plan = live_plan_take(live, live_snapshot(live), end);
    LoadRun *load = memory_copy(&plan, sizeof plan);
    int steps = 0;
    while (!run_advance(&load->run, 0)) steps++;
    assert_int_equal(steps, 1 + 2 * 60); // The load, and each frame.
    assert_vec3_near(scene_view(load->scene).eye, 0, 1, -2, 1e-6);
    run_free(&load->run);
    driver_stop(&driver);
}

TEST(the_scene_is_driven_while_a_save_confirms_its_edit) {
    Driver driver = driver_prepare("local cam = camera.walk { eye = { 0, 1, 0 }, speed = 2 }\n"
                                   "while cam.speed == 6 do end\n"
                                   "scene { camera = cam }\n");
    SceneLimits limits = scene_config("").limits;
    limits.load_seconds = 0.5;
    driver_open(&driver, (SessionConfig){.limits = &limits});
    driver_set(&driver, "camera.speed", 6);
    driver_post(&driver, REQUEST_SAVE, "", 0);
    assert_string_equal(driver_status(&driver)->notice.message, "");
    driver_hold(&driver, KEY_W, 1);
    assert_vec3_near(driver_eye(&driver), 0, 1, -6, 1e-6);
    driver_settle(&driver);
    assert_contains(driver_status(&driver)->notice.message, "time limit");
    driver_stop(&driver);
}

TEST(a_value_that_is_changed_during_its_save_stays_unsaved) {
    Driver driver = driver_start(WALKER("2"));
    driver_set(&driver, "camera.speed", 6);
    driver_post(&driver, REQUEST_SAVE, "", 0);
    driver_set(&driver, "camera.speed", 7);
    driver_sit_out(&driver);
    assert_string_equal(scratch_read(driver.scratch, "scene.lua"), WALKER("6"));
    driver_assert_knob(&driver, "camera.speed", 7, true);
    driver_stop(&driver);
}

TEST(quitting_finishes_a_save) {
    Driver driver = driver_start(WALKER("2"));
    driver_set(&driver, "camera.speed", 6);
    driver_post(&driver, REQUEST_SAVE, "", 0);
    driver_quit(&driver);
    assert_string_equal(scratch_read(driver.scratch, "scene.lua"), WALKER("6"));
    assert_string_equal(driver_log(&driver), "");
    driver_stop(&driver);
}

TEST(a_relative_path_starts_from_the_base_folder_and_is_shown_as_given) {
    Driver driver = driver_prepare(WALKER("2") "require('part')\n");
    scratch_write(driver.scratch, "part.lua", "cube {}\n");
    driver_open(&driver, (SessionConfig){.path = "scene.lua",
                                         .base_folder = scratch_path(driver.scratch, "")});
    driver_set(&driver, "camera.speed", 6);
    driver_ask(&driver, REQUEST_SAVE);
    driver_sit_out(&driver);
    assert_contains(scratch_read(driver.scratch, "scene.lua"), "speed = 6");

    driver_ask(&driver, REQUEST_TOGGLE_RECORDING);
    driver_run(&driver, 0.1);
    driver_ask(&driver, REQUEST_SAVE_TAKE);
    assert_string_equal(driver_status(&driver)->notice.message, "Saved the take as scene-1.take");
    assert_contains(scratch_read(driver.scratch, "scene-1.take"), "vantage-take 1");

    driver_save(&driver, "part.lua", "error('no')\n");
    driver_sit_out(&driver);
    assert_string_equal(driver_status(&driver)->error->file, "part.lua");
    driver_stop(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_that_is_resumed_after_every_step_plays_the_whole_take),
        cmocka_unit_test(the_scene_is_driven_while_a_save_confirms_its_edit),
        cmocka_unit_test(a_value_that_is_changed_during_its_save_stays_unsaved),
        cmocka_unit_test(quitting_finishes_a_save),
        cmocka_unit_test(a_relative_path_starts_from_the_base_folder_and_is_shown_as_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
