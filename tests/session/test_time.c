// Pause, single step, slow motion and the simulated frame rate.
#include "session/driver.h"

#define TIMED                                                                                      \
    "local steps, taps, shortest, longest = -1, 0, math.huge, 0\n"                                 \
    "scene { camera = camera.walk { eye = { 0, 1, 0 }, speed = 2, sensitivity = 0.1 },\n"          \
    "  update = function(dt)\n"                                                                    \
    "    steps = steps + 1\n"                                                                      \
    "    if input.pressed('space') then taps = taps + 1 end\n"                                     \
    "    if dt > 0 then shortest, longest = math.min(shortest, dt), math.max(longest, dt) end\n"   \
    "    plot('steps', steps) plot('taps', taps) plot('longest', longest)\n"                       \
    "    if dt > 0 then plot('shortest', shortest) end\n"                                          \
    "  end }\n"

static double yaw(Driver *driver) {
    return driver_knob(driver, "camera.yaw")->value.number;
}

TEST(a_pause_stops_everything_and_a_single_step_is_one_frame) {
    Driver driver = driver_start(TIMED);
    driver_ask(&driver, REQUEST_TOGGLE_PAUSE);
    driver_key(&driver, EVENT_DOWN, KEY_W);
    driver_run(&driver, 1);
    assert_near(driver_plotted(&driver, "steps"), 0, 0);

    driver_ask(&driver, REQUEST_STEP);
    driver_run(&driver, 1);
    assert_near(driver_plotted(&driver, "steps"), 1, 0);
    assert_near(driver_eye(&driver).z, -2.0 / 60, 1e-9);

    driver_ask(&driver, REQUEST_TOGGLE_PAUSE);
    driver_run(&driver, 1);
    assert_near(driver_status(&driver)->time, 61.0 / 60, 1e-9);
    driver_stop(&driver);
}

TEST(the_view_does_not_leap_after_a_drag_in_a_pause) {
    Driver driver = driver_start(TIMED);
    driver_ask(&driver, REQUEST_TOGGLE_PAUSE);
    driver_key(&driver, EVENT_DOWN, KEY_MOUSE_LEFT);
    driver_move(&driver, 300, 0);
    driver_ask(&driver, REQUEST_TOGGLE_PAUSE);
    driver_move(&driver, 10, 0);
    driver_run(&driver, 0.1);
    assert_near(yaw(&driver), -1, 1e-4);
    driver_stop(&driver);
}

TEST(slow_motion_scales_time) {
    Driver driver = driver_start(TIMED);
    driver_ask_number(&driver, REQUEST_SET_SPEED, 0.25);
    driver_hold(&driver, KEY_W, 2);
    assert_near(driver_status(&driver)->time, 0.5, 1e-9);
    assert_near(driver_eye(&driver).z, -1, 1e-6);
    assert_near(driver_plotted(&driver, "steps"), 120, 0);
    driver_stop(&driver);
}

TEST(a_stall_is_one_step_of_a_tenth_of_a_second) {
    Driver driver = driver_start(TIMED);
    session_advance(driver.session, 5);
    assert_near(driver_status(&driver)->time, 0.1, 1e-12);
    assert_near(driver_plotted(&driver, "steps"), 1, 0);
    driver_stop(&driver);
}

TEST(a_simulated_rate_gives_its_own_frames_on_any_display) {
    const double rates[] = {10, 30, 144, 240}, displays[] = {30, 60, 144};
    for (int r = 0; r < COUNT_OF(rates); r++) {
        for (int d = 0; d < COUNT_OF(displays); d++) {
            Driver driver = driver_start(TIMED);
            driver_ask_number(&driver, REQUEST_SET_RATE, rates[r]);
            driver_run_at(&driver, 1, 1 / displays[d]);
            driver_settle(&driver);
            assert_near(driver_plotted(&driver, "steps"), rates[r], 0);
            assert_near(driver_plotted(&driver, "shortest"), 1 / rates[r], 0);
            assert_near(driver_plotted(&driver, "longest"), 1 / rates[r], 0);
            driver_stop(&driver);
        }
    }
}

TEST(frames_of_half_a_second_still_come_from_a_rate_or_a_take) {
    Driver driver = driver_prepare(TIMED);
    driver_open(&driver, (SessionConfig){.rate = 2});
    driver_run(&driver, 1.25);
    assert_near(driver_status(&driver)->time, 1, 1e-9);
    driver_stop(&driver);

    driver = driver_start_with_take(TIMED, "vantage-take 1\nframes 0.5 0.5 0.5\n");
    driver_run(&driver, 1.25);
    assert_near(driver_status(&driver)->take_position, 1, 1e-9);
    driver_stop(&driver);
}

TEST(uneven_frames_vary_and_keep_time) {
    Driver driver = driver_start(TIMED);
    session_request(driver.session, &(Request){REQUEST_SET_UNEVEN, .value.boolean = true});
    driver_run(&driver, 5);
    assert_true(driver_plotted(&driver, "longest") > 4 * driver_plotted(&driver, "shortest"));
    assert_near(driver_status(&driver)->time, 5, 0.03);
    driver_stop(&driver);
}

TEST(no_input_is_lost_between_simulated_frames) {
    Driver driver = driver_start(TIMED);
    driver_ask_number(&driver, REQUEST_SET_RATE, 10);
    driver_key(&driver, EVENT_DOWN, KEY_MOUSE_LEFT);
    for (int frame = 0; frame < 60; frame++) {
        driver_move(&driver, 5, 0);
        if (frame % 12 == 1) driver_key(&driver, EVENT_DOWN, KEY_SPACE);
        if (frame % 12 == 2) driver_key(&driver, EVENT_UP, KEY_SPACE);
        session_advance(driver.session, FRAME);
    }
    assert_near(yaw(&driver), -30, 1e-4);
    assert_near(driver_plotted(&driver, "taps"), 5, 0);
    driver_stop(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pause_stops_everything_and_a_single_step_is_one_frame),
        cmocka_unit_test(the_view_does_not_leap_after_a_drag_in_a_pause),
        cmocka_unit_test(slow_motion_scales_time),
        cmocka_unit_test(a_stall_is_one_step_of_a_tenth_of_a_second),
        cmocka_unit_test(a_simulated_rate_gives_its_own_frames_on_any_display),
        cmocka_unit_test(frames_of_half_a_second_still_come_from_a_rate_or_a_take),
        cmocka_unit_test(uneven_frames_vary_and_keep_time),
        cmocka_unit_test(no_input_is_lost_between_simulated_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
