// What a save does to a running scene.
#include "base/text.h"
#include "session/driver.h"

// It counts its steps and adds up its time in a kept table.
#define COUNTER                                                                                    \
    "local kept = keep('kept', { steps = 0, seconds = 0 })\n"                                      \
    "scene { camera = camera.walk { eye = { 0, 1, 0 }, speed = 2, smoothing = 0.3 },\n"            \
    "  update = function(dt) kept.steps, kept.seconds = kept.steps + 1, kept.seconds + dt end,\n"  \
    "  draw = function() plot('steps', kept.steps) plot('seconds', kept.seconds) end }\n"

static Vec3 velocity(Driver *driver) {
    return scene_camera(session_scene(driver->session))->velocity;
}

TEST(a_reload_changes_nothing_about_the_motion) {
    Driver steady = driver_start(COUNTER), edited = driver_start(COUNTER);
    Driver *both[] = {&steady, &edited};
    for (int i = 0; i < 2; i++) {
        driver_key(both[i], EVENT_DOWN, KEY_W);
        driver_key(both[i], EVENT_DOWN, KEY_J);
        driver_run(both[i], 0.5);
    }
    driver_save(&edited, "scene.lua", COUNTER "cube {}\n");
    assert_int_equal(driver_static_count(&edited), 1);
    assert_true(vec3_length(velocity(&edited)) > 1);
    for (int i = 0; i < 2; i++) driver_run(both[i], 0.5);

    assert_near(vec3_distance(driver_eye(&steady), driver_eye(&edited)), 0, 1e-6);
    assert_near(vec3_distance(velocity(&steady), velocity(&edited)), 0, 1e-6);
    assert_near(driver_status(&edited)->time, 1, 1e-9);
    assert_near(driver_plotted(&edited, "steps"), 61, 0); // The trial frame is not among them.
    for (int i = 0; i < 2; i++) driver_stop(both[i]);
}

TEST(a_reload_is_otherwise_a_cold_start) {
    Driver driver = driver_start("function helper() end\n" WALKER("2"));
    driver_save(&driver, "scene.lua", WALKER("2") "helper()\n");
    driver_sit_out(&driver);
    assert_non_null(driver_status(&driver)->error);
    assert_contains(driver_status(&driver)->error->message, "helper");
    driver_stop(&driver);
}

TEST(an_edit_of_the_start_pose_moves_the_camera) {
    Driver driver = driver_start(WALKER("2"));
    driver_hold(&driver, KEY_W, 1);
    driver_save(&driver, "scene.lua", "scene { camera = camera.walk { eye = { 5, 1, 5 } } }\n");
    assert_vec3_near(driver_eye(&driver), 5, 1, 5, 1e-9);
    driver_stop(&driver);
}

TEST(a_bad_save_leaves_the_old_scene_running_under_a_banner) {
    Driver driver = driver_start(WALKER("2") "cube {}\n");
    driver_save(&driver, "scene.lua", WALKER("2") "cube { sise = 2 }\n");
    driver_sit_out(&driver);
    const Status *status = driver_status(&driver);
    assert_non_null(status->error);
    assert_int_equal(status->error->line, 2);
    assert_contains(status->error->source_line, "sise = 2");
    assert_false(status->stopped || status->blank);
    assert_int_equal(driver_static_count(&driver), 1);
    driver_hold(&driver, KEY_W, 1);
    assert_vec3_near(driver_eye(&driver), 0, 1, -2, 1e-6);
    assert_int_equal(driver_log_count(&driver, "sise"), 1);

    driver_save(&driver, "scene.lua", WALKER("2") "cube {} cube {}\n");
    assert_null(driver_status(&driver)->error);
    assert_int_equal(driver_static_count(&driver), 2);
    assert_vec3_near(driver_eye(&driver), 0, 1, -2, 1e-6);
    driver_stop(&driver);
}

TEST(a_failed_trial_frame_changes_nothing) {
    Driver driver = driver_start(COUNTER);
    driver_ask(&driver, REQUEST_TOGGLE_PAUSE);
    driver_save(&driver, "scene.lua",
                "local kept = keep('kept', { steps = 0 })\n"
                "scene { update = function() kept.steps = 1000 error('on trial') end }\n");
    driver_sit_out(&driver);
    assert_contains(driver_status(&driver)->error->message, "on trial");
    driver_ask(&driver, REQUEST_STEP);
    assert_near(driver_plotted(&driver, "steps"), 2, 0);
    driver_stop(&driver);
}

TEST(what_survives_a_slow_load_is_the_state_at_the_swap) {
    Driver driver = driver_start(COUNTER), steady = driver_start(COUNTER);
    driver_save_and_hold(&driver, "scene.lua", "print()\n" COUNTER "cube {}\n");
    driver_hold(&driver, KEY_W, 1);
    assert_int_equal(driver_static_count(&driver), 0);
    driver_release(&driver);
    assert_int_equal(driver_static_count(&driver), 1);

    driver_run(&driver, 1);
    driver_hold(&steady, KEY_W, 1);
    driver_run(&steady, 1);
    assert_near(driver_status(&driver)->time, 2, 1e-9);
    assert_near(driver_plotted(&driver, "steps"), 121, 0);
    assert_near(driver_eye(&driver).z, driver_eye(&steady).z, 1e-6);
    driver_stop(&steady);
    driver_stop(&driver);
}

TEST(a_restart_keeps_only_the_tuning) {
    Driver driver = driver_start(COUNTER);
    driver_set(&driver, "camera.speed", 5);
    driver_hold(&driver, KEY_W, 1);
    driver_ask(&driver, REQUEST_RESTART);
    assert_vec3_near(driver_eye(&driver), 0, 1, 0, 0);
    assert_near(driver_status(&driver)->time, 0, 0);
    assert_near(driver_plotted(&driver, "steps"), 1, 0);
    assert_near(driver_knob(&driver, "camera.speed")->value.number, 5, 0);
    driver_stop(&driver);
}

TEST(a_restart_works_while_the_file_is_broken) {
    Driver driver = driver_start(WALKER("2"));
    driver_hold(&driver, KEY_W, 1);
    driver_save(&driver, "scene.lua", "scene {");
    driver_sit_out(&driver);
    driver_ask(&driver, REQUEST_RESTART);
    assert_vec3_near(driver_eye(&driver), 0, 1, 0, 0);
    assert_non_null(driver_status(&driver)->error);
    driver_stop(&driver);
}

TEST(an_error_while_running_is_reported_once_and_leaves_the_camera_free) {
    Driver driver = driver_start("scene { camera = camera.walk { eye = { 0, 1, 0 }, speed = 2 },\n"
                                 "  draw = function()\n"
                                 "    if time() > 0.5 then error('late') end\n"
                                 "  end }\n");
    driver_hold(&driver, KEY_W, 2);
    const Status *status = driver_status(&driver);
    assert_true(status->stopped);
    assert_int_equal(status->error->line, 3);
    assert_int_equal(driver_log_count(&driver, ": late"), 1);
    assert_near(driver_eye(&driver).z, -4, 0.05);

    driver_save(&driver, "scene.lua", WALKER("2"));
    assert_null(driver_status(&driver)->error);
    assert_near(driver_eye(&driver).z, -4, 0.05);
    driver_stop(&driver);
}

TEST(a_first_load_that_fails_shows_a_grid_and_keeps_watching) {
    Driver driver = driver_start("scene {");
    assert_true(driver_status(&driver)->blank);
    assert_non_null(driver_status(&driver)->error);
    assert_int_equal(driver_static_count(&driver), 1);
    for (RequestKind kind = REQUEST_RESTART; kind <= REQUEST_CLEAR_GHOST; kind++)
        if (kind != REQUEST_SET_SPEED) driver_ask(&driver, kind);
    driver_ask(&driver, REQUEST_TOGGLE_PAUSE);
    driver_hold(&driver, KEY_W, 1);

    driver_save(&driver, "scene.lua", WALKER("2"));
    assert_false(driver_status(&driver)->blank);
    assert_null(driver_status(&driver)->error);
    assert_vec3_near(driver_eye(&driver), 0, 1, 0, 0);
    driver_stop(&driver);
}

TEST(a_function_in_a_kept_table_costs_no_pose) {
    Driver driver = driver_start("keep('kept', {}).bad = print\n" WALKER("2"));
    driver_hold(&driver, KEY_W, 1);
    driver_save(&driver, "scene.lua", WALKER("2") "cube {}\n");
    assert_int_equal(driver_static_count(&driver), 1);
    assert_vec3_near(driver_eye(&driver), 0, 1, -2, 1e-6);
    driver_stop(&driver);
}

TEST(print_shows_by_line_with_repeats_counted) {
    Driver driver = driver_start("print('one\\ntwo 100%s')\n"
                                 "scene { update = function() print('again') end }\n");
    driver_run(&driver, 0.5);
    const Status *status = driver_status(&driver);
    assert_int_equal(status->console_count, 3);
    assert_string_equal(status->console[1].text, "two 100%s");
    assert_near(status->console[1].age, 0.5, 1e-9);
    assert_int_equal(status->console[2].count, 31);
    assert_int_equal(driver_log_count(&driver, "again\n"), 31);

    driver_save(&driver, "scene.lua", "for i = 1, 500 do print(i) end scene {}");
    status = driver_status(&driver);
    assert_string_equal(status->console[status->console_count - 1].text, "500");
    driver_stop(&driver);
}

TEST(the_loop_may_idle_only_while_nothing_changes) {
    Driver driver = driver_start(WALKER("2"));
    driver_run(&driver, 0.1);
    driver_move(&driver, 5, 5); // Hovering turns nothing.
    assert_false(session_advance(driver.session, FRAME));
    driver_key(&driver, EVENT_DOWN, KEY_W);
    assert_true(session_advance(driver.session, FRAME));
    assert_true(session_advance(driver.session, FRAME));
    driver_key(&driver, EVENT_UP, KEY_W);
    driver_run(&driver, 0.1);
    assert_false(session_advance(driver.session, FRAME));

    scratch_write(driver.scratch, "scene.lua", COUNTER "cube {}\n");
    for (int turn = 0; !session_advance(driver.session, 0); turn++)
        driver_be_patient(&driver, turn, "news");
    driver_settle(&driver);
    assert_true(session_advance(driver.session, FRAME)); // It has callbacks now.
    driver_ask(&driver, REQUEST_TOGGLE_PAUSE);
    assert_false(session_advance(driver.session, FRAME));
    driver_stop(&driver);
}

TEST(next_and_previous_go_through_the_folder) {
    Driver driver = driver_prepare(WALKER("2"));
    const char *first = scratch_write(driver.scratch, "course/01_a.lua", "scene { title = 'A' }");
    scratch_write(driver.scratch, "course/01_b.txt", "");
    scratch_write(driver.scratch, "course/02_b.LUA", "scene { title = 'B' }");
    driver_open(&driver, (SessionConfig){.path = first});
    driver_run(&driver, 1);
    driver_ask(&driver, REQUEST_OPEN_NEXT);
    assert_string_equal(driver_status(&driver)->title, "B");
    assert_near(driver_status(&driver)->time, 0, 0);
    driver_ask(&driver, REQUEST_OPEN_NEXT);
    assert_contains(driver_status(&driver)->notice.message, "last");

    driver_save(&driver, "course/02_b.LUA", "scene { title = 'Edited' }");
    assert_string_equal(driver_status(&driver)->title, "Edited");
    driver_ask(&driver, REQUEST_OPEN_PREVIOUS);
    assert_string_equal(driver_status(&driver)->title, "A");
    driver_stop(&driver);
}

TEST(opening_a_broken_scene_waits_for_it_to_be_mended) {
    Driver driver = driver_start(WALKER("2"));
    driver_ask_text(&driver, REQUEST_OPEN, scratch_path(driver.scratch, "new.lua"));
    assert_true(driver_status(&driver)->blank);
    assert_contains(driver_status(&driver)->error->file, "new.lua");
    driver_save(&driver, "new.lua", "scene { title = 'New' }");
    assert_string_equal(driver_status(&driver)->title, "New");

    driver_ask_text(&driver, REQUEST_OPEN, "builtin:walk.lua");
    assert_null(driver_status(&driver)->error);
    assert_int_equal(driver_static_count(&driver), 400);
    driver_stop(&driver);
}

TEST(an_edit_of_the_controller_keeps_the_pose) {
    Driver driver = driver_start(WALKER("2"));
    driver_hold(&driver, KEY_W, 1);
    driver_run(&driver, 0.1);
    driver_save(&driver, "scene.lua", "scene { camera = camera.fly { eye = { 0, 1, 0 } } }\n");
    driver_run(&driver, 1);
    assert_string_equal(driver_status(&driver)->controller, "fly");
    assert_vec3_near(driver_eye(&driver), 0, 1, -2, 1e-6);
    driver_stop(&driver);
}

TEST(a_restart_mends_a_save_that_failed_on_what_was_kept) {
    Driver driver = driver_start("keep('k', { at = 1 })\n" WALKER("2"));
    driver_save(&driver, "scene.lua", "print(keep('k', { at = { x = 7 } }).at.x)\n" WALKER("2"));
    driver_sit_out(&driver);
    assert_non_null(driver_status(&driver)->error);
    driver_ask(&driver, REQUEST_RESTART);
    assert_null(driver_status(&driver)->error);
    assert_string_equal(driver_status(&driver)->console[0].text, "7");
    driver_stop(&driver);
}

TEST(a_script_that_has_stopped_adds_nothing_to_the_plots) {
    Driver driver = driver_start("scene { update = function() assert(time() < 1) end }");
    driver_run(&driver, 30);
    assert_in_range(driver_series(&driver, "speed")->current.count, 59, 61);
    driver_stop(&driver);
}

TEST(a_minimised_window_reloads_and_takes_no_step) {
    Driver driver = driver_start(WALKER("2"));
    scratch_write(driver.scratch, "scene.lua", WALKER("2") "cube {}\n");
    for (int turn = 0; driver_static_count(&driver) == 0; turn++) {
        session_poll(driver.session, 0.25);
        driver_be_patient(&driver, turn, "reloaded");
    }
    assert_near(driver_status(&driver)->time, 0, 0);
    driver_stop(&driver);
}

TEST(a_notice_does_not_follow_you_to_another_scene) {
    Driver driver = driver_start(WALKER("2"));
    driver_ask(&driver, REQUEST_OPEN_NEXT);
    assert_contains(driver_status(&driver)->notice.message, "last scene");
    scratch_write(driver.scratch, "a.lua", WALKER("3"));
    driver_ask(&driver, REQUEST_OPEN_PREVIOUS);
    assert_string_equal(driver_status(&driver)->notice.message, "");
    driver_stop(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reload_changes_nothing_about_the_motion),
        cmocka_unit_test(a_reload_is_otherwise_a_cold_start),
        cmocka_unit_test(an_edit_of_the_start_pose_moves_the_camera),
        cmocka_unit_test(a_bad_save_leaves_the_old_scene_running_under_a_banner),
        cmocka_unit_test(a_failed_trial_frame_changes_nothing),
        cmocka_unit_test(what_survives_a_slow_load_is_the_state_at_the_swap),
        cmocka_unit_test(a_restart_keeps_only_the_tuning),
        cmocka_unit_test(a_restart_works_while_the_file_is_broken),
        cmocka_unit_test(an_error_while_running_is_reported_once_and_leaves_the_camera_free),
        cmocka_unit_test(a_first_load_that_fails_shows_a_grid_and_keeps_watching),
        cmocka_unit_test(a_function_in_a_kept_table_costs_no_pose),
        cmocka_unit_test(print_shows_by_line_with_repeats_counted),
        cmocka_unit_test(the_loop_may_idle_only_while_nothing_changes),
        cmocka_unit_test(next_and_previous_go_through_the_folder),
        cmocka_unit_test(opening_a_broken_scene_waits_for_it_to_be_mended),
        cmocka_unit_test(an_edit_of_the_controller_keeps_the_pose),
        cmocka_unit_test(a_restart_mends_a_save_that_failed_on_what_was_kept),
        cmocka_unit_test(a_script_that_has_stopped_adds_nothing_to_the_plots),
        cmocka_unit_test(a_minimised_window_reloads_and_takes_no_step),
        cmocka_unit_test(a_notice_does_not_follow_you_to_another_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
