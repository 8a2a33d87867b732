// --help, --version, and the exit statuses of command lines that go wrong.
#include "base/memory.h"
#include "base/text.h"
#include "support/run.h"
#include "support/testing.h"

static const char *const commands[] = {"shot",  "trace", "export", "set",  "tune",
                                       "check", "bench", "new",    "learn"};

TEST(the_version_is_one_line) {
    Scratch *scratch = scratch_create();
    ProgramRun run = run_vantage(scratch, "--version");
    assert_int_equal(run.status, 0);
    assert_true(text_starts_with(run.out, "vantage "));
    const char *number = run.out + strlen("vantage ");
    assert_string_equal(number + strspn(number, "0123456789."), "\n");
    scratch_destroy(scratch);
}

static void assert_manual_has_every_flag(const char *manual, const char *help) {
    for (const char *flag = help; (flag = strstr(flag + 1, " --"));) {
        char name[64];
        text_format(name, sizeof name, "%.*s", (int)strspn(flag + 1, "-abcdefghijklmnopqrstuvwxyz"),
                    flag + 1);
        assert_contains(manual, name);
    }
}

TEST(every_command_has_help_and_the_manual_has_every_flag) {
    Scratch *scratch = scratch_create();
    const char *manual = scratch_read(scratch, VANTAGE_ROOT "/docs/command-line.md");
    ProgramRun overview = run_vantage(scratch, "-h");
    assert_int_equal(overview.status, 0);
    assert_manual_has_every_flag(manual, overview.out);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        char usage[64];
        text_format(usage, sizeof usage, "\n  %s ", commands[i]);
        assert_contains(overview.out, usage);

        ProgramRun run = run_vantage(scratch, commands[i], "--help");
        assert_int_equal(run.status, 0);
        assert_string_equal(run.err, "");
        text_format(usage, sizeof usage, "Usage: vantage %s ", commands[i]);
        assert_true(text_starts_with(run.out, usage));
        assert_manual_has_every_flag(manual, run.out);
    }
    scratch_destroy(scratch);
}

TEST(wrong_usage_exits_2_and_says_what_was_wanted) {
    static const struct {
        const char *words[4], *message;
    } cases[] = {
        {{"trace"}, "expected SCENE"},
        {{"trase", "s.lua"}, "did you mean 'trace'?"},
        {{"s.lua", "t.lua"}, "unexpected 't.lua'"},
        {{"shot", "s.lua"}, "expected -o FILE"},
        {{"trace", "s.lua", "--tiem", "1"}, "did you mean '--time'?"},
        {{"trace", "s.lua", "--time"}, "--time needs a value"},
        {{"trace", "s.lua", "--time", "-1"}, "from 0 to 86400, got '-1'"},
        {{"trace", "s.lua", "--rate", "nan"}, "got 'nan'"},
        {{"trace", "s.lua", "--set", "speed"}, "NAME=VALUE"},
        {{"s.lua", "--size", "0x0"}, "such as 1280x720"},
        {{"s.lua", "--samples", "2.5"}, "a whole number"},
        {{"s.lua", "--time", "1"}, "does not apply here"},
    };
    Scratch *scratch = scratch_create();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *const *words = cases[i].words;
        ProgramRun run = run_vantage(scratch, words[0], words[1], words[2], words[3]);
        assert_int_equal(run.status, 2);
        assert_string_equal(run.out, "");
        assert_contains(run.err, cases[i].message);
        assert_contains(run.err, "--help");
    }
    scratch_destroy(scratch);
}

TEST(with_no_display_the_viewer_says_so_and_points_to_shot) {
    skip_on_windows("there is always a display");
    Scratch *scratch = scratch_create();
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    setenv("XDG_RUNTIME_DIR", scratch_path(scratch, ""), true); // Where Wayland would look.
    ProgramRun run = run_vantage(scratch, "builtin:walk.lua");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "there is no display");
    assert_contains(run.err, "vantage shot");
    scratch_destroy(scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_version_is_one_line),
        cmocka_unit_test(every_command_has_help_and_the_manual_has_every_flag),
        cmocka_unit_test(wrong_usage_exits_2_and_says_what_was_wanted),
        cmocka_unit_test(with_no_display_the_viewer_says_so_and_points_to_shot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
