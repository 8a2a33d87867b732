// The window and `vantage trace` agree on where a saved recording leads.
#include "session/recorded.h"
#include "support/run.h"

static const char *trace_take(Driver *driver, const char *setting) {
    ProgramRun run = run_vantage(driver->scratch, "trace", "scene.lua", "--take", "scene-1.take",
                                 "--set", setting);
    assert_int_equal(run.status, 0);
    return run.out;
}

static Vec3 eye_in_row(const char *csv, int row) {
    for (int i = 0; i <= row; i++) csv = strchr(csv, '\n') + 1;
    char *at = strchr(csv, ',');
    double x = strtod(at + 1, &at), y = strtod(at + 1, &at);
    return (Vec3){x, y, strtod(at + 1, &at)};
}

TEST(trace_finds_in_a_saved_recording_the_poses_that_were_played) {
    Driver driver = driver_start(TOUCHY);
    Recorded recorded;
    driver_set(&driver, "camera.speed", 3);
    driver_record(&driver, &recorded);
    driver_ask(&driver, REQUEST_SAVE_TAKE);
    const char *csv = trace_take(&driver, "camera.speed=3");
    for (int i = 0; i < RECORDED_FRAMES; i++)
        assert_near(vec3_distance(eye_in_row(csv, i + 1), recorded.views[i].eye), 0, 1e-5);
    driver_stop(&driver);
}

// Unlike most options, the distance is also part of the state that a recording begins in.
TEST(a_take_begins_at_the_distance_that_was_zoomed_to_until_another_is_set) {
    Driver driver =
        driver_start("scene { camera = camera.orbit { distance = 10, zoom_factor = 2 } }");
    driver_set(&driver, "camera.distance", 6);
    session_event(driver.session, (Event){EVENT_WHEEL, .amount = 1});
    driver_run(&driver, 0.1);
    for (int i = 0; i < 2; i++) {
        driver_ask(&driver, REQUEST_TOGGLE_RECORDING);
        driver_run(&driver, 0.1);
    }
    driver_ask(&driver, REQUEST_SAVE_TAKE);
    assert_near(driver_eye(&driver).z, 3, 1e-6);
    assert_near(eye_in_row(trace_take(&driver, "camera.distance=6"), 1).z, 3, 1e-6);

    driver_set(&driver, "camera.distance", 5);
    assert_near(driver_eye(&driver).z, 5, 1e-6);
    assert_near(eye_in_row(trace_take(&driver, "camera.distance=5"), 1).z, 5, 1e-6);
    driver_set(&driver, "camera.distance", 10);
    assert_near(driver_eye(&driver).z, 10, 1e-6);
    driver_set(&driver, "camera.yaw", 90);
    assert_near(driver_eye(&driver).x, 10, 1e-4);
    assert_near(eye_in_row(trace_take(&driver, "camera.yaw=90"), 1).x, 10, 1e-4);
    driver_stop(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trace_finds_in_a_saved_recording_the_poses_that_were_played),
        cmocka_unit_test(a_take_begins_at_the_distance_that_was_zoomed_to_until_another_is_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
