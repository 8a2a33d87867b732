#include "session/driver.h"
#include "session/search/minimizer.h"

static const char scene[] = "scene { camera = camera.follow { speed = 4, lag = 0.9 } }\n";
static const char take[] = "vantage-take 1\n0 down w\n1 up w\n6 end\n";

static Driver start_search(void) {
    Driver driver = driver_start_with_take(scene, take);
    driver_ask_text(&driver, REQUEST_VARY, "camera.lag");
    driver_post(&driver, REQUEST_SUGGEST, "", 0);
    return driver;
}

TEST(a_suggestion_arrives_unsaved_beside_the_old_tuning_and_can_be_undone) {
    Driver driver = start_search();
    driver_await(&driver, 0, driver_status(&driver)->suggest.has_result);
    driver_settle(&driver);
    const Status *status = driver_status(&driver);
    assert_true(status->has_ghost && status->unsaved_count == 1);
    assert_true(status->score.worst_lag < status->ghost_score.worst_lag / 2);
    assert_near(score_weighted(&status->score, &EQUAL_WEIGHTS), status->suggest.after, 1e-9);
    assert_string_equal(scratch_read(driver.scratch, "scene.lua"), scene);
    driver_ask(&driver, REQUEST_UNDO);
    assert_int_equal(driver_status(&driver)->unsaved_count, 0);
    driver_stop(&driver);
}

TEST(a_change_by_the_user_stops_the_search) {
    Driver driver = start_search();
    driver_set(&driver, "camera.fov", 50);
    const Status *status = driver_status(&driver);
    assert_false(status->suggest.searching || status->has_ghost);
    assert_int_equal(status->unsaved_count, 1);
    driver_stop(&driver);
}

TEST(the_minimizer_follows_a_slanting_valley_to_its_lowest_point) {
    Minimizer minimizer = {.axis_count = 3, .sizes = {65, 65, 65}, .home = {{5, 5, 5}}};
    GridPoint best = {0};
    while (minimizer_propose(&minimizer) && minimizer.samples) {
        for (int i = minimizer.first_new; i < arrlen(minimizer.samples); i++) {
            const int *at = minimizer.samples[i].point.at;
            minimizer.samples[i].cost =
                10 * abs(at[0] - at[1]) + abs(at[0] + at[1] - 86) + abs(at[2] - 17);
            best = minimizer.samples[minimizer_best(&minimizer)].point;
        }
    }
    assert_true(best.at[0] == 43 && best.at[1] == 43 && best.at[2] == 17);
    minimizer_clear(&minimizer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_suggestion_arrives_unsaved_beside_the_old_tuning_and_can_be_undone),
        cmocka_unit_test(a_change_by_the_user_stops_the_search),
        cmocka_unit_test(the_minimizer_follows_a_slanting_valley_to_its_lowest_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
