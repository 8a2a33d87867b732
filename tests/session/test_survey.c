#include "session/driver.h"

// A yard with a pillar, whose camera snaps back out from behind it.
static const char scene[] =
    "plane { size = 12, solid = true }\n"
    "for yaw = 0, 270, 90 do cube { on = quat.angles(yaw) * vec3(0, 0, 5), size = { 11, 6, 1 },\n"
    "  rotation = { yaw = yaw }, solid = true } end\n"
    "cylinder { on = { 2, 0, 0 }, height = 6, solid = true }\n"
    "scene { camera = camera.follow { target = { 0, 1, 0 }, recovery = 0 } }\n";

static const SurveyStatus *survey_of(Driver *driver) {
    return &driver_status(driver)->survey;
}

TEST(a_finding_loops_on_a_click_and_clears_while_a_change_cures_it) {
    Driver driver = driver_start(scene);
    driver_post(&driver, REQUEST_SURVEY, "", 2);
    driver_await(&driver, 0, survey_of(&driver)->has_result);
    assert_string_equal(survey_of(&driver)->findings[0].kind, "jolt");
    PaneLayout layout = session_pane_layout(driver.session);
    assert_true(layout.inspection.outside);
    assert_in_range(survey_of(&driver)->square_metres, 60, 110);
    assert_int_equal(layout.panes[0].outside_guide_count, survey_of(&driver)->square_metres);

    session_request(driver.session, &(Request){REQUEST_PLAY_FINDING, .value.integer = 1});
    driver_settle(&driver);
    assert_int_equal(driver_status(&driver)->take_mode, TAKE_REPLAYING);
    driver_set(&driver, "camera.recovery", 0.5);
    driver_await(&driver, 0, survey_of(&driver)->findings[0].cured);
    driver_ask(&driver, REQUEST_RESET_ALL);
    driver_await(&driver, 0, !survey_of(&driver)->findings[0].cured);
    driver_stop(&driver);
}

TEST(suggest_cures_the_findings_that_it_is_given) {
    Driver driver = driver_start(scene);
    driver_post(&driver, REQUEST_SURVEY, "", 2);
    driver_await(&driver, 0, survey_of(&driver)->has_result);
    driver_ask(&driver, REQUEST_KEEP_FINDINGS);
    const Status *status = driver_status(&driver);
    assert_int_equal(status->suggest.kept_takes, status->survey.finding_count);
    assert_false(status->take_saved);
    driver_ask_text(&driver, REQUEST_VARY, "camera.recovery");
    driver_post(&driver, REQUEST_SUGGEST, "", 0);
    driver_await(&driver, 0, survey_of(&driver)->findings[0].cured);
    driver_quit(&driver);
    assert_int_equal(driver_log_count(&driver, "Saved the take"), 0);
    driver_stop(&driver);
}

TEST(a_long_survey_can_be_stopped_or_left_running) {
    Driver driver = driver_start(scene);
    driver_post(&driver, REQUEST_SURVEY, "", 1000);
    driver_post(&driver, REQUEST_SURVEY, "", 0);
    driver_await(&driver, 0, survey_of(&driver)->has_result);
    assert_true(survey_of(&driver)->minutes < 1000);
    driver_post(&driver, REQUEST_SURVEY, "", 1000);
    driver_stop(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finding_loops_on_a_click_and_clears_while_a_change_cures_it),
        cmocka_unit_test(suggest_cures_the_findings_that_it_is_given),
        cmocka_unit_test(a_long_survey_can_be_stopped_or_left_running),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
