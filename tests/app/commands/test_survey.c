#include "support/run.h"
#include "support/testing.h"

#include <stdlib.h>

// A floor of 6 by 6 metres, with no walls.
static const char floor_model[] = "v -3 0 -3\nv -3 0 3\nv 3 0 3\nv 3 0 -3\nf 1 2 3 4\n";

#define SURVEY(scratch, scene, ...)                                                                \
    run_vantage(scratch, "survey", scene, "--minutes", "1", "-o", "out", __VA_ARGS__)

// How far the last line of a trace is from the origin, along x or z.
static double final_reach(const char *trace) {
    const char *line = trace + strlen(trace) - 1;
    while (line[-1] != '\n') line--;
    double columns[4];
    char *end = (char *)line - 1;
    for (int i = 0; i < 4; i++) columns[i] = strtod(end + 1, &end);
    return fmax(fabs(columns[1]), fabs(columns[3]));
}

TEST(a_findings_take_shows_it_again) {
    Scratch *scratch = scratch_create();
    scratch_write(
        scratch, "s.lua",
        "plane { size = 6, solid = true }\nscene { camera = camera.walk { eye = { 0, 1.7, 0 } } }");
    ProgramRun run = SURVEY(scratch, "s.lua", "--json");
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "[{\"kind\": \"fell\", \"at\": [");
    assert_contains(run.out, "out/fell-1.take\"");
    assert_contains(run.err, "m² of ground");
    assert_string_equal(SURVEY(scratch, "s.lua", "--json", "--jobs", "1").out, run.out);
    assert_true(
        final_reach(run_vantage(scratch, "trace", "s.lua", "--take", "out/fell-1.take").out) > 3);
    scratch_destroy(scratch);
}

TEST(a_bare_model_is_walked_and_its_takes_carry_the_camera) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "floor.obj", floor_model);
    assert_contains(SURVEY(scratch, "floor.obj", "--set", "camera.lag=0.1").out, "out/fell-1.take");
    ProgramRun run = run_vantage(scratch, "tune", "floor.obj", "--take", "out/fell-1.take",
                                 "--vary", "camera.lag=0..1");
    assert_int_equal(run.status, 0);
    scratch_destroy(scratch);
}

TEST(a_character_that_starts_over_nothing_only_falls) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "s.lua",
                  "local hero = character { at = { -0.01, 0, 0 } }\n"
                  "scene { camera = camera.follow { target = hero, lag = { 0.1, 0.5, 0.1 } } }");
    ProgramRun run = SURVEY(scratch, "s.lua", "--seed", "1");
    assert_contains(run.out, "fell    at 0.0, 0.0, 0.0");
    assert_contains(run.out, "1 finding in");
    scratch_destroy(scratch);
}

TEST(it_says_when_nothing_walks_and_so_nothing_can_fall) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "floor.obj", floor_model);
    run_vantage(scratch, "new", "orbit", "--model", "floor.obj");
    assert_contains(SURVEY(scratch, "orbit", NULL).out, "Nothing walks");
    assert_null(strstr(SURVEY(scratch, "floor.obj", NULL).out, "Nothing walks"));
    scratch_destroy(scratch);
}

TEST(it_replaces_only_its_own_takes) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "floor.obj", floor_model);
    const char *own = "vantage-take 1\n1 end\n";
    SURVEY(scratch, "floor.obj", "--json");
    scratch_write(scratch, "out/fell-1.take", own);
    assert_contains(SURVEY(scratch, "floor.obj", "--json").out, "out/fell-2.take");
    assert_string_equal(scratch_read(scratch, "out/fell-1.take"), own);
    scratch_destroy(scratch);
}

TEST(a_sound_scene_gives_an_empty_list_and_a_broken_one_its_error) {
    Scratch *scratch = scratch_create();
    ProgramRun run = SURVEY(scratch, "builtin:walk.lua", "--json");
    assert_int_equal(run.status, 0);
    assert_string_equal(run.out, "[]\n");
    scratch_write(scratch, "s.lua",
                  "scene {\n  update = function() assert(time() < 8, 'too late') end }");
    run = SURVEY(scratch, "s.lua", "--json");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "s.lua:2: too late");
    scratch_destroy(scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_findings_take_shows_it_again),
        cmocka_unit_test(a_bare_model_is_walked_and_its_takes_carry_the_camera),
        cmocka_unit_test(a_character_that_starts_over_nothing_only_falls),
        cmocka_unit_test(it_says_when_nothing_walks_and_so_nothing_can_fall),
        cmocka_unit_test(it_replaces_only_its_own_takes),
        cmocka_unit_test(a_sound_scene_gives_an_empty_list_and_a_broken_one_its_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
