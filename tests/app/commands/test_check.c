#include "support/run.h"
#include "support/testing.h"

#include <unistd.h>

#define WALKER(speed) "scene { camera = camera.walk { speed = " #speed " } }\n"
#define TWO_METRES                                                                                 \
    "expect { 'Walks 2 m', take = '0 down w\\n1 up w', check = function(cam, start)\n"             \
    "  local walked = (cam.eye - start.eye):length()\n"                                            \
    "  return math.abs(walked - 2) < 0.01, ('walked %.1f m'):format(walked)\n"                     \
    "end }\n"

static ProgramRun check_text(Scratch *scratch, const char *text) {
    scratch_write(scratch, "s.lua", text);
    return run_vantage(scratch, "check", "s.lua");
}

TEST(a_scenes_own_case_fails_until_it_is_solved) {
    Scratch *scratch = scratch_create();
    ProgramRun run = check_text(scratch, WALKER(1) TWO_METRES);
    assert_contains(run.out, "FAIL  Walks 2 m: walked 1.0 m\n");
    assert_int_equal(run.status, 1);
    run = check_text(scratch, WALKER(2) TWO_METRES "print('noise')");
    assert_contains(run.out, "ok    Walks 2 m: walked 2.0 m\n");
    assert_string_equal(run.err, "");
    assert_int_equal(run.status, 0);
    scratch_destroy(scratch);
}

TEST(a_case_takes_a_file_a_time_a_rate_and_settings) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "go.take", "vantage-take 1\n0 down w\n9 end\n");
    ProgramRun run = check_text(
        scratch,
        "local steps = 0\n"
        "scene { camera = camera.walk { eye = { 0, 1, 0 } },"
        " update = function() steps = steps + 1 end }\n"
        "expect { take = 'go.take', time = 2, rate = 10, set = { ['camera.speed'] = 4 },\n"
        "  check = function(cam) return true, ('%.1f m, %d steps'):format(cam.eye.z, steps) end }");
    assert_contains(run.out, "expect on line 3: -8.0 m, 21 steps");
    run = check_text(scratch, WALKER(1) "expect { take = '0 down w\\n1 dwon s', check = print }");
    assert_contains(run.out, "s.lua:2: line 2 of its take");
    scratch_destroy(scratch);
}

#define TUMBLER(traits)                                                                            \
    "scene { camera = camera.controller { " traits " state = { v = vec3() },\n"                    \
    "  step = function(cam, cmd, dt)\n"                                                            \
    "    cam.pitch, cam.v = cam.pitch + cmd.pitch, cam.v + vec3(0, 0, -3) * cmd.forward * dt\n"    \
    "    cam.eye = cam.eye + cam.v * dt\n"                                                         \
    "  end } {} }"

TEST(a_declared_trait_skips_its_tests_and_says_so) {
    Scratch *scratch = scratch_create();
    assert_contains(check_text(scratch, TUMBLER("")).out, "declare `coasts = true`");
    ProgramRun run = check_text(scratch, TUMBLER("rolls = true, coasts = true,"));
    assert_contains(run.out, "  skip  poles: it declares that it rolls\n"
                             "  skip  roll: it declares that it rolls\n"
                             "  skip  focus: it declares that it coasts\n");
    assert_int_equal(run.status, 0);
    assert_contains(run_vantage(scratch, "check", ".").out, "4/7       -  ok, 3 skipped\n");
    assert_contains(run_vantage(scratch, "check", ".", "--json").out,
                    "\"name\": \"focus\", \"passed\": false, \"skipped\": true");
    scratch_destroy(scratch);
}

TEST(only_the_marker_can_excuse_a_test) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "marks.lua", "expect { check = function() return true end }");
    scratch_write(scratch, "class/a.lua", TUMBLER("rolls = true, coasts = true,"));
    ProgramRun run = run_vantage(scratch, "check", "class", "--expect", "marks.lua");
    assert_contains(run.out, "5/7     1/1  FAIL\n");
    assert_int_equal(run.status, 1);
    run = run_vantage(scratch, "check", "class", "--expect", "marks.lua", "--excuse", "poles",
                      "--excuse", "focus");
    assert_contains(run.out, "5/7     1/1  ok, 2 skipped\n");
    assert_int_equal(run.status, 0);
    run = run_vantage(scratch, "check", "class", "--excuse", "pole");
    assert_contains(run.err, "there is no camera test 'pole'");
    assert_int_equal(run.status, 2);
    scratch_destroy(scratch);
}

TEST(an_error_does_not_shrink_the_list_of_tests) {
    Scratch *scratch = scratch_create();
    check_text(scratch, "scene { update = function() assert(time() < 1.9) end }");
    assert_contains(run_vantage(scratch, "check", ".").out, "1/7       -  ERROR, 6 skipped\n");
    scratch_destroy(scratch);
}

TEST(a_check_that_returns_less_than_one_fails) {
    Scratch *scratch = scratch_create();
    ProgramRun run =
        check_text(scratch, "scene {} for i, share in ipairs { 0, 0.5, -1, 0 / 0, 1, 1.0 } do\n"
                            "expect { 'case ' .. i, check = function() return share end } end");
    assert_contains(run.out, "  FAIL  case 1: its check returned 0\n"
                             "  FAIL  case 2: its check returned 0.5\n  FAIL  case 3");
    assert_contains(run.out, "  FAIL  case 4");
    assert_contains(run.out, "  ok    case 5\n  ok    case 6\n");
    scratch_destroy(scratch);
}

#define STUCK "string.find(('a'):rep(99), ('a*'):rep(99) .. 'b')"

TEST(the_timeout_ends_a_scene_that_hangs) {
    Scratch *scratch = scratch_create();
    ProgramRun run =
        run_vantage(scratch, "check", scratch_write(scratch, "s.lua", STUCK), "--timeout", "0.2");
    assert_contains(run.out, "had not finished after 0.2 s");
    assert_int_equal(run.status, 1);
    scratch_destroy(scratch);
}

TEST(one_bad_submission_costs_only_its_own_row) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "class/marks.lua", TWO_METRES);
    scratch_write(scratch, "class/a_right.lua", WALKER(2));
    scratch_write(scratch, "class/b_slow.lua", "math.abs = function() return 0 end\n" WALKER(1));
    scratch_write(scratch, "class/c_hangs.lua", "scene { update = function() " STUCK " end }");
    scratch_write(scratch, "class/d_broken.lua", "\nscene {");
    scratch_write(scratch, "class/e/scene.lua", "scene { camera = require 'rig' }");
    scratch_write(scratch, "class/e/rig.lua", "return camera.fly { speed = 2 }");
    ProgramRun run = run_vantage(scratch, "check", "class", "--expect", "class/marks.lua");
    assert_contains(run.out, "scene               camera  expect  result\n"
                             "class/a_right.lua      7/7     1/1  ok\n"
                             "class/b_slow.lua       7/7     0/1  FAIL\n"
                             "class/c_hangs.lua        -       -  ERROR\n"
                             "class/d_broken.lua       -       -  ERROR\n"
                             "class/e/scene.lua      7/7     1/1  ok\n\n");
    assert_contains(run.out, "longer than the time limit");
    assert_contains(run.out, "class/d_broken.lua:2:");
    assert_contains(run.out, "2 of 5 pass.");
    assert_int_equal(run.status, 1);
    scratch_destroy(scratch);
}

TEST(every_student_gets_one_row_marked_by_the_teacher_alone) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "marks.lua", TWO_METRES);
    scratch_write(scratch, "class/a/s.lua.txt", WALKER(2) "expect { check = error }");
    scratch_write(scratch, "class/b/notes.pdf", "");
    scratch_write(scratch, "class/c/s.lua", "require('lib.rig') scene {");
    scratch_write(scratch, "class/c/lib/rig.lua", "return {}");
    assert_int_equal(symlink("..", scratch_path(scratch, "class/a/back")), 0);
    ProgramRun run = run_vantage(scratch, "check", "class", "--expect", "marks.lua");
    assert_contains(run.out, "class/a/s.lua.txt     7/7     1/1  ok\n"
                             "class/c/s.lua           -       -  ERROR\n"
                             "class/b                 -       -  ERROR\n\n");
    scratch_destroy(scratch);
}

TEST(json_keeps_users_text_as_text) {
    skip_on_windows("no name may hold a quote");
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "é\".lua",
                  WALKER(1) "expect { 'a\\\\\\n%s\\xE9', check = function() return false end }");
    ProgramRun run = run_vantage(scratch, "check", "--json", "é\".lua");
    assert_contains(run.out, "{\"scene\": \"é\\\".lua\", \"passed\": false, \"checks\": [");
    assert_contains(run.out, "{\"kind\": \"expect\", \"name\": \"a\\\\\\u000a%s?\", \"passed\": "
                             "false, \"detail\": \"\", \"score\": 0, \"points\": 1}], "
                             "\"score\": 0, \"out_of\": 1}]\n");
    scratch_destroy(scratch);
}

TEST(a_broken_teachers_file_stops_the_marking) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "s.lua", WALKER(1));
    scratch_write(scratch, "marks.lua", "\nexpect { chek = print }");
    ProgramRun run = run_vantage(scratch, "check", "s.lua", "--expect", "marks.lua");
    assert_contains(run.err, "marks.lua:2: expect has no option 'chek'; did you mean 'check'?");
    assert_string_equal(run.out, "");
    assert_int_equal(run.status, 1);
    scratch_destroy(scratch);
}

TEST(every_shipped_scene_that_is_not_an_exercise_passes) {
    Scratch *scratch = scratch_create();
    ProgramRun run = run_program(
        scratch,
        (const char *const[]){"sh", "-c", "\"$0\" check --timeout 200 \"$1\"/*.lua \"$1\"/examples",
                              VANTAGE_PROGRAM, VANTAGE_ROOT "/scenes", NULL});
    if (run.status != 0) fail_msg("%s%s", run.out, run.err);
    assert_contains(run.out, "third_person.lua");
    scratch_destroy(scratch);
}

TEST(a_broken_scene_that_shares_a_library_modules_name_keeps_its_row) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "class/noise.lua", "require 'noise' error 'unfinished'");
    ProgramRun run = run_vantage(scratch, "check", "class");
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "unfinished");
    scratch_destroy(scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scenes_own_case_fails_until_it_is_solved),
        cmocka_unit_test(a_case_takes_a_file_a_time_a_rate_and_settings),
        cmocka_unit_test(a_declared_trait_skips_its_tests_and_says_so),
        cmocka_unit_test(only_the_marker_can_excuse_a_test),
        cmocka_unit_test(an_error_does_not_shrink_the_list_of_tests),
        cmocka_unit_test(a_check_that_returns_less_than_one_fails),
        cmocka_unit_test(the_timeout_ends_a_scene_that_hangs),
        cmocka_unit_test(one_bad_submission_costs_only_its_own_row),
        cmocka_unit_test(every_student_gets_one_row_marked_by_the_teacher_alone),
        cmocka_unit_test(json_keeps_users_text_as_text),
        cmocka_unit_test(a_broken_teachers_file_stops_the_marking),
        cmocka_unit_test(every_shipped_scene_that_is_not_an_exercise_passes),
        cmocka_unit_test(a_broken_scene_that_shares_a_library_modules_name_keeps_its_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
