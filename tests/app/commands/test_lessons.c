// The lessons and their articles as they are shipped. tests/check/test_course.c tries answers.
#include "base/memory.h"
#include "base/text.h"
#include "support/run.h"
#include "support/testing.h"

#include <glob.h>

enum { LESSON_COUNT = 24 };

static glob_t find_lessons(void) {
    glob_t found;
    assert_int_equal(glob(VANTAGE_ROOT "/scenes/lessons/*", 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, LESSON_COUNT);
    return found;
}

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++) count++;
    return count;
}

static int lines_of_code(const char *text) {
    int count = 0;
    while ((text = strchr(text, '\n'))) {
        text += 1 + strspn(text + 1, " ");
        count += !strchr("\n-]", *text);
    }
    return count;
}

TEST(each_lesson_is_short_and_has_every_part) {
    Scratch *scratch = scratch_create();
    glob_t lessons = find_lessons();
    for (int i = 0; i < LESSON_COUNT; i++) {
        const char *text = scratch_read(scratch, lessons.gl_pathv[i]);
        char number[32];
        text_format(number, sizeof number, "/%02d_", i + 1);
        assert_contains(lessons.gl_pathv[i], number);
        text_format(number, sizeof number, "note [[\n# %d. ", i + 1);
        const char *parts[] = {
            number, "\nTry: ", "\nExercise: ", "-- Exercise: ", "tune(", "\nsubmit { "};
        for (int j = 0; j < COUNT_OF(parts); j++) assert_contains(text, parts[j]);
        assert_in_range(lines_of_code(strstr(text, "\n]]\n")), 25, 60);

        // The student meets the mathematics and the exercise first, and can stop there.
        const char *staging = strstr(text, "\n-- The rest sets up the picture");
        assert_non_null(staging);
        assert_null(strstr(staging, "-- Exercise"));
    }
    globfree(&lessons);
    scratch_destroy(scratch);
}

static int count_words(const char *text) {
    int count = 0;
    for (; *(text += strspn(text, " \n")); text += strcspn(text, " \n")) count++;
    return count;
}

TEST(each_lesson_has_an_article_with_every_part) {
    Scratch *scratch = scratch_create();
    glob_t lessons = find_lessons();
    for (int i = 0; i < LESSON_COUNT; i++) {
        const char *name = text_after_last(lessons.gl_pathv[i], '/');
        char path[PATH_CAPACITY];
        text_format(path, sizeof path, VANTAGE_ROOT "/docs/course/%.*s.md", (int)strcspn(name, "."),
                    name);
        const char *text = scratch_read(scratch, path);
        const char *parts[] = {"$$", "\n## Try it\n", "\n## Exercise\n", "<summary>Hint 2<",
                               "\n## Next\n"};
        for (int j = 0; j < COUNT_OF(parts); j++) assert_contains(text, parts[j]);
        assert_in_range(count_words(text), 400, 800);
    }
    globfree(&lessons);
    scratch_destroy(scratch);
}

TEST(each_exercise_fails_as_shipped_and_says_what_it_saw) {
    Scratch *scratch = scratch_create();
    const char *folder = VANTAGE_ROOT "/scenes/lessons";
    ProgramRun run = run_vantage(scratch, "check", "--timeout", "200", folder);
    assert_int_equal(run.status, 1);
    assert_int_equal(count_of(run.out, "0/1  FAIL"), LESSON_COUNT);
    assert_int_equal(count_of(run.out, ", wanted "), LESSON_COUNT);
    scratch_destroy(scratch);
}

// The first right answer to a lesson, with the line of definitions before it if there is one.
static void write_solved(Scratch *scratch, const char *path, int number) {
    char heading[16], solved[16384];
    text_format(heading, sizeof heading, "\n%d\n", number);
    const char *answers = scratch_read(scratch, VANTAGE_ROOT "/tests/check/lessons/answers.txt");
    const char *line = strstr(answers, heading) + strlen(heading);
    const char *text = scratch_read(scratch, path), *staging = strstr(text, "\n-- The rest sets");
    text_format(solved, sizeof solved, "%.*s", (int)(staging - text), text);
    for (bool more = true; more; line = strchr(line, '\n') + 1) {
        text_append(solved, sizeof solved, "%.*s", (int)strcspn(line, "\n"), line + 1);
        more = *line == '=';
    }
    text_append(solved, sizeof solved, "%s", staging);
    scratch_write(scratch, text_after_last(path, '/'), solved);
}

TEST(each_lesson_passes_every_check_once_it_is_solved) {
    Scratch *scratch = scratch_create();
    glob_t lessons = find_lessons();
    for (int i = 0; i < LESSON_COUNT; i++) write_solved(scratch, lessons.gl_pathv[i], i + 1);
    ProgramRun run = run_vantage(scratch, "check", "--timeout", "200", ".");
    if (run.status != 0) fail_msg("%s%s", strstr(run.out, "FAIL"), run.err);
    assert_int_equal(count_of(run.out, "1/1  ok"), LESSON_COUNT);
    globfree(&lessons);
    scratch_destroy(scratch);
}

TEST(agree_takes_numbers_points_and_lists_and_no_other_answer) {
    Scratch *scratch = scratch_create();
    scratch_write(
        scratch, "s.lua",
        "scene {}\n"
        "local agree = require 'agree'\n"
        "print(agree(1.0005, 1))\n"
        "print(agree(1.2, 1, 0.1))\n"
        "print(agree({ 1, vec3(0, 1, 0) }, { 1, vec3(0, 2, 0) }))\n"
        "print(agree(nil, 1))\n"
        "print(agree(3.79712, 3.79734, 1e-4))\n"
        "print(agree(2e-6, 0, 1e-6))\n"
        "print(agree('2', 2))\n"
        "print((agree(0 / 0, 1)), (agree({ 1 }, { 1, 2 })), (agree({ 0, 1, 0 }, vec3(0, 1, 0))))");
    assert_string_equal(run_vantage(scratch, "trace", "s.lua", "--time", "0").err,
                        "true\t1\n"
                        "false\tgot 1.2, wanted 1\n"
                        "false\tgot 1 and (0, 1, 0), wanted 1 and (0, 2, 0)\n"
                        "false\tgot nil, wanted 1\n"
                        "false\tgot 3.7971, wanted 3.7973\n"
                        "false\tgot 2e-06, wanted 0\n"
                        "false\tgot \"2\", wanted 2\n"
                        "false\tfalse\ttrue\n");
    scratch_destroy(scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_lesson_is_short_and_has_every_part),
        cmocka_unit_test(each_exercise_fails_as_shipped_and_says_what_it_saw),
        cmocka_unit_test(each_lesson_has_an_article_with_every_part),
        cmocka_unit_test(each_lesson_passes_every_check_once_it_is_solved),
        cmocka_unit_test(agree_takes_numbers_points_and_lists_and_no_other_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
