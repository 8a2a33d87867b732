// Recording, the loop and scrubbing.
#include "base/text.h"
#include "session/recorded.h"
#include "session/session_state.h"

// Plays once round, and finds every pose on the way among the recorded ones.
static void assert_replays(Driver *driver, const Recorded *recorded, double display_rate) {
    assert_int_equal(driver_status(driver)->take_mode, TAKE_REPLAYING);
    for (int i = 0; i < RECORDED_FRAMES - 1;) {
        session_advance(driver->session, 1 / display_rate);
        double position = driver_status(driver)->take_position;
        if (position == 0) continue;
        while (recorded->times[i] < position - 1e-9) i++;
        View view = driver_view(driver);
        assert_near(position, recorded->times[i], 1e-9);
        assert_true(vec3_equal(view.eye, recorded->views[i].eye));
        assert_memory_equal(&view.rotation, &recorded->views[i].rotation, sizeof(Quat));
    }
    driver_settle(driver);
    assert_near(driver_status(driver)->take_position, 0, 0);
}

TEST(a_recording_loops_through_the_very_same_poses_at_any_display_rate) {
    Driver driver = driver_start(TOUCHY);
    Recorded recorded;
    driver_record(&driver, &recorded);
    driver_key(&driver, EVENT_DOWN, KEY_S); // The user's keys play no part.
    assert_replays(&driver, &recorded, 60);
    assert_replays(&driver, &recorded, 17);
    assert_replays(&driver, &recorded, 240);
    driver_stop(&driver);
}

TEST(a_saved_take_overwrites_nothing_and_replays_in_a_new_session) {
    Driver driver = driver_start(TOUCHY);
    scratch_write(driver.scratch, "scene-1.take", "precious");
    Recorded recorded;
    driver_record(&driver, &recorded);
    assert_false(driver_status(&driver)->take_saved);
    driver_ask(&driver, REQUEST_SAVE_TAKE);
    assert_true(driver_status(&driver)->take_saved);
    assert_contains(driver_status(&driver)->notice.message, "scene-2.take");
    assert_string_equal(scratch_read(driver.scratch, "scene-1.take"), "precious");

    driver_quit(&driver);
    driver_open(&driver,
                (SessionConfig){.take_path = scratch_path(driver.scratch, "scene-2.take")});
    assert_replays(&driver, &recorded, 144);
    driver_stop(&driver);
}

TEST(scrubbing_shows_the_recorded_pose_in_any_order) {
    Driver driver = driver_start(TOUCHY);
    Recorded recorded;
    driver_record(&driver, &recorded);
    const int frames[] = {70, 3, RECORDED_FRAMES - 1, 40};
    for (int i = 0; i < COUNT_OF(frames); i++) {
        driver_ask_number(&driver, REQUEST_SEEK, recorded.times[frames[i]]);
        driver_run(&driver, 0.1);
        assert_true(vec3_equal(driver_eye(&driver), recorded.views[frames[i]].eye));
    }
    driver_ask(&driver, REQUEST_STEP);
    assert_true(vec3_equal(driver_eye(&driver), recorded.views[41].eye));
    driver_stop(&driver);
}

TEST(a_recording_on_simulated_frames_replays_alike) {
    for (int uneven = 0; uneven < 2; uneven++) {
        Driver driver = driver_start(TOUCHY);
        driver_ask_number(&driver, REQUEST_SET_RATE, 24);
        session_request(driver.session, &(Request){REQUEST_SET_UNEVEN, .value.boolean = uneven});
        driver_run(&driver, 0.4);
        driver_ask(&driver, REQUEST_TOGGLE_RECORDING);
        driver_hold(&driver, KEY_W, 0.7);
        driver_run(&driver, 0.4);
        Vec3 end = driver_eye(&driver);
        driver_ask(&driver, REQUEST_TOGGLE_RECORDING);
        driver_ask_number(&driver, REQUEST_SEEK, 100);
        assert_near(vec3_distance(driver_eye(&driver), end), 0, 1e-9);
        driver_stop(&driver);
    }
}

TEST(a_slider_or_a_save_simulates_the_whole_take_again_quietly) {
    Driver driver = driver_start_with_take("print('loading')\n" WALKER("2"), WALK_TAKE);
    driver_ask_number(&driver, REQUEST_SEEK, 0.5);
    assert_near(driver_eye(&driver).z, -1, 1e-6);
    assert_near(curve_at(driver_series(&driver, "speed")->current, 0.9), 2, 1e-4);

    driver_set(&driver, "camera.speed", 6);
    assert_near(driver_eye(&driver).z, -3, 1e-6);
    assert_near(curve_at(driver_series(&driver, "speed")->current, 0.9), 6, 1e-4);
    assert_near(curve_at(driver_series(&driver, "speed")->current, 1.5), 0, 1e-4);
    assert_int_equal(driver_log_count(&driver, "loading"), 1);

    driver_save(&driver, "scene.lua", WALKER("4"));
    assert_near(driver_eye(&driver).z, -2, 1e-6);
    assert_near(curve_at(driver_series(&driver, "speed")->current, 0.9), 4, 1e-4);
    driver_stop(&driver);
}

TEST(the_window_goes_on_while_a_heavy_scene_is_simulated) {
    Driver driver = driver_start_with_take(
        "scene { update = function() while tune('heavy', 0.5) > 1 and time() > 1 do end end }",
        WALK_TAKE);
    session_request(driver.session, &(Request){REQUEST_SET, "heavy", .value.number = 1.25});
    for (int i = 0; i < 10; i++) session_advance(driver.session, FRAME);
    assert_true(driver_status(&driver)->simulating);
    driver_set(&driver, "heavy", 0.75);
    assert_null(driver_status(&driver)->error);
    assert_int_equal(driver_series(&driver, "speed")->current.count, 121);
    driver_stop(&driver);
}

TEST(an_error_in_the_loop_is_reported_once) {
    Driver driver = driver_start_with_take(
        "scene { update = function() assert(time() < 1, 'late') end }", WALK_TAKE);
    for (int round = 0; round < 3; round++) {
        driver_await(&driver, 0.1, driver_status(&driver)->take_position > 1.5);
        driver_await(&driver, 0.1, driver_status(&driver)->take_position < 0.5);
        assert_non_null(driver_status(&driver)->error);
    }
    assert_int_equal(driver_log_count(&driver, ": late"), 1);
    driver_stop(&driver);
}

TEST(leaving_the_loop_hands_over_the_camera_where_it_is) {
    Driver driver = driver_start_with_take(WALKER("2"), WALK_TAKE);
    driver_run(&driver, 0.5);
    driver_ask(&driver, REQUEST_TOGGLE_REPLAY);
    assert_int_equal(driver_status(&driver)->take_mode, TAKE_SHELVED);
    driver_hold(&driver, KEY_S, 2);
    assert_near(driver_eye(&driver).z, 3, 1e-6);

    driver_ask(&driver, REQUEST_TOGGLE_REPLAY);
    assert_near(driver_eye(&driver).z, 0, 0);
    driver_ask(&driver, REQUEST_DISCARD_TAKE);
    assert_int_equal(driver_status(&driver)->take_mode, TAKE_NONE);
    assert_int_equal(session_pane_layout(driver.session).panes[0].guide_count, 0);
    driver_stop(&driver);
}

TEST(a_bad_take_names_its_line) {
    Driver driver = driver_start(WALKER("2"));
    const char *path = scratch_write(driver.scratch, "bad.take", "vantage-take 1\n0 jump\n");
    driver_ask_text(&driver, REQUEST_OPEN_TAKE, path);
    assert_contains(driver_status(&driver)->notice.message, "bad.take:2");
    assert_int_equal(driver_status(&driver)->take_mode, TAKE_NONE);
    driver_stop(&driver);
}

// However it got there, a session at rest runs with the values that it shows, and a replay is on
// the path that was worked out apart from it.
static void assert_consistent(Driver *driver) {
    driver_settle(driver);
    const Status *status = driver_status(driver);
    if (status->error) return;
    for (int i = 0; i < status->knob_count; i++) {
        const Knob *knob = status->knobs[i].knob;
        if (knob->option->flags & OPTION_STATE) continue;
        assert_true(option_equal(knob->option, knob->value, status->knobs[i].value));
        if (text_equal(knob->name, "s"))
            assert_int_equal(driver_static_count(driver), (int)knob->value.number);
    }
    if (status->take_mode != TAKE_REPLAYING) return;
    const Waypoint *due = track_at(&driver->session->preview.track, status->take_position);
    assert_near(vec3_distance(driver_eye(driver), due->view.eye), 0, 0);
}

TEST(any_run_of_requests_saves_and_frames_leaves_a_working_session) {
    const char *const texts[] = {
        TOUCHY,
        "for _ = 1, tune('s', 2.5) do cube { at = { 9, 9, 9 } } end\n" WALKER("tune('s', 2.5)"),
        "scene {", "", "scene { update = function() assert(time() % 1 < 0.9) end }"};
    const char *const words[] = {"camera.speed", "camera.yaw", "s", "fly", "orbit", "walk"};
    Driver driver = driver_start(TOUCHY);
    scratch_write(driver.scratch, "second.lua", "scene { camera = camera.follow {} }");
    Random random = {11};
    for (int i = 0; i < 1500; i++) {
        Request request = {.kind =
                               REQUEST_OPEN_NEXT + random_below(&random, REQUEST_CLEAR_GHOST - 1),
                           .value.number = random_between(&random, 0.5, 3)};
        if (request.kind == REQUEST_SET_UNEVEN) request.value.boolean = i % 2;
        text_copy(request.text, sizeof request.text, words[random_below(&random, COUNT_OF(words))]);
        session_request(driver.session, &request);
        if (i % 13 == 0)
            scratch_write(driver.scratch, "scene.lua",
                          texts[random_below(&random, COUNT_OF(texts))]);
        driver_key(&driver, i % 3 ? EVENT_DOWN : EVENT_UP, KEY_W);
        for (int frames = random_below(&random, 3); frames > 0; frames--)
            session_advance(driver.session, random_between(&random, 0, 0.2));
        assert_true(vec3_is_finite(session_pane_layout(driver.session).panes[0].view.eye));
        if (i % 5 == 0) assert_consistent(&driver);
    }
    driver_save(&driver, "scene.lua", "scene { title = 'Sound' }");
    driver_ask_text(&driver, REQUEST_OPEN, scratch_path(driver.scratch, "scene.lua"));
    assert_string_equal(driver_status(&driver)->title, "Sound");
    assert_null(driver_status(&driver)->error);
    driver_stop(&driver);
}

TEST(scrubbing_forwards_needs_no_load_and_prints_nothing) {
    Driver driver = driver_start_with_take(
        "scene { camera = camera.walk { eye = { 0, 1, 0 }, speed = 2 }, update = print }",
        WALK_TAKE);
    Scene *scene = session_scene(driver.session);
    size_t logged = strlen(driver_log(&driver));
    driver_ask_number(&driver, REQUEST_SEEK, 0.75);
    assert_ptr_equal(session_scene(driver.session), scene);
    assert_near(driver_eye(&driver).z, -1.5, 1e-6);
    assert_int_equal(strlen(driver_log(&driver)), logged);
    driver_stop(&driver);
}

TEST(a_recording_stays_where_it_was_made_when_the_start_is_edited) {
    Driver driver = driver_start(WALKER("2"));
    driver_hold(&driver, KEY_D, 1);
    driver_run(&driver, 0.1);
    driver_ask(&driver, REQUEST_TOGGLE_RECORDING);
    driver_hold(&driver, KEY_W, 1);
    driver_ask(&driver, REQUEST_TOGGLE_RECORDING);
    driver_save(
        &driver, "scene.lua",
        "scene { camera = camera.walk { eye = { 9, 1, 9 }, yaw = 90, pitch = -20, speed = 2 } }\n");
    driver_ask_number(&driver, REQUEST_SEEK, 1);
    assert_vec3_near(driver_eye(&driver), 2, 1, -2, 1e-6);
    assert_near(driver_knob(&driver, "camera.pitch")->value.number, -20, 1e-6);
    driver_stop(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recording_loops_through_the_very_same_poses_at_any_display_rate),
        cmocka_unit_test(a_saved_take_overwrites_nothing_and_replays_in_a_new_session),
        cmocka_unit_test(scrubbing_shows_the_recorded_pose_in_any_order),
        cmocka_unit_test(a_recording_on_simulated_frames_replays_alike),
        cmocka_unit_test(a_slider_or_a_save_simulates_the_whole_take_again_quietly),
        cmocka_unit_test(the_window_goes_on_while_a_heavy_scene_is_simulated),
        cmocka_unit_test(an_error_in_the_loop_is_reported_once),
        cmocka_unit_test(leaving_the_loop_hands_over_the_camera_where_it_is),
        cmocka_unit_test(a_bad_take_names_its_line),
        cmocka_unit_test(any_run_of_requests_saves_and_frames_leaves_a_working_session),
        cmocka_unit_test(scrubbing_forwards_needs_no_load_and_prints_nothing),
        cmocka_unit_test(a_recording_stays_where_it_was_made_when_the_start_is_edited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
