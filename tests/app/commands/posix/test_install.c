#include "support/run.h"
#include "support/testing.h"

static int install(void **state) {
    Scratch *scratch = *state = scratch_create();
    return run_program(scratch, (const char *const[]){"cmake", "--install", VANTAGE_BUILD,
                                                      "--prefix", scratch_path(scratch, ""), NULL})
        .status;
}

static int uninstall(void **state) {
    scratch_destroy(*state);
    return 0;
}

static const char *output_of(Scratch *scratch, const char *script) {
    ProgramRun run = run_program(scratch, (const char *const[]){"bash", "-c", script, NULL});
    if (run.status != 0) fail_msg("%s: %s", script, run.err);
    return run.out;
}

TEST(the_program_has_its_scenes_and_library_built_in) {
    scratch_write(*state, "s.lua", "require 'noise' scene {}");
    assert_contains(output_of(*state, "bin/vantage check s.lua builtin:walk.lua"), "2 of 2 pass.");
}

TEST(the_man_page_has_each_command_and_flag) {
    const char *page = output_of(*state, "gzip -dc share/man/man1/vantage.1.gz");
    assert_contains(page, ".SS \"\\fBvantage trace\\fR \\fISCENE\\fR\"");
    assert_contains(page, "\\fB\\-\\-no\\-ui\\fR\nShow no panel");
}

#define COMPLETE(words, last)                                                                      \
    "source share/bash-completion/completions/vantage; COMP_WORDS=(vantage " words ");"            \
    "COMP_CWORD=" #last "; _vantage vantage \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\";"          \
    "printf '%s,' \"${COMPREPLY[@]}\""

TEST(bash_completes_commands_flags_and_scenes) {
    scratch_write(*state, "my walk.lua", "");
    scratch_write(*state, "my walk.take", "");
    assert_string_equal(output_of(*state, COMPLETE("tr", 1)), "trace,");
    assert_string_equal(output_of(*state, COMPLETE("check --j", 2)), "--json,--junit,");
    assert_string_equal(output_of(*state, COMPLETE("trace my", 2)), "my walk.lua,");
    assert_contains(output_of(*state, COMPLETE("trace --take my", 3)), "my walk.take,");
    assert_string_equal(output_of(*state, COMPLETE("trace --rate my", 3)), ",");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_program_has_its_scenes_and_library_built_in),
        cmocka_unit_test(the_man_page_has_each_command_and_flag),
        cmocka_unit_test(bash_completes_commands_flags_and_scenes),
    };
    return cmocka_run_group_tests(tests, install, uninstall);
}
