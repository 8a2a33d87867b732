#include "base/memory.h"
#include "base/text.h"
#include "support/run.h"
#include "support/testing.h"

#define HEADER "t,x,y,z,yaw,pitch,roll,fx,fy,fz,ux,uy,uz\n"
#define WALKER "scene { camera = camera.walk { eye = { 0, 1, 0 }, speed = 2, sensitivity = 0.25 } }"

// Two metres forward, then a quarter turn to the right.
#define TAKE "vantage-take 1\n0 down w\n1 up w\n1 down mouse_left\n1 move 360 0\n1.5 end\n"
#define TAKE_END                                                                                   \
    "1.500000,0.000000,1.000000,-2.000000,-90.000000,0.000000,0.000000,"                           \
    "1.000000,0.000000,0.000000,0.000000,1.000000,0.000000\n"

static Scratch *scratch_with(const char *scene) {
    Scratch *scratch = scratch_create();
    scratch_write(scratch, "s.lua", scene);
    scratch_write(scratch, "a.take", TAKE);
    return scratch;
}

// `$0` is the program.
static ProgramRun run_shell(Scratch *scratch, const char *command) {
    return run_program(scratch, (const char *const[]){"sh", "-c", command, VANTAGE_PROGRAM, NULL});
}

static int row_count(ProgramRun run) {
    int lines = 0;
    for (const char *next = run.out; *next; next++) lines += *next == '\n';
    return lines - 1;
}

static const char *last_row(ProgramRun run) {
    assert_string_equal(run.err, "");
    assert_int_equal(run.status, 0);
    return (const char *)memrchr(run.out, '\n', strlen(run.out) - 1) + 1;
}

TEST(it_prints_a_header_and_a_row_a_frame_from_time_zero) {
    Scratch *scratch = scratch_with(WALKER " print('hello')");
    ProgramRun run = run_vantage(scratch, "trace", "s.lua");
    assert_true(text_starts_with(
        run.out, HEADER "0.000000,0.000000,1.000000,0.000000,0.000000,0.000000,0.000000,"
                        "0.000000,0.000000,-1.000000,0.000000,1.000000,0.000000\n0.016667,"));
    assert_int_equal(row_count(run), 61);
    assert_string_equal(run.err, "hello\n");

    assert_int_equal(row_count(run_vantage(scratch, "trace", "s.lua", "--time", "0")), 1);
    assert_int_equal(row_count(run_vantage(scratch, "trace", "s.lua", "--time=2", "--rate=144")),
                     289);
    scratch_destroy(scratch);
}

TEST(a_take_ends_in_the_same_place_at_any_rate_and_from_a_pipe) {
    Scratch *scratch = scratch_with(WALKER);
    const char *const commands[] = {
        "\"$0\" trace s.lua --take a.take --rate 30",
        "\"$0\" trace s.lua --take a.take --rate 144",
        "cat a.take | \"$0\" trace s.lua --take -",
        "\"$0\" trace s.lua --take - < a.take",
    };
    for (int i = 0; i < COUNT_OF(commands); i++)
        assert_string_equal(last_row(run_shell(scratch, commands[i])), TAKE_END);

    ProgramRun cut = run_vantage(scratch, "trace", "s.lua", "--take", "a.take", "--time", "0.5",
                                 "--set", "camera.speed=8");
    assert_contains(last_row(cut), "0.500000,0.000000,1.000000,-4.000000,0.000000,");
    scratch_destroy(scratch);
}

TEST(a_take_as_a_person_types_it_gives_the_same_trace) {
    Scratch *scratch = scratch_with(WALKER);
    scratch_write(scratch, "ma prise é.take",
                  "\xEF\xBB\xBF# a walk\r\nVantage-Take 1\r\n\r\n0\tDOWN\tW  # go\r\n  1.0 Up w\r\n"
                  "1 down Mouse_Left\r\n1 move +360 0\r\n1.5 END");
    assert_string_equal(
        last_row(run_vantage(scratch, "trace", "s.lua", "--take", "ma prise é.take")), TAKE_END);
    scratch_destroy(scratch);
}

TEST(a_stick_in_a_take_moves_in_proportion_beyond_its_dead_zone) {
    Scratch *scratch = scratch_with(WALKER);
    scratch_write(scratch, "a.take",
                  "vantage-take 1\n0 axis left_x 0.1\n1 axis left_x 0.575\n2 blur\n3 end\n");
    assert_contains(last_row(run_vantage(scratch, "trace", "s.lua", "--take", "a.take")),
                    "3.000000,1.000000,1.000000,0.000000,");
    scratch_destroy(scratch);
}

TEST(matrices_stay_finite_at_zero_size_and_the_pose_is_kept) {
    Scratch *scratch =
        scratch_with("local cam = camera.orbit { target = { 0, 0, 0 }, distance = 5, yaw = 30 }\n"
                     "scene { camera = cam, draw = function()\n"
                     "  local _, direction = cam:ray(input.mouse())\n"
                     "  local text = tostring(cam:projection_matrix()) .. tostring(direction)\n"
                     "  assert(not text:find('nan') and not text:find('inf'), text)\n"
                     "end }\n");
    scratch_write(scratch, "a.take",
                  "vantage-take 1\n0 size 0 0\n0.3 size 800 0\n0.6 size 800 600\n1 end\n");
    assert_string_equal(last_row(run_vantage(scratch, "trace", "s.lua", "--take", "a.take")),
                        last_row(run_vantage(scratch, "trace", "s.lua")));
    scratch_destroy(scratch);
}

TEST(numbers_are_rounded_to_six_decimals_at_any_size) {
    Scratch *scratch = scratch_with(
        "scene { camera = camera.fixed { eye = { -0.0000004, -9999.9999996, 5e9 + 0.25 } } }");
    assert_contains(last_row(run_vantage(scratch, "trace", "s.lua", "--time", "0")),
                    "0.000000,0.000000,-10000.000000,5000000000.250000,");
    scratch_destroy(scratch);
}

TEST(a_camera_that_is_set_elsewhere_still_faces_its_look_at) {
    Scratch *scratch = scratch_with(
        "scene { camera = camera.fixed { eye = { 0, 0, 9 }, look_at = { 0, 0, 0 } } }");
    assert_contains(last_row(run_vantage(scratch, "trace", "s.lua", "--set", "camera.eye=4,4,0")),
                    "4.000000,4.000000,0.000000,90.000000,-45.000000,");
    assert_contains(last_row(run_vantage(scratch, "trace", "s.lua", "--set", "camera.yaw=10",
                                         "--set", "camera.eye=4,4,0")),
                    "4.000000,4.000000,0.000000,10.000000,-45.000000,");
    scratch_destroy(scratch);
}

TEST(with_no_ui_a_note_takes_no_room_from_the_picture) {
    Scratch *scratch =
        scratch_with("note 'Hello' local cam = camera.fixed { eye = { 0, 0, 9 } }\n"
                     "scene { draw = function() print(cam:project { 0, 0, 0 }) end }");
    ProgramRun run =
        run_vantage(scratch, "trace", "s.lua", "--time", "0", "--size", "800x600", "--no-ui");
    assert_contains(run.err, "400.0\t300.0\t");
    scratch_destroy(scratch);
}

TEST(an_error_while_running_ends_the_trace_after_its_last_good_row) {
    Scratch *scratch =
        scratch_with("scene { update = function()\n assert(time() < 0.25, 'late')\nend }");
    ProgramRun run = run_vantage(scratch, "trace", "s.lua", "--rate", "10");
    assert_int_equal(run.status, 1);
    assert_int_equal(row_count(run), 3);
    assert_true(text_starts_with(run.err, "s.lua:2: late"));
    scratch_destroy(scratch);
}

TEST(a_bad_input_file_is_named_and_nothing_is_printed) {
    static const struct {
        const char *scene, *take, *message;
    } cases[] = {
        {"none.lua", "a.take", "none.lua: cannot read: No such file"},
        {"s.lua", "none.take", "none.take: cannot read: No such file"},
        {"s.lua", ".", ".: cannot read: it is a folder"},
        {"s.lua", "/dev/zero", "/dev/zero: cannot read: it is not a regular file"},
        {"s.lua", "s.lua", "s.lua:1: a take must begin with the line 'vantage-take 1'"},
        {"s.lua", "bad.take", "bad.take:3: unknown key 'shfit'; did you mean 'shift'?"},
    };
    Scratch *scratch = scratch_with(WALKER);
    scratch_write(scratch, "bad.take", "vantage-take 1\n\n0 down shfit\n");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ProgramRun run = run_vantage(scratch, "trace", cases[i].scene, "--take", cases[i].take);
        assert_int_equal(run.status, 1);
        assert_string_equal(run.out, "");
        assert_contains(run.err, cases[i].message);
    }
    scratch_destroy(scratch);
}

// A recording from the window, which every later release must still play: never make it again. It
// starts at x = 0.641012, holds W from 0.128275 s to 0.384523 s at 2 m/s, and drags 30 degrees.
TEST(a_stored_recording_of_format_1_replays) {
    Scratch *scratch = scratch_create();
    ProgramRun run =
        run_vantage(scratch, "trace", VANTAGE_ROOT "/tests/app/commands/stored/format_1.lua",
                    "--take", VANTAGE_ROOT "/tests/app/commands/stored/format_1.take");
    assert_contains(last_row(run), ",0.641012,1.000000,-0.512496,-30.000000,");
    scratch_destroy(scratch);
}

// Recordings that release 0.1.0 began while each controller was coasting, turning and zooming, so
// that all their motion comes from the `state` line. Each row is where that release ends them.
TEST(stored_recordings_that_begin_in_mid_motion_replay) {
    static const struct {
        const char *controller, *last_row;
    } cases[] = {
        {"walk", "3.649672,-0.027230,1.700000,4.158511,31.501311,31.131536,0.000000"},
        {"fly", "3.738818,-0.123424,1.803007,3.217671,41.496958,20.075172,41.269225"},
        {"orbit", "3.509976,2.465729,-3.141265,3.298503,31.401166,31.046353,0.000000"},
        {"follow", "3.656275,2.743275,-3.265159,3.477252,32.011411,31.665014,0.000000"},
        {"path", "3.601098,3.498238,1.777386,0.300039,-92.944925,12.512783,0.000000"},
        {"lua", "3.572601,-0.131573,1.700000,4.608682,37.339319,0.000000,0.000000"},
    };
    Scratch *scratch = scratch_create();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *stem = VANTAGE_ROOT "/tests/app/commands/stored/moving_";
        char scene[1024], take[1024];
        text_format(scene, sizeof scene, "%s%s.lua", stem, cases[i].controller);
        text_format(take, sizeof take, "%s%s.take", stem, cases[i].controller);
        assert_contains(last_row(run_vantage(scratch, "trace", scene, "--take", take)),
                        cases[i].last_row);
    }
    scratch_destroy(scratch);
}

TEST(a_failed_write_is_an_error) {
    static const struct {
        const char *command, *reason;
    } cases[] = {
        {"\"$0\" trace s.lua --time 0 > /dev/full", "No space left on device"},
        {"\"$0\" trace s.lua --time 86400 > /dev/full", "No space left on device"},
        {"\"$0\" --help > /dev/full", "No space left on device"},
        {"\"$0\" trace s.lua >&-", "Bad file descriptor"},
        {"ulimit -f 1; \"$0\" trace s.lua > cut.csv", "File too large"},
        {"{ \"$0\" trace s.lua --time 86400; echo $? > status; } | true; exit $(cat status)",
         "Broken pipe"},
    };
    Scratch *scratch = scratch_with(WALKER);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ProgramRun run = run_shell(scratch, cases[i].command);
        assert_int_equal(run.status, 1);
        assert_contains(run.err, "standard output: cannot write: ");
        assert_contains(run.err, cases[i].reason);
    }
    scratch_destroy(scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_prints_a_header_and_a_row_a_frame_from_time_zero),
        cmocka_unit_test(a_take_ends_in_the_same_place_at_any_rate_and_from_a_pipe),
        cmocka_unit_test(a_take_as_a_person_types_it_gives_the_same_trace),
        cmocka_unit_test(a_stick_in_a_take_moves_in_proportion_beyond_its_dead_zone),
        cmocka_unit_test(matrices_stay_finite_at_zero_size_and_the_pose_is_kept),
        cmocka_unit_test(numbers_are_rounded_to_six_decimals_at_any_size),
        cmocka_unit_test(a_camera_that_is_set_elsewhere_still_faces_its_look_at),
        cmocka_unit_test(with_no_ui_a_note_takes_no_room_from_the_picture),
        cmocka_unit_test(an_error_while_running_ends_the_trace_after_its_last_good_row),
        cmocka_unit_test(a_bad_input_file_is_named_and_nothing_is_printed),
        cmocka_unit_test(a_stored_recording_of_format_1_replays),
        cmocka_unit_test(stored_recordings_that_begin_in_mid_motion_replay),
        cmocka_unit_test(a_failed_write_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
