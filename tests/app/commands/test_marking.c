#include "base/memory.h"
#include "support/run.h"
#include "support/testing.h"

#include <string.h>

#define WALKER(speed) "scene { camera = camera.walk { speed = " #speed " } }\n"
#define CONTROLLER(step)                                                                           \
    "scene { camera = camera.controller { step = function(cam, cmd, dt) " step " end } {} }\n"
#define NO_TESTS "marking { tests = {} }\n"
// A share of 4 points for each metre of two, and 1 point for running at all.
#define DISTANCE_CASES                                                                             \
    "expect { 'Walks', points = 4, take = '0 down w\\n1 up w', check = function(cam, start)\n"     \
    "  return cam.eye:distance(start.eye) / 2 + 1e-9, 'a <b> & \"c\"' end }\n"                     \
    "expect { 'Runs', check = function() return true end }\n"

#define mark_class(scratch, ...)                                                                   \
    run_vantage(scratch, "check", "class", "--expect", "marks.lua", __VA_ARGS__)

static Scratch *class_of_one(const char *marks, const char *scene) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "marks.lua", marks);
    scratch_write(scratch, "class/a.lua", scene);
    return scratch;
}

TEST(only_the_markers_file_gives_points_and_everyone_has_one_total) {
    Scratch *scratch = class_of_one(NO_TESTS DISTANCE_CASES, WALKER(2));
    scratch_write(scratch, "class/b.lua",
                  WALKER(0.5) "marking { tests = { pose = 50 } }\n"
                              "expect { points = 99, check = function() return true end }");
    scratch_write(scratch, "class/c.lua", WALKER(9));
    scratch_write(scratch, "class/d.lua", "scene {");
    scratch_write(scratch, "class/e.ZIP", "PK");
    scratch_write(scratch, "class/f.zip", "PK");
    scratch_write(scratch, "class/f/scene.lua", WALKER(1));
    scratch_write(scratch, "class/f/pictures.zip", "PK");
    const char *csv = mark_class(scratch, "--csv").out;
    assert_contains(csv, "scene,student,score,out_of,result,Walks (4),Runs (1),faults\n"
                         "class/a.lua,a,5,5,ok,4,1,\n"
                         "class/b.lua,b,2,5,FAIL,1,1,\"Walks: a <b> & \"\"c\"\"\"\n"
                         "class/c.lua,c,5,5,ok,4,1,\n"
                         "class/d.lua,d,0,5,ERROR,0,0,");
    assert_contains(csv, "class/f/scene.lua,f/scene,3,5,FAIL");
    assert_contains(csv, "class/e.ZIP,e.ZIP,0,5,ERROR,0,0,\"runs: this is an archive; unpack it");
    assert_null(strstr(csv, ".zip"));
    assert_contains(mark_class(scratch, NULL).out, "     1/2        2/5  FAIL\n");
    assert_int_equal(mark_class(scratch, "--csv", "--json").status, 2);
    scratch_destroy(scratch);
}

TEST(work_that_is_no_scene_gets_a_row_with_0_and_the_reason) {
    Scratch *scratch = class_of_one(NO_TESTS DISTANCE_CASES, WALKER(2));
    scratch_write(scratch, "class/b.DOCX", "PK");
    scratch_write(scratch, "class/b.pdf", "%PDF");
    scratch_write(scratch, "class/c/week 2/camera.py", "");
    ProgramRun run = mark_class(scratch, "--csv", "--feedback", "pages");
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "class/b.DOCX,b.DOCX,0,5,ERROR,0,0,\"runs: this is not a scene");
    assert_contains(run.out, "class/c,c,0,5,ERROR,0,0,runs: found no scene in this folder");
    assert_string_equal(run.err, "class/b.pdf: not marked, since it is no scene\n");
    assert_contains(scratch_read(scratch, "pages/b.DOCX.html"), "hand in a .lua file");
    assert_int_equal(run_vantage(scratch, "check", "class").status, 0); // Nobody is being marked.
    scratch_destroy(scratch);
}

TEST(stray_files_and_what_a_scene_loads_are_no_students) {
    Scratch *scratch =
        class_of_one(NO_TESTS DISTANCE_CASES, "read 'heights.txt' read 'maps/hill.txt'" WALKER(2));
    const char *const strays[] = {"class/.DS_Store",    "class/~$ndout.docx", "class/README.txt",
                                  "class/a.pdf",        "class/grass.png",    "class/heights.txt",
                                  "class/maps/hill.txt"};
    for (int i = 0; i < COUNT_OF(strays); i++) scratch_write(scratch, strays[i], "");
    ProgramRun run = mark_class(scratch, "--csv");
    assert_int_equal(run.status, 0);
    assert_string_equal(run.err, "class/README.txt: not marked, since it is no scene\n"
                                 "class/a.pdf: not marked, since it is no scene\n"
                                 "class/grass.png: not marked, since it is no scene\n");
    // The same holds once another student has a folder.
    scratch_write(scratch, "class/c/scene.lua", WALKER(2));
    scratch_write(scratch, "class/c/report.pdf", "%PDF");
    assert_int_equal(mark_class(scratch, "--csv").status, 0);
    scratch_destroy(scratch);
}

TEST(the_marker_chooses_and_weighs_the_camera_tests) {
    Scratch *scratch = class_of_one("marking { tests = { ['frame rate'] = 3, poles = 0.5 } }",
                                    CONTROLLER("cam.eye = cam.eye + cam.forward * cmd.forward"));
    assert_contains(mark_class(scratch, "--csv").out, "a,0.5,3.5,FAIL,0,0.5,");
    assert_contains(mark_class(scratch, "--csv", "--excuse", "frame rate").out,
                    "a,0.5,0.5,ok,0.5,");
    scratch_write(scratch, "marks.lua", "\nmarking { tests = { pole = 1 } }");
    assert_contains(mark_class(scratch, NULL).err, "marks.lua:2: there is no camera test 'pole'");
    scratch_write(scratch, "marks.lua", "marking { withhold = { 'mat4.perspectiv' } }");
    assert_contains(mark_class(scratch, NULL).err, "marks.lua:1: 'withhold' wants names");
    scratch_destroy(scratch);
}

TEST(a_camera_earns_a_test_only_by_obeying_what_it_tries) {
    Scratch *scratch = class_of_one("marking { must_move = true, built_in = false, tests = {"
                                    " diagonals = 1, ['mouse look'] = 2, poles = 4, pose = 8 } }",
                                    CONTROLLER(""));
    scratch_write(scratch, "class/b.lua", CONTROLLER("cam.yaw = cam.yaw + cmd.yaw"));
    scratch_write(scratch, "class/c.lua",
                  CONTROLLER("cam.eye = cam.eye + cam.forward * cmd.forward * dt"));
    scratch_write(scratch, "class/d.lua", CONTROLLER("cam.eye = cam.eye + vec3(dt, 0, 0)"));
    scratch_write(scratch, "class/e.lua", WALKER(1));
    scratch_write(scratch, "class/f.lua", "scene {}");
    const char *csv = mark_class(scratch, "--csv").out;
    assert_contains(csv, "a,0,15,FAIL");
    assert_contains(csv, "b,2,15,FAIL");
    assert_contains(csv, "c,8,15,FAIL");
    assert_contains(csv, "d,0,15,FAIL");
    assert_contains(csv, "e.lua:1: this assignment does not allow camera.walk");
    assert_contains(csv, "f,0,15,ERROR");
    scratch_destroy(scratch);
}

TEST(a_case_reads_the_path_and_the_matrices_that_were_shown) {
    Scratch *scratch = class_of_one(
        NO_TESTS
        "expect { take = '1 end', rate = 10, check = function(cam, start, _, path)\n"
        "  return false, ('%d %.1f %.1f %.1f %.1f %.1f'):format(#path, path[6].time,\n"
        "    path[6].eye.x, cam:view_matrix():get(1, 4), start:projection_matrix(2):get(1, 1),\n"
        "    path[3]:projection_matrix():get(2, 2)) end }",
        "local cam = camera.fixed { fov = 90 }\n"
        "scene { camera = cam, update = function()\n"
        "  cam:set_view_matrix(mat4.translation(-4 * time(), 0, 0)) end }");
    assert_contains(mark_class(scratch, NULL).out, "11 0.5 2.0 -4.0 0.5 1.0");
    scratch_destroy(scratch);
}

TEST(a_submission_reaches_neither_the_marker_nor_a_classmate) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "marks.lua",
                  NO_TESTS "local key = require 'key'\n"
                           "require('trials').expect('Guess', function(submitted)\n"
                           "  assert(submitted.guess() == key + tonumber(read('late.txt'))) end)");
    scratch_write(scratch, "key.lua", "return 7000");
    scratch_write(scratch, "late.txt", "77");
    scratch_write(scratch, "trials.lua", "error 'planted'");
    scratch_write(scratch, "a.lua", "error(read './marks.lua')");
    scratch_write(scratch, "b.lua", "error(require 'key')");
    scratch_write(scratch, "c.lua",
                  "scene {} submit { guess = function() error(read 'late.txt') end }");
    scratch_write(scratch, "honest.lua", "scene {} submit { guess = function() return 7077 end }");
    scratch_write(scratch, "lazy.lua", "require 'honest'");
    const char *csv = run_vantage(scratch, "check", ".", "--expect", "marks.lua", "--csv").out;
    assert_contains(csv, "a.lua:1: './marks.lua' is one of the marker's files");
    assert_contains(csv, "b.lua:1: 'key.lua' is one of the marker's files");
    assert_contains(csv, "'late.txt' is one of the marker's files");
    assert_contains(csv, "honest,1,1,ok");
    assert_contains(csv, "lazy,0,1,ERROR");
    assert_null(strstr(csv, "\nkey.lua"));
    scratch_destroy(scratch);
}

TEST(trials_can_earn_a_share) {
    Scratch *scratch = class_of_one(
        NO_TESTS
        "local trials = require 'trials'\n"
        "trials.expect('Echo', function(submitted, i) trials.agree(submitted.f(i), i) end,\n"
        "  { points = 2, count = 8, partial = true })",
        "scene {} submit { f = function(i) return math.min(i, 6) end }");
    assert_contains(mark_class(scratch, "--csv").out,
                    "a,1.5,2,FAIL,1.5,\"Echo: right on 6 of 8 inputs; f(7)");
    scratch_destroy(scratch);
}

TEST(names_and_reasons_stay_text_in_every_format) {
    skip_on_windows("no name may hold these characters");
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "marks.lua", NO_TESTS DISTANCE_CASES);
    scratch_write(scratch, "class/=1+1;@x,\"<i>.lua", "error('<script>\\1\\xFF]]>%s', 0)");
    assert_contains(mark_class(scratch, "--csv").out, ",\"'=1+1;'@x,\"\"<i>\",0,5,ERROR,");

    const char *xml = mark_class(scratch, "--junit").out;
    assert_contains(xml, "<testsuite name=\"class/=1+1;@x,&#34;&#60;i&#62;.lua\" tests=\"3\" "
                         "failures=\"0\" errors=\"1\" skipped=\"2\">");
    assert_contains(xml, "&#60;script&#62; ?]]&#62;%s</error>");

    const char *json = mark_class(scratch, "--gradescope", "--feedback", "out").out;
    assert_contains(json, "{\"score\": 0, \"output\": \"Marked class/=1+1;@x,\\\"<i>.lua\", "
                          "\"output_format\": \"text\", \"tests\": [");
    assert_contains(
        json, "{\"name\": \"Walks\", \"name_format\": \"text\", \"score\": 0, \"max_score\": 4,");
    const char *page = scratch_read(scratch, "out/=1+1;@x,__i_.html");
    assert_contains(page, "&#60;script&#62;");
    assert_null(strstr(page, "<script"));
    assert_null(strstr(page, "<i>"));
    scratch_destroy(scratch);
}

TEST(gradescope_gets_results_for_an_upload_with_no_scene) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "marks.lua", DISTANCE_CASES);
    scratch_write(scratch, "class/essay.pdf", "");
    assert_contains(mark_class(scratch, "--gradescope").out, "found no scene in this folder");
    scratch_destroy(scratch);
}

TEST(feedback_has_the_take_that_shows_a_fault_and_spares_other_files) {
    Scratch *scratch = class_of_one("marking { tests = { ['frame rate'] = 1 } }",
                                    CONTROLLER("cam.eye = cam.eye + vec3(cmd.right, 0, 0)"));
    scratch_write(scratch, "class/out/a.html", "mine");
    for (int run = 0; run < 2; run++)
        assert_contains(mark_class(scratch, "--feedback", "class/out").out, "0 of 1 pass");
    assert_string_equal(scratch_read(scratch, "class/out/a.html"), "mine");
    const char *page = scratch_read(scratch, "class/out/2-a.html");
    assert_contains(page, "4.8 times faster at 144 Hz than at 30 Hz, holding a");
    assert_contains(page, "<polyline");
    assert_contains(page, "vantage a.lua --take failure.take --rate 30\n");
    assert_contains(page, "0 down a\n1 up a\n");
    scratch_destroy(scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_markers_file_gives_points_and_everyone_has_one_total),
        cmocka_unit_test(work_that_is_no_scene_gets_a_row_with_0_and_the_reason),
        cmocka_unit_test(stray_files_and_what_a_scene_loads_are_no_students),
        cmocka_unit_test(the_marker_chooses_and_weighs_the_camera_tests),
        cmocka_unit_test(a_camera_earns_a_test_only_by_obeying_what_it_tries),
        cmocka_unit_test(a_case_reads_the_path_and_the_matrices_that_were_shown),
        cmocka_unit_test(a_submission_reaches_neither_the_marker_nor_a_classmate),
        cmocka_unit_test(trials_can_earn_a_share),
        cmocka_unit_test(names_and_reasons_stay_text_in_every_format),
        cmocka_unit_test(gradescope_gets_results_for_an_upload_with_no_scene),
        cmocka_unit_test(feedback_has_the_take_that_shows_a_fault_and_spares_other_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
