#include "support/run.h"
#include "support/testing.h"

#include <unistd.h>

#define NINTH "09_held_keys_and_dt.lua"

TEST(it_copies_the_course_with_editor_completion) {
    Scratch *scratch = scratch_create();
    ProgramRun run = run_vantage(scratch, "learn", "--copy-only");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "Copied 24 lessons to vantage-lessons.");
    assert_contains(run.out, "Open vantage-lessons/01_references.lua");
    assert_string_equal(scratch_read(scratch, "vantage-lessons/" NINTH),
                        scratch_read(scratch, VANTAGE_ROOT "/scenes/lessons/" NINTH));
    assert_contains(scratch_read(scratch, "vantage-lessons/.luarc.json"), ".vantage");
    assert_contains(scratch_read(scratch, "vantage-lessons/.vantage/props.lua"), "props.village");
    assert_int_equal(run_vantage(scratch, "trace", "vantage-lessons/" NINTH).status, 0);
    scratch_destroy(scratch);
}

TEST(it_keeps_the_students_work_and_goes_back_to_it) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "mine/" NINTH, "-- My answer.");
    scratch_write(scratch, "mine/.luarc.json", "{}");
    ProgramRun run = run_vantage(scratch, "learn", "--copy-only", "--folder", "mine");
    assert_string_equal(run.err, "");
    assert_contains(run.out, "Copied 23 lessons");
    assert_contains(run.out, "Open mine/" NINTH);
    assert_string_equal(scratch_read(scratch, "mine/" NINTH), "-- My answer.");
    assert_string_equal(scratch_read(scratch, "mine/.luarc.json"), "{}");

    assert_int_equal(unlink(scratch_path(scratch, "mine/" NINTH)), 0);
    run = run_vantage(scratch, "learn", "03", "--copy-only", "--folder", "mine");
    assert_contains(run.out, "Copied 1 lesson to mine.\nOpen mine/03_look_at.lua");
    scratch_destroy(scratch);
}

TEST(inside_a_copy_it_makes_no_second_one) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, NINTH, "-- My answer.");
    assert_contains(run_vantage(scratch, "learn", "16", "--copy-only").out, "Open 16_blends");
    assert_int_not_equal(access(scratch_path(scratch, "vantage-lessons"), F_OK), 0);
    scratch_destroy(scratch);
}

TEST(the_first_edition_is_left_alone_and_the_new_one_goes_beside_it) {
    Scratch *scratch = scratch_create();
    const char *old = scratch_read(scratch, VANTAGE_ROOT "/tests/check/lessons/first_edition.txt");
    scratch_write(scratch, "vantage-lessons/04_frustum.lua", old);
    ProgramRun run = run_vantage(scratch, "learn", "--copy-only");
    assert_contains(run.out, "vantage-lessons holds the first edition");
    assert_contains(run.out, "Copied 24 lessons to vantage-lessons-2.");
    run = run_vantage(scratch, "learn", "9", "--copy-only", "--folder", "vantage-lessons/");
    assert_contains(run.out, "vantage-lessons-2/" NINTH);
    assert_null(strstr(run.out, "Copied"));
    assert_string_equal(scratch_read(scratch, "vantage-lessons/04_frustum.lua"), old);
    assert_int_not_equal(access(scratch_path(scratch, "vantage-lessons/" NINTH), F_OK), 0);
    scratch_destroy(scratch);
}

TEST(a_wrong_number_or_folder_is_refused_and_nothing_is_written) {
    Scratch *scratch = scratch_create();
    const char *numbers[] = {"0", "25", "nine", "1.5", "", "99999999999999999999"};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        ProgramRun run = run_vantage(scratch, "learn", numbers[i]);
        assert_int_equal(run.status, 2);
        assert_contains(run.err, "they go from 1 to 24");
    }
    assert_int_not_equal(access(scratch_path(scratch, "vantage-lessons"), F_OK), 0);

    scratch_write(scratch, "vantage-lessons", "a file");
    ProgramRun run = run_vantage(scratch, "learn");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "vantage-lessons");
    assert_string_equal(scratch_read(scratch, "vantage-lessons"), "a file");
    scratch_destroy(scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_copies_the_course_with_editor_completion),
        cmocka_unit_test(it_keeps_the_students_work_and_goes_back_to_it),
        cmocka_unit_test(inside_a_copy_it_makes_no_second_one),
        cmocka_unit_test(the_first_edition_is_left_alone_and_the_new_one_goes_beside_it),
        cmocka_unit_test(a_wrong_number_or_folder_is_refused_and_nothing_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
