// The window's verdict on a scene's `expect` cases follows each save.
#include "session/driver.h"

#define CASE                                                                                       \
    "expect { 'W covers 3 m', take = '0 down w\\n1 up w', check = function(cam)\n"                 \
    "  return require('agree')(-cam.eye.z, 3) end }\n"

static Exercise exercise_of(Driver *driver) {
    return driver_status(driver)->exercise;
}

TEST(a_save_solves_the_exercise_and_another_undoes_that) {
    Driver driver = driver_start(WALKER("2") CASE);
    Exercise exercise = exercise_of(&driver);
    assert_int_equal(exercise.state, EXERCISE_UNSOLVED);
    assert_string_equal(exercise.failed_case, "W covers 3 m");
    assert_string_equal(exercise.reason, "got 2, wanted 3");

    driver_hold(&driver, KEY_W, 1); // The case starts afresh, wherever the user is.
    driver_save(&driver, "scene.lua", WALKER("3") CASE);
    assert_int_equal(exercise_of(&driver).state, EXERCISE_SOLVED);
    assert_vec3_near(driver_eye(&driver), 0, 1, -2, 1e-6);

    driver_save(&driver, "scene.lua", WALKER("4") CASE);
    assert_string_equal(exercise_of(&driver).reason, "got 4, wanted 3");
    driver_stop(&driver);
}

TEST(a_slider_solves_it_only_once_it_is_saved) {
    Driver driver = driver_start(WALKER("2") CASE);
    driver_set(&driver, "camera.speed", 3);
    driver_save(&driver, "scene.lua", WALKER("2") CASE "cube {}\n");
    assert_int_equal(exercise_of(&driver).state, EXERCISE_UNSOLVED);
    driver_ask(&driver, REQUEST_SAVE);
    driver_sit_out(&driver);
    assert_int_equal(exercise_of(&driver).state, EXERCISE_SOLVED);
    driver_stop(&driver);
}

TEST(no_verdict_outlives_the_file_that_earned_it) {
    Driver driver = driver_start(WALKER("3") CASE);
    driver_save(&driver, "scene.lua", WALKER("3") CASE "oops(\n");
    driver_sit_out(&driver);
    assert_int_equal(exercise_of(&driver).state, EXERCISE_NONE);

    driver_save(&driver, "scene.lua", WALKER("3") CASE);
    assert_int_equal(exercise_of(&driver).state, EXERCISE_SOLVED);
    driver_ask_text(&driver, REQUEST_OPEN, scratch_write(driver.scratch, "plain.lua", WALKER("3")));
    assert_int_equal(exercise_of(&driver).state, EXERCISE_NONE);
    driver_stop(&driver);
}

TEST(a_lesson_is_not_solved_by_deleting_or_replacing_its_case) {
    Driver driver = driver_start("note [[\n# 9. Held keys and dt\n]]\n" WALKER("3"));
    assert_int_equal(exercise_of(&driver).state, EXERCISE_UNSOLVED);
    driver_save(&driver, "scene.lua", "note [[\n# 9. Held keys and dt\n]]\n" WALKER("3") CASE);
    assert_int_equal(exercise_of(&driver).state, EXERCISE_UNSOLVED);
    assert_string_equal(exercise_of(&driver).failed_case, "The lesson's own test");
    driver_stop(&driver);
}

#define LESSON_12(answer) "scene {} submit { zoomed = function(d, n) return " answer " end }"
#define LESSON_9 "scene {} submit { advance = function(a, b, dt) return a * dt, b * dt end }"

TEST(the_solved_lessons_of_the_open_lessons_folder_are_known) {
    Driver driver = driver_start(WALKER("3"));
    assert_int_equal(driver_status(&driver)->course.lesson, 0);
    scratch_write(driver.scratch, "09_held_keys_and_dt.lua", LESSON_9);
    scratch_write(driver.scratch, "10_walk_and_fly.lua", "scene {}");
    driver_ask_text(&driver, REQUEST_OPEN,
                    scratch_write(driver.scratch, "12_orbit_and_trackball.lua", LESSON_12("d")));
    assert_int_equal(driver_status(&driver)->course.lesson, 12);
    driver_await(&driver, 0, driver_status(&driver)->course.solved == 1 << 9);
    driver_save(&driver, "12_orbit_and_trackball.lua", LESSON_12("d * 0.9 ^ n"));
    driver_await(&driver, 0, driver_status(&driver)->course.solved == (1 << 9 | 1 << 12));
    driver_stop(&driver);
}

TEST(an_error_in_a_later_case_is_its_reason_and_leaves_the_scene_running) {
    Driver driver = driver_start(WALKER(
        "3") CASE "print('loaded') expect { check = function() print('seen') error('no') end }\n");
    assert_int_equal(exercise_of(&driver).state, EXERCISE_UNSOLVED);
    assert_string_equal(exercise_of(&driver).reason, "line 4: no");
    assert_null(driver_status(&driver)->error);
    assert_string_equal(driver_log(&driver), "loaded\nseen\n");
    driver_stop(&driver);
}

TEST(a_newer_save_cancels_a_case_that_would_play_all_day) {
    Driver driver = driver_start(WALKER("3") CASE);
    scratch_write(driver.scratch, "scene.lua",
                  WALKER("3") CASE "expect { time = 86400, rate = 1000, check = print }\n");
    driver_await(&driver, 0, exercise_of(&driver).state == EXERCISE_CHECKING);
    driver_save(&driver, "scene.lua", WALKER("2") CASE);
    driver_sit_out(&driver);
    assert_int_equal(exercise_of(&driver).state, EXERCISE_UNSOLVED);
    driver_stop(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_solves_the_exercise_and_another_undoes_that),
        cmocka_unit_test(a_slider_solves_it_only_once_it_is_saved),
        cmocka_unit_test(no_verdict_outlives_the_file_that_earned_it),
        cmocka_unit_test(the_solved_lessons_of_the_open_lessons_folder_are_known),
        cmocka_unit_test(a_lesson_is_not_solved_by_deleting_or_replacing_its_case),
        cmocka_unit_test(an_error_in_a_later_case_is_its_reason_and_leaves_the_scene_running),
        cmocka_unit_test(a_newer_save_cancels_a_case_that_would_play_all_day),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
