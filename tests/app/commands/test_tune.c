#include "base/text.h"
#include "support/run.h"
#include "support/testing.h"

#include <stdlib.h>

// The target walks at 4 m/s for a second, and then rests.
static const char walk[] = "vantage-take 1\n0.5 down w\n1.5 up w\n8 end\n";

static Scratch *prepare_scene(const char *scene) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "s.lua", scene);
    scratch_write(scratch, "w.take", walk);
    return scratch;
}

#define prepare(options, rest)                                                                     \
    prepare_scene("scene { camera = camera.follow { speed = 4, smoothing = 0, " options            \
                  " } }\n" rest)

// A wall hides the target until it is lower than the line of sight, which is 1 m up. Its `tune` is
// not reached until the take plays.
static const char walled[] =
    "local aim = stage.aim { target = { 0, 1, 0 } }\n"
    "scene { camera = camera.fixed { eye = { 0, 1, 8 }, fov = 61.234, stages = { aim } },\n"
    "  draw = function()\n"
    "    local height = time() > 0 and tune(\"it's high\", 3) or 3\n"
    "    cube { on = { 0, 0, 1 }, size = { 4, height, 0.2 }, solid = true }\n"
    "  end }\n";

#define TUNE(scratch, ...) run_vantage(scratch, "tune", "s.lua", "--take", "w.take", __VA_ARGS__)

static double figure(ProgramRun run, const char *object, const char *key) {
    assert_string_equal(run.err, "");
    char quoted[128];
    text_format(quoted, sizeof quoted, "\"%s\":", key);
    assert_contains(strstr(run.out, object), quoted);
    return strtod(strstr(strstr(run.out, object), quoted) + strlen(quoted), NULL);
}

TEST(with_nothing_to_vary_it_only_scores) {
    Scratch *scratch = prepare("lag = 0.1", "");
    ProgramRun run = TUNE(scratch, "--json");
    double steady_lag = 4 * 0.1 / log(2);
    assert_true(fabs(figure(run, "before", "worst_lag") - steady_lag) < 0.05);
    assert_true(figure(run, "before", "jolt") == figure(run, "after", "jolt"));
    assert_contains(run.out, "{}");
    scratch_destroy(scratch);
}

TEST(neither_a_rigid_nor_a_sluggish_camera_wins_unless_the_weights_say_so) {
    Scratch *scratch = prepare("lag = 0.9", "");
    ProgramRun run = TUNE(scratch, "--vary", "camera.lag=0..1", "--json");
    double lag = figure(run, "values", "camera.lag");
    assert_true(lag > 0 && lag < 0.3 && lag == round(lag * 100) / 100);
    assert_string_equal(TUNE(scratch, "--vary", "camera.lag=0..1", "--json").out, run.out);
    run = TUNE(scratch, "--vary", "camera.lag=0..1", "--weight", "jolt=0", "--json");
    assert_true(figure(run, "values", "camera.lag") < 0.02);
    scratch_destroy(scratch);
}

TEST(a_value_goes_only_as_far_as_it_helps) {
    Scratch *scratch = prepare_scene(walled);
    const char *before = scratch_read(scratch, "s.lua");
    ProgramRun run =
        TUNE(scratch, "--vary", "it's high=0.1..3.3", "--vary", "camera.fov=40..90", "--json");
    assert_true(figure(run, "before", "target_hidden") > 1);
    assert_true(figure(run, "after", "target_hidden") == 0);
    double height = figure(run, "values", "it's high");
    assert_true(height > 0.8 && height <= 1);
    assert_true(figure(run, "values", "camera.fov") == 61.234);
    assert_string_equal(scratch_read(scratch, "s.lua"), before);
#ifndef _WIN32
    assert_contains(TUNE(scratch, "--vary", "it's high=0.5..0.5").out,
                    "vantage set s.lua 'it'\\''s high=0.5'\n");
#endif
    scratch_destroy(scratch);
}

TEST(the_score_after_is_that_of_the_values_even_if_draw_has_a_say) {
    // With the file's lag there is no wall, so `draw` seems needless.
    Scratch *scratch = prepare_scene(
        "local lag = tune('lag', 0.9)\n"
        "scene { camera = camera.follow { lag = lag, pitch = 0, distance = 8 }, draw = function()\n"
        "  if lag < 0.5 and time() > 2 then\n"
        "    cube { at = { 0, 0, -2 }, size = { 9, 9, 0.1 }, solid = true }\n"
        "  end\n"
        "end }\n");
    ProgramRun run = TUNE(scratch, "--vary", "lag=0..1", "--json");
    assert_true(figure(run, "values", "lag") == 0.5);
    ProgramRun again = TUNE(scratch, "--set", "lag=0.5", "--json");
    assert_true(figure(run, "after", "jolt") == figure(again, "before", "jolt"));
    scratch_destroy(scratch);
}

TEST(a_range_with_nothing_better_changes_nothing) {
    Scratch *scratch = prepare("lag = 0.08", "");
    ProgramRun run = TUNE(scratch, "--vary", "camera.lag=1..2", "--json");
    assert_true(figure(run, "values", "camera.lag") == 0.08);
    assert_true(figure(run, "before", "worst_lag") == figure(run, "after", "worst_lag"));
    scratch_destroy(scratch);
}

TEST(values_that_break_the_scene_are_passed_over) {
    Scratch *scratch = prepare("lag = tune('lag', 0.9)", "assert(tune('lag', 0.9) >= 0.4)");
    assert_true(figure(TUNE(scratch, "--vary", "lag=0..1", "--json"), "values", "lag") == 0.4);
    scratch_destroy(scratch);
}

TEST(several_takes_add_their_hidden_time) {
    Scratch *scratch = prepare_scene(walled);
    scratch_write(scratch, "found/a.take", "vantage-take 1\n2 end\n");
    scratch_write(scratch, "found/b.take", "vantage-take 1\n3 end\n");
    ProgramRun run = run_vantage(scratch, "tune", "s.lua", "--take", "found", "--take",
                                 "found/a.take", "--json");
    assert_true(fabs(figure(run, "before", "target_hidden") - 7) < 1e-6);
    scratch_destroy(scratch);
}

TEST(bad_names_and_ranges_are_explained) {
    static const struct {
        const char *flag, *value, *message;
        int status;
    } cases[] = {
        {"--vary", "camera.lagg=0..1", "did you mean 'camera.lag'?", 1},
        {"--vary", "camera.lag=1..0", "lower end", 2},
        {"--vary", "camera.lag=1", "NAME=MIN..MAX", 2},
        {"--vary", "camera.lag=0..nan", "NAME=MIN..MAX", 2},
        {"--vary", "camera.fov=10..200", "'fov' wants a number from", 1},
        {"--vary", "camera.offset=0..1", "such as camera.offset.y", 1},
        {"--vary", "camera.mouse", "only numbers and switches", 1},
        {"--weight", "jlot=2", "did you mean 'jolt'?", 2},
        {"--weight", "jolt=-1", "from 0 to", 2},
        {"--take", "none.take", "none.take", 1},
    };
    Scratch *scratch = prepare("lag = 0.1", "");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        ProgramRun run = TUNE(scratch, cases[i].flag, cases[i].value);
        assert_contains(run.err, cases[i].message);
        assert_int_equal(run.status, cases[i].status);
        assert_string_equal(run.out, "");
    }
    scratch_destroy(scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_nothing_to_vary_it_only_scores),
        cmocka_unit_test(neither_a_rigid_nor_a_sluggish_camera_wins_unless_the_weights_say_so),
        cmocka_unit_test(a_value_goes_only_as_far_as_it_helps),
        cmocka_unit_test(the_score_after_is_that_of_the_values_even_if_draw_has_a_say),
        cmocka_unit_test(a_range_with_nothing_better_changes_nothing),
        cmocka_unit_test(values_that_break_the_scene_are_passed_over),
        cmocka_unit_test(several_takes_add_their_hidden_time),
        cmocka_unit_test(bad_names_and_ranges_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
