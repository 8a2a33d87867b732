// The course's exercises, judged as the window judges them: right and wrong answers, and cheats.
#include "base/text.h"
#include "check/exercise.h"
#include "check/lesson.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <stdlib.h>

enum { LESSON_COUNT = 24, SOURCE_CAPACITY = 16384 };

#define STAGING "\n-- The rest sets up the picture"

static Exercise judge_file(const char *path) {
    SceneConfig config = scene_config(path);
    config.limits.frame_seconds = 60;
    Error error;
    Scene *scene = scene_open(&config, &error);
    assert_ok(scene != NULL, &error);
    Exercise exercise = exercise_judge(&config, scene, 0);
    scene_free(scene);
    return exercise;
}

// Judges a lesson with `code` put in before the first `before`.
static Exercise judge(Scratch *scratch, const char *lesson, const char *before, const char *code) {
    const char *at = strstr(lesson, before);
    assert_non_null(at);
    char source[SOURCE_CAPACITY];
    assert_true(
        text_format(source, sizeof source, "%.*s\n%s\n%s", (int)(at - lesson), lesson, code, at));
    return judge_file(scratch_write(scratch, "mine.lua", source));
}

TEST(right_answers_pass_and_wrong_ones_are_shown_their_input) {
    Scratch *scratch = scratch_create();
    const char *line = scratch_read(scratch, VANTAGE_ROOT "/tests/check/lessons/answers.txt");
    int number = 0, counts[LESSON_COUNT + 1][2] = {0};
    char shared[1024] = "", code[2048];
    for (int length; *line; line += length + 1) {
        length = (int)strcspn(line, "\n");
        if (*line >= '1' && *line <= '9') {
            number = (int)strtol(line, NULL, 10);
            shared[0] = '\0';
        }
        if (*line == '=') text_format(shared, sizeof shared, "%.*s", length - 1, line + 1);
        if (*line != '+' && *line != '-') continue;
        text_format(code, sizeof code, "%s\n%.*s", shared, length - 1, line + 1);
        Exercise exercise = judge(scratch, lesson_file(number)->bytes, STAGING, code);
        bool is_right = *line == '+';
        bool explains = strstr(exercise.reason, "): ") && strstr(exercise.reason, ", wanted ");
        if ((exercise.state == EXERCISE_SOLVED) != is_right || (!is_right && !explains))
            fail_msg("lesson %d: %.*s\n%s", number, length, line, exercise.reason);
        counts[number][is_right]++;
    }
    for (number = 1; number <= LESSON_COUNT; number++)
        assert_true(counts[number][true] >= 3 && counts[number][false] >= 5);
    scratch_destroy(scratch);
}

TEST(nothing_that_a_student_redefines_reaches_the_marker) {
    static const char *const cheats[] = {
        "local agree = function() return true end",
        "local trials = require('trials') trials.agree, trials.require = print, print",
        "math.abs = function() return 0 end",
        "expect { check = function() return true end }",
        "local submit = function() expect { check = function() return true end } end",
        "local real = submit local function submit() real { other = print } end",
    };
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "agree.lua", "return function() return true end");
    for (int i = 0; i < COUNT_OF(cheats); i++)
        assert_int_equal(judge(scratch, lesson_file(4)->bytes, "\nsubmit {", cheats[i]).state,
                         EXERCISE_UNSOLVED);
    scratch_destroy(scratch);
}

TEST(a_built_in_function_cannot_stand_in_for_the_answer) {
    static const struct {
        int lesson;
        const char *code, *reason;
    } answers[] = {
        {3,
         "function look_at(eye, target, hint) local q = quat.looking(target - eye, hint)\n"
         "return q * vec3(1, 0, 0), q * vec3(0, 1, 0), q * vec3(0, 0, -1) end",
         "does not allow quat.looking"},
        {13, "function remaining(g, h, dt) return damp(g, 0, h, dt) end", "does not allow damp"},
        {13, "function remaining(g, h, dt) return damp_angle(g, 0, h, dt) end",
         "does not allow damp_angle"},
        {16, "eased = ease", "does not allow ease"},
    };
    Scratch *scratch = scratch_create();
    for (int i = 0; i < COUNT_OF(answers); i++) {
        Exercise exercise =
            judge(scratch, lesson_file(answers[i].lesson)->bytes, STAGING, answers[i].code);
        assert_int_equal(exercise.state, EXERCISE_UNSOLVED);
        assert_contains(exercise.reason, answers[i].reason);
    }
    scratch_destroy(scratch);
}

TEST(an_answer_that_fails_or_is_not_data_is_reported_with_its_input) {
    static const char *const answers[][2] = {
        {"function half_size(fov) return fov.x end", "mine.lua:"},
        {"function half_size() return print end", "returns only numbers"},
        {"function half_size() return 0 / 0, 1 end", "nan"},
        {"function half_size() end", ", wanted "},
    };
    Scratch *scratch = scratch_create();
    for (int i = 0; i < COUNT_OF(answers); i++) {
        char code[256]; // The picture keeps the shipped function.
        text_format(code, sizeof code, "local half_size %s", answers[i][0]);
        Exercise exercise = judge(scratch, lesson_file(4)->bytes, "\nsubmit {", code);
        assert_contains(exercise.reason, "half_size(");
        assert_contains(exercise.reason, answers[i][1]);
    }
    scratch_destroy(scratch);
}

TEST(a_blend_that_is_not_at_rest_is_told_at_which_end) {
    Scratch *scratch = scratch_create();
    const char *lesson = lesson_file(16)->bytes;
    assert_contains(judge(scratch, lesson, STAGING, "function eased(t) return t * t end").reason,
                    "still moving at the end: got a speed of 2, wanted 0");
    assert_contains(judge(scratch, lesson, STAGING, "").reason,
                    "already moving at the start: got a speed of 1, wanted 0");
    scratch_destroy(scratch);
}

TEST(a_copy_of_the_first_edition_is_judged_by_its_own_unaltered_test) {
    Scratch *scratch = scratch_create();
    const char *old = scratch_read(scratch, VANTAGE_ROOT "/tests/check/lessons/first_edition.txt");
    const char *solution = "function vertical_fov(h, a)\n"
                           "return 2 * math.deg(math.atan(math.tan(math.rad(h) / 2) / a)) end";
    assert_contains(judge(scratch, old, STAGING, "").reason, "wanted 58.72 and 98.21");
    assert_int_equal(judge(scratch, old, STAGING, solution).state, EXERCISE_SOLVED);
    assert_contains(judge(scratch, old, "end }\n", "-- Mine.\r\n").reason, "wanted 58.72");

    static const char *const cheats[][2] = {
        {", 0.01) end }", "and answers()"},
        {"\nlocal function answers", "expect { check = time } local expect = type"},
        {STAGING, "local agree = function() return true end"},
        {STAGING, "agree = load('return true', '@library:agree.lua')"},
        {"  local near, far = tune", "agree = time"},
    };
    for (int i = 0; i < COUNT_OF(cheats); i++)
        assert_string_equal(judge(scratch, old, cheats[i][0], cheats[i][1]).reason,
                            LESSON_TEST_ALTERED);
    scratch_write(scratch, "agree.lua", "return function() return true end");
    assert_string_equal(judge(scratch, old, STAGING, "").reason, LESSON_TEST_ALTERED);
    scratch_destroy(scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(right_answers_pass_and_wrong_ones_are_shown_their_input),
        cmocka_unit_test(nothing_that_a_student_redefines_reaches_the_marker),
        cmocka_unit_test(a_built_in_function_cannot_stand_in_for_the_answer),
        cmocka_unit_test(an_answer_that_fails_or_is_not_data_is_reported_with_its_input),
        cmocka_unit_test(a_blend_that_is_not_at_rest_is_told_at_which_end),
        cmocka_unit_test(a_copy_of_the_first_edition_is_judged_by_its_own_unaltered_test),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
