// A stranger's scene, as the program itself meets it: with the real limits, flags and statuses.
#include "base/memory.h"
#include "base/text.h"
#include "support/run.h"
#include "support/testing.h"

#include <sys/stat.h>
#include <unistd.h>

static void assert_refusal(Scratch *scratch, const char *scene, const char *message) {
    scratch_write(scratch, "work/s.lua", scene);
    ProgramRun run = run_vantage(scratch, "trace", "work/s.lua");
    assert_int_equal(run.status, 1);
    assert_true(text_starts_with(run.err, "work/s.lua:2: "));
    assert_contains(run.err, message);
    assert_string_equal(run.out, "");
}

TEST(a_mistake_ends_with_its_file_line_and_cause) {
    static const char *const cases[][2] = {
        {"scene {}\ncube { colour = 'red' }", "did you mean 'color'?"},
        {"\nscene { camera = camera.walk { fov = math.pi / 3 } }", "radians"},
        {"scene {}\nfunction draw() end", "draw = draw"},
        {"scene { update = function()\ncube {} end }", "make it in 'draw'"},
        {"scene {}\nerror {}", "a table"},
        {"scene {}\nos.remove 'work/s.lua'", "'os' is not available"},
    };
    Scratch *scratch = scratch_create();
    for (int i = 0; i < COUNT_OF(cases); i++) assert_refusal(scratch, cases[i][0], cases[i][1]);
    scratch_destroy(scratch);
}

TEST(each_limit_is_named) {
    Scratch *scratch = scratch_create();
    assert_refusal(scratch, "scene {}\nlocal s = ('x'):rep(1.1e9)", "1 GiB");
    assert_refusal(scratch, "scene {}\nlocal s = ('x'):rep(1e12)", "1 GiB");
    assert_refusal(scratch,
                   "scene { draw = function() while true do pcall(function()\nwhile true do end "
                   "end) end end }",
                   "a frame took longer than the time limit of 2 s");
    scratch_destroy(scratch);
}

TEST(another_folder_is_readable_only_when_it_is_allowed) {
    static const char *const reads[] = {"read '../shared/m.lua'", "require '../shared/m'",
                                        "require 'link'"};
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "shared/m.lua", "return 1");
    scratch_write(scratch, "work/s.lua", "");
    assert_int_equal(symlink("../shared/m.lua", scratch_path(scratch, "work/link.lua")), 0);
    for (int i = 0; i < COUNT_OF(reads); i++) {
        char scene[128];
        text_format(scene, sizeof scene, "scene {}\n%s", reads[i]);
        assert_refusal(scratch, scene, "outside the scene's folder; --allow");
        assert_int_equal(run_vantage(scratch, "trace", "work/s.lua", "--allow", "shared").status,
                         0);
    }
    assert_int_equal(mkfifo(scratch_path(scratch, "work/pipe.png"), 0600), 0);
    assert_refusal(scratch, "scene {}\ncube { texture = 'pipe.png' }", "pipe.png");
    scratch_destroy(scratch);
}

// Lua hashes strings differently in each process, so only separate runs can show this.
TEST(random_numbers_and_pairs_give_one_trace_in_every_process) {
    Scratch *scratch = scratch_create();
    scratch_write(
        scratch, "s.lua",
        "local cam, large = camera.fixed {}, {}\n"
        "for i = 1, 200 do large['k' .. i], large[i / 7] = math.random(), i end\n"
        "scene { camera = cam, update = function()\n"
        "  large['k' .. math.random(400)], large['k' .. math.random(400)] = math.random(), nil\n"
        "  local sum = 0\n"
        "  for _, v in pairs(large) do sum = (sum * 3 + v) % 90 end\n"
        "  for _, v in pairs { a = 1, b = 2, c = 3, d = 4 } do sum = sum / 2 + v end\n"
        "  cam.yaw = sum end }");
    ProgramRun first = run_vantage(scratch, "trace", "s.lua");
    assert_int_equal(first.status, 0);
    for (int i = 0; i < 4; i++)
        assert_string_equal(run_vantage(scratch, "trace", "s.lua").out, first.out);
    scratch_destroy(scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_ends_with_its_file_line_and_cause),
        cmocka_unit_test(each_limit_is_named),
        cmocka_unit_test(another_folder_is_readable_only_when_it_is_allowed),
        cmocka_unit_test(random_numbers_and_pairs_give_one_trace_in_every_process),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
