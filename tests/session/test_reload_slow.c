// What can be done while a load is slow or endless.
#include "session/driver.h"
#include "system/clock.h"

#define ENDLESS "print('begun') while true do end\n"
#define STUCK "print('begun'); ('a'):rep(60):find(('a*'):rep(30) .. 'b')\n" // It would take years.
#define ROW "for x = 1, tune('count', 3, { max = 50 }) do cube { at = { x, 5, 0 } } end\n"

static void save_and_await_its_print(Driver *driver, const char *name, const char *text) {
    scratch_write(driver->scratch, name, text);
    driver_await(driver, 0, driver_status(driver)->console_count == 1);
}

TEST(the_old_scene_is_driven_during_an_endless_load_which_a_newer_save_cancels) {
    Driver driver = driver_start(WALKER("2"));
    scratch_write(driver.scratch, "scene.lua", ENDLESS);
    driver_await(&driver, 0, driver_status(&driver)->loading);
    driver_hold(&driver, KEY_W, 1);
    assert_vec3_near(driver_eye(&driver), 0, 1, -2, 1e-6);

    driver_save(&driver, "scene.lua", WALKER("2") "cube {}\n");
    assert_int_equal(driver_static_count(&driver), 1);
    assert_null(driver_status(&driver)->error);
    assert_string_equal(driver_log(&driver), "begun\n");
    driver_stop(&driver);
}

TEST(quitting_cancels_an_endless_load) {
    Driver driver = driver_start(WALKER("2"));
    scratch_write(driver.scratch, "scene.lua", ENDLESS);
    driver_await(&driver, 0, driver_status(&driver)->console_count == 1);
    driver_quit(&driver);
    assert_string_equal(driver_log(&driver), "begun\n");
    driver_stop(&driver);
}

TEST(a_save_of_a_module_that_only_the_endless_load_has_read_cancels_it) {
    Driver driver = driver_start(WALKER("2"));
    scratch_write(driver.scratch, "new.lua", ENDLESS);
    save_and_await_its_print(&driver, "scene.lua", WALKER("2") "require('new')\n");
    scratch_write(driver.scratch, "new.lua", "cube {}\n");
    double start = clock_now();
    driver_settle(&driver);
    assert_int_equal(driver_static_count(&driver), 1);
    assert_true(clock_now() - start < scene_config("").limits.load_seconds - 1);
    driver_stop(&driver);
}

TEST(an_endless_load_that_is_left_alone_ends_with_its_line) {
    Driver driver = driver_prepare("\nwhile true do pcall(function() while true do end end) end");
    SceneLimits limits = scene_config("").limits;
    limits.load_seconds = 0.1;
    driver_open(&driver, (SessionConfig){.limits = &limits});
    assert_contains(driver_status(&driver)->error->message, "time limit");
    assert_int_equal(driver_status(&driver)->error->line, 2);
    driver_stop(&driver);
}

TEST(a_load_that_is_stuck_in_a_pattern_is_cancelled_by_a_newer_save) {
    Driver driver = driver_start(WALKER("2"));
    save_and_await_its_print(&driver, "scene.lua", STUCK);
    driver_save(&driver, "scene.lua", WALKER("2") "cube {}\n");
    assert_int_equal(driver_static_count(&driver), 1);
    driver_stop(&driver);
}

TEST(sliders_act_during_a_load_and_neither_restart_it_nor_are_lost) {
    Driver driver = driver_start(ROW WALKER("2"));
    driver_save_and_hold(&driver, "scene.lua", "print('begun') sphere {}\n" ROW WALKER("2"));
    driver_post(&driver, REQUEST_SET, "count", 7);
    driver_post(&driver, REQUEST_SET, "camera.speed", 5);
    driver_await(&driver, 0, driver_static_count(&driver) == 7);

    driver_release(&driver);
    assert_int_equal(driver_static_count(&driver), 8);
    driver_assert_knob(&driver, "camera.speed", 5, true);
    assert_string_equal(driver_log(&driver), "begun\nbegun\n"); // Once more, with the new values.
    driver_stop(&driver);
}

TEST(a_restart_does_not_wait_for_an_endless_load) {
    Driver driver = driver_start(WALKER("2"));
    save_and_await_its_print(&driver, "scene.lua", ENDLESS);
    driver_hold(&driver, KEY_W, 1);
    driver_post(&driver, REQUEST_RESTART, "", 0);
    driver_await(&driver, 0, driver_eye(&driver).z == 0);
    assert_null(driver_status(&driver)->error);
    driver_stop(&driver);
}

TEST(a_take_loops_on_during_a_load_and_then_shows_the_new_scene_at_the_same_moment) {
    Driver driver = driver_start_with_take(WALKER("2"), "vantage-take 1\n0 down w\n1 end\n");
    driver_save_and_hold(&driver, "scene.lua", "print()\n" WALKER("6"));
    driver_run(&driver, 1);
    driver_await(&driver, 0, driver_eye(&driver).z == 0);
    driver_run(&driver, 0.5);
    assert_near(driver_eye(&driver).z, -1, 1e-6);

    driver_release(&driver);
    assert_near(driver_status(&driver)->take_position, 0.5, 1e-9);
    assert_near(driver_eye(&driver).z, -3, 1e-6);
    driver_stop(&driver);
}

TEST(a_take_can_be_recorded_during_a_load) {
    Driver driver = driver_start(WALKER("2"));
    driver_save_and_hold(&driver, "scene.lua", "print()\n" WALKER("6"));
    driver_post(&driver, REQUEST_TOGGLE_RECORDING, "", 0);
    driver_key(&driver, EVENT_DOWN, KEY_W);
    driver_await(&driver, 0.1, driver_status(&driver)->take_length > 0.95);
    driver_release(&driver);
    driver_run(&driver, 1);
    assert_near(driver_eye(&driver).z, -2 - 6, 1e-6);

    driver_ask(&driver, REQUEST_TOGGLE_RECORDING);
    driver_ask_number(&driver, REQUEST_SEEK, 100);
    assert_near(driver_eye(&driver).z, -12, 1e-6);
    driver_stop(&driver);
}

TEST(the_banner_of_one_save_makes_way_for_the_slow_load_of_the_next) {
    Driver driver = driver_start("scene {");
    scratch_write(driver.scratch, "scene.lua", ENDLESS);
    driver_await(&driver, 0, driver_status(&driver)->loading);
    assert_null(driver_status(&driver)->error);
    driver_stop(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_old_scene_is_driven_during_an_endless_load_which_a_newer_save_cancels),
        cmocka_unit_test(quitting_cancels_an_endless_load),
        cmocka_unit_test(a_save_of_a_module_that_only_the_endless_load_has_read_cancels_it),
        cmocka_unit_test(an_endless_load_that_is_left_alone_ends_with_its_line),
        cmocka_unit_test(a_load_that_is_stuck_in_a_pattern_is_cancelled_by_a_newer_save),
        cmocka_unit_test(sliders_act_during_a_load_and_neither_restart_it_nor_are_lost),
        cmocka_unit_test(a_restart_does_not_wait_for_an_endless_load),
        cmocka_unit_test(
            a_take_loops_on_during_a_load_and_then_shows_the_new_scene_at_the_same_moment),
        cmocka_unit_test(a_take_can_be_recorded_during_a_load),
        cmocka_unit_test(the_banner_of_one_save_makes_way_for_the_slow_load_of_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
