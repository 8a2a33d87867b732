// `vantage export` to .json and .glb. tests/export gives such files to other programs.
#include "base/memory.h"
#include "support/run.h"
#include "support/testing.h"

static const char two_cameras[] =
    "local spare = camera.fixed { fov = 10 }\n"
    "local first = camera.fly { eye = { 1, 2, 3 }, fov = 50, speed = 2 }\n"
    "local side = camera.fixed { name = 'side', eye = { 5, 0, 0 }, fov = 20 }\n"
    "tune('say \"hi\"', true)\n"
    "local t = 0\n"
    "scene { camera = first, update = function(dt)\n"
    "  t = t + dt\n"
    "  if t > 0.9 then camera.use(side) tune('late', 7) end\n"
    "  assert(t < 5, 'too long')\n"
    "end }\n";

TEST(json_has_every_value_and_each_frame_as_shown) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "s.lua", two_cameras);
    scratch_write(scratch, "w.take", "vantage-take 1\n0 down w\n1 end\n");
    ProgramRun run = run_vantage(scratch, "export", "s.lua", "-o", "out.JSON", "--take", "w.take",
                                 "--rate", "2", "--set", "side.fov=30");
    assert_string_equal(run.err, "");
    const char *json = scratch_read(scratch, "out.JSON");
    static const char *const parts[] = {
        "\"camera.eye\": [1, 2, 3]",
        "\"camera.fov\": 50",
        "\"camera.projection\": \"perspective\"",
        "\"side.fov\": 30",
        "\"camera1.fov\": 10",
        "\"say \\\"hi\\\"\": true",
        "\"late\": 7",
        "{\"t\": 0.5, \"eye\": [1, 2, 2], \"rotation\": [0, 0, 0, 1], \"fov\": 50, \"camera\": ",
        "\"fov\": 30, \"camera\": \"side\"}]}\n"};
    for (int i = 0; i < COUNT_OF(parts); i++) assert_contains(json, parts[i]);
    assert_null(strstr(json, "\"camera.fov\": 10"));
    scratch_destroy(scratch);
}

TEST(a_failed_export_leaves_the_old_file) {
    static const char *const names[] = {"old.json", "old.glb", "old.py"};
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "s.lua", two_cameras);
    for (int i = 0; i < COUNT_OF(names); i++) {
        scratch_write(scratch, names[i], "old");
        ProgramRun run = run_vantage(scratch, "export", "s.lua", "-o", names[i], "--time", "6");
        assert_int_equal(run.status, 1);
        assert_contains(run.err, "s.lua:9: too long");
        run = run_vantage(scratch, "export", "s.lua", "-o", names[i], "--time", "80000");
        assert_contains(run.err, "at most 1000000 frames");
        assert_string_equal(scratch_read(scratch, names[i]), "old");
    }
    scratch_destroy(scratch);
}

TEST(a_file_that_the_scene_reads_is_never_replaced) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "cube.lua", "cube {} scene {}");
    assert_int_equal(run_vantage(scratch, "export", "cube.lua", "-o", "level.glb").status, 0);
    scratch_write(scratch, "data.json", "[1]");
    scratch_write(scratch, "level.lua", "model { 'level.glb' } read 'data.json' scene {}");
    static const char *const slips[][2] = {
        {"level.glb", "level.glb"}, {"level.lua", "./level.glb"}, {"level.lua", "data.json"}};
    for (int i = 0; i < COUNT_OF(slips); i++) {
        ProgramRun run = run_vantage(scratch, "export", slips[i][0], "-o", slips[i][1]);
        assert_int_equal(run.status, 1);
        assert_contains(run.err, "the scene reads this file");
    }
    assert_string_equal(scratch_read(scratch, "data.json"), "[1]");
    assert_int_equal(run_vantage(scratch, "export", "cube.lua", "-o", "level.glb").status, 0);
    scratch_destroy(scratch);
}

TEST(the_take_and_a_file_that_the_scene_would_read_later_are_spared) {
    Scratch *scratch = scratch_create();
    const char *take = "vantage-take 1\n0.1 end\n";
    scratch_write(scratch, "take.json", take);
    scratch_write(scratch, "art/late.json", "[1]");
    scratch_write(scratch, "s.lua",
                  "scene { update = function() if time() > 9 then read 'art/late.json' end end }");
    assert_contains(run_vantage(scratch, "export", "s.lua", "-o", "art/late.json").err,
                    "the scene reads this file");
    assert_contains(
        run_vantage(scratch, "export", "s.lua", "--take", "take.json", "-o", "take.json").err,
        "this file is the take");
    assert_string_equal(scratch_read(scratch, "art/late.json"), "[1]");
    assert_string_equal(scratch_read(scratch, "take.json"), take);

    scratch_write(scratch, "late.json", "[2]");
    assert_int_equal(run_vantage(scratch, "export", "s.lua", "-o", "late.json").status, 0);
    scratch_destroy(scratch);
}

TEST(a_film_spares_a_file_that_the_scene_reads) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "sign.gif", "mine");
    scratch_write(scratch, "s.lua", "read('sign' .. '.gif') scene {}");
    assert_contains(run_vantage(scratch, "shot", "s.lua", "--time", "0", "-o", "sign.gif").err,
                    "the scene reads this file");
    assert_string_equal(scratch_read(scratch, "sign.gif"), "mine");
    scratch_destroy(scratch);
}

TEST(a_glb_reads_back_with_its_shapes_and_camera) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "s.lua",
                  "scene { camera = camera.fixed { name = 'top', eye = { 1, 2, 3 } },\n"
                  "  draw = function() sphere {} end }\n"
                  "cube { at = { 5, 0, 0 }, size = { 2, 4, 6 }, rotation = { yaw = 90 } }\n"
                  "plane { size = 2, texture = checker {} }");
    assert_int_equal(run_vantage(scratch, "export", "s.lua", "-o", "a.glb").status, 0);
    scratch_write(scratch, "read.lua",
                  "local info = model_info('a.glb')\n"
                  "local function near(a, b) assert((a - b):length() < 1e-4, tostring(a)) end\n"
                  "assert(info.triangles == 14)\n"
                  "near(info.min, vec3(-1, -2, -1)) near(info.max, vec3(8, 2, 1))\n"
                  "near(info.cameras.top.at, vec3(1, 2, 3)) scene {}");
    assert_string_equal(run_vantage(scratch, "trace", "read.lua").err, "");
    scratch_destroy(scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_has_every_value_and_each_frame_as_shown),
        cmocka_unit_test(a_failed_export_leaves_the_old_file),
        cmocka_unit_test(a_file_that_the_scene_reads_is_never_replaced),
        cmocka_unit_test(the_take_and_a_file_that_the_scene_would_read_later_are_spared),
        cmocka_unit_test(a_film_spares_a_file_that_the_scene_reads),
        cmocka_unit_test(a_glb_reads_back_with_its_shapes_and_camera),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
