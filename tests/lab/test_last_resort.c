// What is rescued when a script cannot be stopped, and the process has to end.
#include "lab/driver.h"
#include "system/clock.h"

#include <sys/wait.h>
#include <unistd.h>

// Makes one recording, begins another, and then gets stuck in a frame or in a load.
static void record_until_stuck(Driver *driver, bool in_frame) {
    SceneLimits limits = scene_config("").limits;
    limits.load_seconds = limits.frame_seconds = 0.5;
    limits.stuck_seconds = 0;
    driver_open(driver, (SessionConfig){.limits = &limits});
    driver_ask(driver, REQUEST_TOGGLE_RECORDING);
    driver_hold(driver, KEY_W, 0.1);
    driver_ask(driver, REQUEST_TOGGLE_RECORDING);
    driver_ask(driver, REQUEST_TOGGLE_REPLAY);
    driver_ask(driver, REQUEST_TOGGLE_RECORDING);
    driver_hold(driver, KEY_D, 0.1);
    if (in_frame)
        driver_key(driver, EVENT_DOWN, KEY_X);
    else
        scratch_write(driver->scratch, "scene.lua", STUCK);
    for (int turn = 0; turn < 2000; turn++) {
        session_advance(driver->session, FRAME);
        clock_sleep(0.01);
    }
}

TEST(a_script_that_is_stuck_in_a_pattern_ends_the_process_but_loses_no_take) {
    for (int in_frame = 0; in_frame < 2; in_frame++) {
        Driver driver = driver_prepare("scene { update = function() if input.down('x') then " STUCK
                                       "end end }");
        fflush(NULL);
        pid_t child = fork();
        if (child == 0) {
            record_until_stuck(&driver, in_frame);
            _exit(0);
        }
        int status;
        waitpid(child, &status, 0);
        assert_int_equal(WEXITSTATUS(status), 1);
        assert_contains(scratch_read(driver.scratch, "scene-1.take"), "down w");
        assert_contains(scratch_read(driver.scratch, "scene-2.take"), "down d");
        driver_stop(&driver);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_that_is_stuck_in_a_pattern_ends_the_process_but_loses_no_take),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
