#include "support/run.h"
#include "support/testing.h"

#include <unistd.h>

TEST(a_new_folder_holds_a_sound_scene_and_the_annotations) {
    Scratch *scratch = scratch_create();
    assert_int_equal(run_vantage(scratch, "new", "my scènes/first").status, 0);
    ProgramRun run = run_vantage(scratch, "check", "my scènes");
    assert_contains(run.out, "1 of 1 pass.");
    assert_contains(scratch_read(scratch, "my scènes/first/.luarc.json"), "[\".vantage\"]");
    assert_contains(scratch_read(scratch, "my scènes/first/.vantage/vantage.lua"),
                    "---@class CylinderOptions");
    assert_string_equal(scratch_read(scratch, "my scènes/first/.vantage/noise.lua"),
                        scratch_read(scratch, VANTAGE_ROOT "/scripts/lib/noise.lua"));
    scratch_destroy(scratch);
}

TEST(the_new_folder_stands_for_its_scene) {
    Scratch *scratch = scratch_create();
    run_vantage(scratch, "new", "game");
    assert_int_equal(run_vantage(scratch, "set", "game/", "camera.fov=41").status, 0);
    assert_contains(scratch_read(scratch, "game/scene.lua"), "fov = 41");
    assert_contains(run_vantage(scratch, "trace", "game", "--time", "0").out,
                    ",2.500000,8.000000,");
    scratch_destroy(scratch);
}

TEST(nothing_is_written_if_any_file_exists) {
    static const char *const names[] = {"scene.lua", ".luarc.json", ".vantage/vantage.lua"};
    for (int i = 0; i < 3; i++) {
        Scratch *scratch = scratch_create();
        scratch_write(scratch, names[i], "mine");
        ProgramRun run = run_vantage(scratch, "new", ".");
        assert_int_equal(run.status, 1);
        assert_contains(run.err, names[i]);
        assert_string_equal(scratch_read(scratch, names[i]), "mine");
        assert_int_equal(access(scratch_path(scratch, names[(i + 1) % 3]), F_OK), -1);
        scratch_destroy(scratch);
    }
}

TEST(a_file_in_place_of_the_folder_is_an_error) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "notes", "mine");
    assert_int_equal(run_vantage(scratch, "new", "notes").status, 1);
    assert_int_equal(run_vantage(scratch, "new", "").status, 2);
    assert_string_equal(scratch_read(scratch, "notes"), "mine");
    scratch_destroy(scratch);
}

#ifdef _WIN32 // It allows no double quote in a name.
#define AWKWARD_NAME "work/it's x.obj"
#else
#define AWKWARD_NAME "work/it's \"x\".obj"
#endif

TEST(a_model_is_copied_in_with_its_side_files_unless_it_is_there) {
    Scratch *scratch = scratch_create();
    const char *model = "mtllib art/a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
    scratch_write(scratch, AWKWARD_NAME, model);
    scratch_write(scratch, "work/art/a.mtl", "newmtl a\n");
    assert_contains(run_vantage(scratch, "new", "game", "--model", AWKWARD_NAME).out, "Copied");
    assert_string_equal(scratch_read(scratch, "game/art/a.mtl"), "newmtl a\n");
    assert_string_equal(run_vantage(scratch, "trace", "game").err, "");
    assert_int_equal(run_vantage(scratch, "set", "game", "camera.fov=41").status, 0);

    scratch_write(scratch, "own/levels/a.obj", model);
    assert_int_equal(run_vantage(scratch, "new", "own", "--model", "own/levels/a.obj").status, 0);
    assert_contains(scratch_read(scratch, "own/scene.lua"), "\"levels/a.obj\"");
    assert_contains(run_vantage(scratch, "set", "own/levels/a.obj", "camera.fov=41").err,
                    "cannot hold values");
    assert_string_equal(scratch_read(scratch, "own/levels/a.obj"), model);
    scratch_destroy(scratch);
}

TEST(a_models_scene_has_a_figure_only_under_a_follow_camera) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "floor.obj", "v -9 0 -9\nv 0 0 9\nv 9 0 -9\nf 1 2 3\n");
    run_vantage(scratch, "new", "game", "--model", "floor.obj");
    scratch_write(scratch, "game/spy.lua",
                  "require('props').figure = function() print('a figure') end require 'scene'");
    assert_string_equal(run_vantage(scratch, "trace", "game/spy.lua").err, "");
    scratch_write(scratch, "game/follow.lua", "require 'spy' camera.use(camera.follow {})");
    assert_contains(run_vantage(scratch, "trace", "game/follow.lua").err, "a figure");
    scratch_destroy(scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_folder_holds_a_sound_scene_and_the_annotations),
        cmocka_unit_test(the_new_folder_stands_for_its_scene),
        cmocka_unit_test(nothing_is_written_if_any_file_exists),
        cmocka_unit_test(a_file_in_place_of_the_folder_is_an_error),
        cmocka_unit_test(a_model_is_copied_in_with_its_side_files_unless_it_is_there),
        cmocka_unit_test(a_models_scene_has_a_figure_only_under_a_follow_camera),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
