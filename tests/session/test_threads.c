// A survey and a search, whose threads each load a scene that shares one model and one module.
// These are short, so that they can run under ThreadSanitizer.
#include "check/survey/survey.h"
#include "script/scene_models.h"
#include "session/driver.h"

static Driver prepare_island(void) {
    Driver driver = driver_prepare("model { 'island.obj', solid = true }\n"
                                   "scene { camera = require 'rig' }\n");
    scratch_write(driver.scratch, "island.obj",
                  "v -3 0 -3\nv -3 0 3\nv 3 0 3\nv 3 0 -3\nf 1 2 3 4\n");
    scratch_write(driver.scratch, "rig.lua",
                  "return camera.follow { target = character {}, lag = 0.9 }");
    return driver;
}

static Scene *open_sharing(void *first, const char *state, Error *error) {
    SceneConfig config = scene_config_sharing(scene_config(scene_path(first)), first);
    config.state = state;
    return scene_start(&config, NULL, error);
}

TEST(a_survey_on_four_threads_finds_the_islands_edge) {
    Driver driver = prepare_island();
    SceneConfig config = scene_config(scratch_path(driver.scratch, "scene.lua"));
    Error error;
    Scene *first = scene_start(&config, NULL, &error);
    assert_ok(first != NULL, &error);

    Survey *survey = survey_new((SurveyConfig){{open_sharing, first, false}, .seconds = 100});
    assert_false(survey_advance(survey, INFINITY, 4));
    const SurveyReport *report = survey_report(survey);
    assert_ok(!report->failed, &report->error);
    assert_non_null(report->findings);
    Fault fall = report->findings[0].fault;
    assert_int_equal(fall.kind, FAULT_FELL);
    assert_near(fmax(fabs(fall.at.x), fabs(fall.at.z)), 3, 0.5);
    survey_free(survey);
    scene_free(first);
    driver_stop(&driver);
}

TEST(a_search_on_every_core_shortens_a_long_lag) {
    Driver driver = prepare_island();
    const char *take = "vantage-take 1\n0 down w\n0.4 up w\n2 end\n";
    driver_open(&driver,
                (SessionConfig){.take_path = scratch_write(driver.scratch, "a.take", take)});
    driver_ask_text(&driver, REQUEST_VARY, "camera.lag");
    driver_post(&driver, REQUEST_SUGGEST, "", 0);
    driver_await(&driver, 0, driver_status(&driver)->suggest.has_result);
    driver_settle(&driver);
    const Status *status = driver_status(&driver);
    assert_true(status->score.worst_lag < status->ghost_score.worst_lag);
    driver_stop(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_survey_on_four_threads_finds_the_islands_edge),
        cmocka_unit_test(a_search_on_every_core_shortens_a_long_lag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
