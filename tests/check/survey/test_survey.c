// Surveys generated levels: sound ones, and ones with a fault planted at a known place.
#include "base/text.h"
#include "check/survey/survey.h"
#include "support/testing.h"

enum { LEVELS_A_KIND = 8, SOUND_LEVELS = 12 };

static const char *const rigs[] = {"follow", "character", "walk", "lua"};

typedef struct Level {
    const char *source; // Or NULL for level.lua.
    Setting settings[5];
    int setting_count;
    Vec3 site;
} Level;

static Scene *open_level(void *context, const char *state, Error *error) {
    const Level *level = context;
    SceneConfig config = scene_config(VANTAGE_ROOT "/tests/check/survey/level.lua");
    config.source = level->source;
    config.source_size = level->source ? strlen(level->source) : 0;
    config.settings = level->settings;
    config.setting_count = level->setting_count;
    config.state = state;
    return scene_start(&config, NULL, error);
}

static void set(Level *level, const char *name, const char *format, ...) {
    Setting *setting = &level->settings[level->setting_count++];
    text_copy(setting->name, sizeof setting->name, name);
    va_list arguments;
    va_start(arguments, format);
    text_format_list(setting->value, sizeof setting->value, format, arguments);
    va_end(arguments);
}

static Level generate(Random *random, const char *fault, const char *rig) {
    Level level = {0};
    do level.site = vec3_flatten(random_point(random, 11), SURVEY_UP);
    while (vec3_length(level.site) < 6);
    set(&level, "fault", "%s", fault);
    set(&level, "rig", "%s", rig);
    set(&level, "seed", "%d", random_below(random, 100000));
    set(&level, "x", "%.3f", level.site.x);
    set(&level, "z", "%.3f", level.site.z);
    return level;
}

static Survey *run_survey(Level *level, double minutes, int threads) {
    Survey *survey = survey_new((SurveyConfig){{open_level, level, false}, 60 * minutes, 0});
    while (survey_advance(survey, INFINITY, threads)) {
    }
    assert_ok(!survey_report(survey)->failed, &survey_report(survey)->error);
    return survey;
}

static void fail_on(const Level *level, const SurveyFinding *finding) {
    Vec3 at = finding->fault.at;
    for (int i = 0; i < level->setting_count; i++)
        print_error("--set %s=%s ", level->settings[i].name, level->settings[i].value);
    fail_msg("false alarm: %s at %g, %g, %g", fault_name(finding->fault.kind), at.x, at.y, at.z);
}

TEST(a_sound_level_gives_no_finding) {
    Random random = {1};
    for (int i = 0; i < SOUND_LEVELS; i++) {
        Level level = generate(&random, "none", rigs[i % COUNT_OF(rigs)]);
        Survey *survey = run_survey(&level, 3, 2);
        const SurveyReport *report = survey_report(survey);
        if (report->findings) fail_on(&level, report->findings);
        assert_in_range(report->ground.walked_count, 28 * 28 * 2 / 3, 28 * 28 * 11 / 10);
        survey_free(survey);
    }
}

// Only a camera with a target can lose it, and the planted clip is of an eye that sinks to the
// floor.
TEST(it_finds_95_percent_of_planted_faults_once_and_nothing_else) {
    Random random = {2};
    int found = 0;
    for (int i = 0; i < FAULT_KIND_COUNT * LEVELS_A_KIND; i++) {
        FaultKind kind = i / LEVELS_A_KIND;
        int rig = kind == FAULT_HIDDEN ? i % 2 : kind == FAULT_CLIPPED ? 2 + i % 2 : i % 4;
        Level level = generate(&random, fault_name(kind), rigs[rig]);
        Survey *survey = run_survey(&level, 4, 2);
        const SurveyFinding *findings = survey_report(survey)->findings;
        for (int n = 0; n < arrlen(findings); n++) {
            const Fault *fault = &findings[n].fault;
            if (n > 0 || fault->kind != kind || level_distance(fault->at, level.site) > 4)
                fail_on(&level, &findings[n]);
            assert_true(findings[n].take.duration < 25);
            found++;
        }
        survey_free(survey);
    }
    assert_true(found >= 0.95 * FAULT_KIND_COUNT * LEVELS_A_KIND);
}

TEST(the_result_is_the_same_on_any_number_of_threads) {
    Level level = generate(&(Random){3}, "jolt", "follow");
    Survey *one = run_survey(&level, 4, 1), *many = run_survey(&level, 4, 5);
    const SurveyReport *a = survey_report(one), *b = survey_report(many);
    assert_int_equal(a->ground.walked_count, b->ground.walked_count);
    assert_true(a->findings && b->findings);
    char *first = take_format(&a->findings->take, NULL),
         *second = take_format(&b->findings->take, NULL);
    assert_string_equal(first, second);
    free(first);
    free(second);
    survey_free(one);
    survey_free(many);
}

// The kinds that a survey of some Lua finds, as their names run together.
static void assert_finds(const char *source, const char *expected) {
    Level level = {.source = source};
    Survey *survey = run_survey(&level, 2, 2);
    const SurveyFinding *findings = survey_report(survey)->findings;
    char kinds[256] = "";
    for (int i = 0; i < arrlen(findings); i++)
        if (i == 0 || findings[i].fault.kind != findings[i - 1].fault.kind)
            text_append(kinds, sizeof kinds, "%s ", fault_name(findings[i].fault.kind));
    assert_string_equal(kinds, expected);
    survey_free(survey);
}

#define ISLAND "cube { at = { 0, -1, 0 }, size = { 10, 2, 10 }, solid = true }\n"
#define YARD(color)                                                                                \
    "plane { size = 12, solid = true }\n"                                                          \
    "for yaw = 0, 270, 90 do cube { on = quat.angles(yaw) * vec3(0, 0, 5), size = { 11, 6, 1 },\n" \
    "  rotation = { yaw = yaw }, color = '" color "', solid = true } end\n"                        \
    "local hero = character {}\n"
#define FROM_OUTSIDE "scene { camera = camera.fixed { eye = { 0, 9, 16 }, look_at = { 0, 0, 0 } } }"

TEST(leaving_the_ground_is_a_fall_only_for_one_who_walks_and_is_not_brought_back) {
    assert_finds(ISLAND "scene { camera = camera.walk { eye = { 0, 1.7, 0 } } }", "fell ");
    assert_finds(ISLAND "scene { camera = camera.fly { eye = { 0, 1.7, 0 } } }", "");
    assert_finds("plane { size = 10 } scene { camera = camera.walk {} }", "");
    assert_finds(ISLAND "local hero = character {}\n"
                        "scene { camera = camera.follow { target = hero }, update = function()\n"
                        "  if hero.at.y < -10 then hero:teleport { 0, 0, 0 } end end }",
                 "");
}

TEST(a_wall_hides_the_player_unless_it_is_see_through) {
    assert_finds(YARD("gray") FROM_OUTSIDE, "hidden ");
    assert_finds(YARD("#ffffff20") FROM_OUTSIDE, "");
}

TEST(a_boom_may_shorten_at_once_but_not_lengthen_so) {
    const char *pillar = "cylinder { on = { 2, 0, 0 }, height = 6, solid = true }\n";
    for (int recovery = 0; recovery < 2; recovery++) {
        char source[1024];
        text_format(source, sizeof source,
                    "%s%s scene { camera = camera.follow { target = hero, recovery = %d } }",
                    YARD("gray"), pillar, recovery);
        assert_finds(source, recovery ? "" : "jolt ");
    }
}

TEST(an_orbit_that_avoids_walls_is_smooth) {
    assert_finds(YARD("gray") "scene { camera = camera.orbit { target = hero, distance = 6, stages "
                              "= { stage.avoid {} } } }",
                 "");
}

TEST(a_camera_that_comes_to_rest_by_itself_is_not_stuck) {
    assert_finds(
        "local cam = camera.fixed {}\n"
        "scene { camera = cam, update = function() cam.eye = { math.min(time(), 3), 2, 0 } end }",
        "");
}

TEST(a_script_that_freezes_the_body_has_it_stuck) {
    assert_finds(
        YARD("gray") "scene { camera = camera.follow { target = hero }, update = function()\n"
                     "  hero.speed = hero.at.x > 3 and 0 or 5 end }",
        "stuck ");
}

TEST(a_scene_that_keeps_its_place_in_a_local_is_played_from_its_start) {
    assert_finds(ISLAND "local at = vec3(0, 1.7, 0)\n"
                        "scene { camera = camera.controller { step = function(cam, cmd, dt)\n"
                        "  at = at + vec3(cmd.right, 0, -cmd.forward) * 3 * dt; cam.eye = at\n"
                        "end } {} }",
                 "fell ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_level_gives_no_finding),
        cmocka_unit_test(it_finds_95_percent_of_planted_faults_once_and_nothing_else),
        cmocka_unit_test(the_result_is_the_same_on_any_number_of_threads),
        cmocka_unit_test(
            leaving_the_ground_is_a_fall_only_for_one_who_walks_and_is_not_brought_back),
        cmocka_unit_test(a_wall_hides_the_player_unless_it_is_see_through),
        cmocka_unit_test(a_boom_may_shorten_at_once_but_not_lengthen_so),
        cmocka_unit_test(an_orbit_that_avoids_walls_is_smooth),
        cmocka_unit_test(a_camera_that_comes_to_rest_by_itself_is_not_stuck),
        cmocka_unit_test(a_script_that_freezes_the_body_has_it_stuck),
        cmocka_unit_test(a_scene_that_keeps_its_place_in_a_local_is_played_from_its_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
