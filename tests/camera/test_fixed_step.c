// Stepping a camera at a frame rate of its own.
#include "camera/fixed_step.h"
#include "support/testing.h"

TEST(any_real_frames_give_its_own_rate_with_each_turn_and_click_once) {
    static const double rates[] = {10, 30, 144, 240};
    for (int i = 0; i < 4; i++) {
        FixedStep fixed_step = {.rate = rates[i]};
        int frames = 0, clicks = 0;
        double yaw = 0;
        for (int step = 1; step <= 60; step++) {
            fixed_step_add(&fixed_step, &(Command){.forward = 1, .yaw = 2, .clicks = 1},
                           step / 60.0, 1 / 60.0);
            for (Command command; fixed_step_next(&fixed_step, &command); frames++) {
                assert_near(command.forward, 1, 0);
                yaw += command.yaw;
                clicks += command.clicks;
            }
        }
        assert_near(frames, rates[i], 0);
        assert_near(yaw, 120, 1e-9);
        assert_int_equal(clicks, 60);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_real_frames_give_its_own_rate_with_each_turn_and_click_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
