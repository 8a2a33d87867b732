// The course: each exercise fails as it is shipped, and passes with its solution.
#include "base/memory.h"
#include "base/text.h"
#include "support/run.h"
#include "support/testing.h"

#include <glob.h>

enum { LESSON_COUNT = 16 };

// An edit of one lesson: the first text, which occurs once, is replaced by the second.
typedef struct Solution {
    const char *shipped, *solved;
} Solution;

// clang-format off
static const Solution solutions[LESSON_COUNT] = {
    {"return vec3(0, 0, 0)",
     "return vec3(math.floor(cam.eye.x / spacing + 0.5), 0, math.floor(cam.eye.z / spacing + 0.5)) * spacing"},
    {"return R(X, -cam.pitch)", "return R(Z, -cam.roll) * R(X, -cam.pitch)"},
    {"  local up = ",
     "  if right:length() == 0 then right = forward:cross(hint + vec3(0.3, 0.5, -0.8)):normalized() end\n"
     "  local up = "},
    {"return horizontal / aspect",
     "return 2 * math.deg(math.atan(math.tan(math.rad(horizontal) / 2) / aspect))"},
    {"distance = 5", "distance = -origin.y / direction.y"},
    {"ortho_height = 8", "ortho_height = height / amount"},
    {"return gap / z", "return 1 / (gap * 2 ^ 24 / z ^ 2 + 1 / far)"},
    {"gain = 1", "gain = cam.fov / 70"},
    {"cam.yaw - cmd.right", "cam.yaw - cmd.right * 60 * dt"},
    {"cam.forward - UP * cam.forward:dot(UP)", "UP:cross(cam.right)"},
    {"cam.rotation * about(Y, cmd.yaw)", "about(Y, cmd.yaw) * cam.rotation"},
    {"cam.distance - cmd.zoom", "cam.distance * 0.9 ^ cmd.zoom"},
    {"1 / (lerp_share * lerp_rate)", "math.log(0.5) / (lerp_rate * math.log(1 - lerp_share))"},
    {"cam.target = aim",
     "cam.target = chest + (aim - chest):normalized() * math.min(aim:distance(chest), LEASH)"},
    {"near + half_height * math.max(1, aspect)", "vec3(half_height * aspect, half_height, near):length()"},
    {"return t\n", "return 3 * t ^ 2 - 2 * t ^ 3\n"},
};
// clang-format on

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
            number, "\nTry: ", "\nExercise: ", "-- Exercise: ", "tune(", "expect {"};
        for (int j = 0; j < COUNT_OF(parts); j++) assert_contains(text, parts[j]);
        assert_in_range(lines_of_code(strstr(text, "\n]]\n")), 25, 45);

        // The student meets the mathematics and the exercise first, and can stop there.
        const char *staging = strstr(text, "\n-- The rest sets up the picture");
        assert_non_null(staging);
        assert_null(strstr(staging, "-- Exercise"));
    }
    globfree(&lessons);
    scratch_destroy(scratch);
}

// Only lesson 9 has a camera with a fault, which is its exercise. Lesson 3's declares that it
// rolls.
TEST(each_exercise_fails_as_shipped_and_says_what_it_saw) {
    Scratch *scratch = scratch_create();
    const char *folder = VANTAGE_ROOT "/scenes/lessons";
    ProgramRun run = run_vantage(scratch, "check", "--timeout", "200", folder);
    assert_int_equal(run.status, 1);
    if (count_of(run.out, "7/7     0/1  FAIL") != LESSON_COUNT - 2) fail_msg("%s", run.out);
    assert_contains(run.out, "5/7     0/1  FAIL, 2 skipped");
    assert_int_equal(count_of(run.out, ", wanted "), LESSON_COUNT);
    assert_contains(run.out, "turns 4.8 times faster at 144 Hz than at 30 Hz");
    scratch_destroy(scratch);
}

static void write_solved(Scratch *scratch, const char *path, Solution solution) {
    const char *text = scratch_read(scratch, path), *at = strstr(text, solution.shipped);
    if (count_of(text, solution.shipped) != 1) fail_msg("%s: '%s'", path, solution.shipped);
    char solved[8192];
    assert_true(text_format(solved, sizeof solved, "%.*s%s%s", (int)(at - text), text,
                            solution.solved, at + strlen(solution.shipped)));
    scratch_write(scratch, strrchr(path, '/') + 1, solved);
}

TEST(each_lesson_passes_every_check_with_its_solution) {
    Scratch *scratch = scratch_create();
    glob_t lessons = find_lessons();
    for (int i = 0; i < LESSON_COUNT; i++) write_solved(scratch, lessons.gl_pathv[i], solutions[i]);
    ProgramRun run = run_vantage(scratch, "check", "--timeout", "200", ".");
    if (run.status != 0) fail_msg("%s%s", run.out, run.err);
    assert_int_equal(count_of(run.out, "/7     1/1  ok"), LESSON_COUNT);
    globfree(&lessons);
    scratch_destroy(scratch);
}

static const char *check_edited(Scratch *scratch, const char *name, Solution edit) {
    write_solved(scratch, VANTAGE_ROOT "/scenes/lessons/04_frustum.lua", edit);
    scratch_write(scratch, name, scratch_read(scratch, "04_frustum.lua"));
    ProgramRun run = run_vantage(scratch, "check", "--timeout", "200", name);
    assert_int_equal(run.status, 1);
    return run.out;
}

TEST(a_lesson_whose_test_is_deleted_or_altered_is_not_solved) {
    static const Solution edits[] = {
        {"expect {", "-- expect {"},
        {"0.01) end }", "1000) end }"},
        {"{ vertical_fov(90, 16 / 9), vertical_fov(60, 0.5) }", "{ 58.72, 98.21 }"},
        {"local function answers",
         "expect { check = time } local expect = type\nlocal function answers"},
    };
    Scratch *scratch = scratch_create();
    for (int i = 0; i < COUNT_OF(edits); i++)
        assert_contains(check_edited(scratch, i % 2 ? "renamed.lua" : "04_frustum.lua", edits[i]),
                        "FAIL  The lesson's own test: it is missing or changed");
    Solution reformatted = {"0.01) end }", "0.01)\r\nend, -- Mine.\n}"};
    assert_contains(check_edited(scratch, "renamed.lua", reformatted), ", wanted 58.72");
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
        "print((agree(0 / 0, 1)), (agree({ 1 }, { 1, 2 })), (agree({ 0, 1, 0 }, vec3(0, 1, 0))))");
    assert_string_equal(run_vantage(scratch, "trace", "s.lua", "--time", "0").err,
                        "true\t1\n"
                        "false\tgot 1.2, wanted 1\n"
                        "false\tgot 1 and (0, 1, 0), wanted 1 and (0, 2, 0)\n"
                        "false\tgot nil, wanted 1\n"
                        "false\tfalse\ttrue\n");
    scratch_destroy(scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_lesson_is_short_and_has_every_part),
        cmocka_unit_test(each_exercise_fails_as_shipped_and_says_what_it_saw),
        cmocka_unit_test(each_lesson_passes_every_check_with_its_solution),
        cmocka_unit_test(a_lesson_whose_test_is_deleted_or_altered_is_not_solved),
        cmocka_unit_test(agree_takes_numbers_points_and_lists_and_no_other_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
