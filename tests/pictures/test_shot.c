// `vantage shot` and `vantage bench`, run as a user would.
#include "base/text.h"
#include "pictures/photo.h"
#include "support/run.h"
#include "system/file.h"

static const char scene[] = "scene { background = 'black', camera = camera.fly { eye = { 0, 0, 0 "
                            "}, fov = 90, speed = 2 } }\n"
                            "cube { at = { 0, 0, -5 }, size = 2, color = 'white', lit = false }\n";

static Scratch *folder_with_scene(const char *more) {
    Scratch *scratch = scratch_create();
    char text[512];
    text_format(text, sizeof text, "%s%s", scene, more);
    scratch_write(scratch, "s.lua", text);
    scratch_write(scratch, "w.take", "vantage-take 1\n0 down w\n1 up w\n1 end\n");
    return scratch;
}

static Image read_image(Scratch *scratch, const char *name) {
    Error error;
    size_t size;
    char *bytes = file_read(scratch_path(scratch, name), SIZE_MAX / 2, &size, &error);
    assert_ok(bytes, &error);
    Image image;
    assert_ok(image_open(&image, (ImageFile){name, (uint8_t *)bytes, .size = size}, NULL, SIZE_MAX,
                         &error),
              &error);
    free(bytes);
    return image;
}

// How many of a 320 x 240 picture's pixels are near a colour.
static int count_in_file(Scratch *scratch, const char *name, Rgba color, int tolerance) {
    Image image = read_image(scratch, name);
    assert_int_equal(image.width, 320);
    assert_int_equal(image.height, 240);
    int count =
        photo_count(&(Photo){320, 240, .pixels = (const Rgba *)image.pixels}, color, tolerance);
    image_free(&image);
    return count;
}

#define shoot(scratch, ...) run_vantage(scratch, "shot", "s.lua", "--size", "320x240", __VA_ARGS__)

#define WHITE RGB(255, 255, 255)

TEST(a_shot_shows_the_start_or_the_end_of_a_take_and_replaces_its_file) {
    Scratch *scratch = folder_with_scene("");
    ProgramRun run = shoot(scratch, "-o", "a.png");
    assert_string_equal(run.err, "");
    assert_string_equal(run.out, "");
    assert_int_equal(count_in_file(scratch, "a.png", WHITE, 0), 60 * 60);
    assert_int_equal(shoot(scratch, "-o", "a.png", "--take", "w.take").status, 0);
    assert_int_equal(count_in_file(scratch, "a.png", WHITE, 0), 120 * 120);
    scratch_destroy(scratch);
}

TEST(a_sequence_has_a_numbered_frame_for_each_step_and_shows_progress) {
    Scratch *scratch = folder_with_scene("");
    ProgramRun run =
        shoot(scratch, "-o", "film/f.png", "--take", "w.take", "--rate", "2", "--sequence");
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "#] 3/3 frames");
    assert_int_equal(count_in_file(scratch, "film/f-00000.png", WHITE, 0), 60 * 60);
    assert_int_equal(count_in_file(scratch, "film/f-00001.png", WHITE, 0), 80 * 80);
    assert_int_equal(count_in_file(scratch, "film/f-00002.png", WHITE, 0), 120 * 120);
    assert_int_equal(file_stamp(scratch_path(scratch, "film/f-00003.png")).kind, FILE_MISSING);
    scratch_destroy(scratch);
}

TEST(a_figure_has_labels_and_on_request_the_note_and_the_outside_view) {
    Scratch *scratch = folder_with_scene(
        "label { text = 'HHH', size = 4, at = { 0, 3, -5 }, color = 'lime' } note 'A note.'");
    Rgba lime = RGB(0, 255, 0), black = RGB(0, 0, 0);
    shoot(scratch, "-o", "labelled.png");
    shoot(scratch, "-o", "bare.png", "--no-ui");
    shoot(scratch, "-o", "noted.png", "--notes");
    shoot(scratch, "-o", "outside.png", "--outside");
    assert_true(count_in_file(scratch, "labelled.png", lime, 40) > 50);
    assert_int_equal(count_in_file(scratch, "labelled.png", WHITE, 0), 60 * 60);
    assert_int_equal(count_in_file(scratch, "bare.png", black, 0), 320 * 240 - 60 * 60);
    assert_true(count_in_file(scratch, "noted.png", black, 0) <
                count_in_file(scratch, "labelled.png", black, 0) - 320 * 8);
    assert_true(count_in_file(scratch, "outside.png", RGB(0xff, 0xc7, 0x33), 40) >
                100); // The frustum.
    scratch_destroy(scratch);
}

// Laid over a colour, it must equal the picture that has that colour as its background.
TEST(a_transparent_picture_composites_to_the_opaque_one) {
    static const char *const samples[] = {"0", "4"};
    Scratch *scratch = scratch_create();
    scratch_write(
        scratch, "s.lua",
        "scene { background = tune('plain', false) and '#ff8000' or sky {},\n"
        "  camera = camera.fixed { eye = { 0, 1, 6 }, look_at = { 0, 0, 0 } } }\n"
        "cube { at = { -2, 0, 0 }, rotation = { yaw = 30, roll = 20 }, color = 'teal' }\n"
        "cube { color = '#0000ff80' } sphere { at = { 2, 0, 0 } } grid { at = { 0, -1, 0 } }\n"
        "for i = 1, 20 do sphere { at = { i - 10, 9, -30 }, radius = i / 50 }\n"
        "  cylinder { at = { i - 10, 4, -30 }, radius = i / 200, height = 2 } end\n"
        "line { from = { -3, 1, 0 }, to = { 3, 1.4, 0 }, color = 'lime' }\n"
        "label { text = 'Label', at = { 0, 2, 0 }, size = 3 }");
    for (int i = 0; i < COUNT_OF(samples); i++) {
        assert_string_equal(
            shoot(scratch, "-o", "clear.png", "--samples", samples[i], "--transparent").err, "");
        shoot(scratch, "-o", "opaque.png", "--samples", samples[i], "--set", "plain=true");
        Image clear = read_image(scratch, "clear.png"), opaque = read_image(scratch, "opaque.png");
        assert_true(clear.translucent && !opaque.translucent);
        assert_int_equal(clear.pixels[3], 0);
        for (int at = 0; at < 4 * 320 * 240; at += 4) {
            double alpha = clear.pixels[at + 3] / 255.0, behind[] = {255, 128, 0};
            for (int part = 0; part < 3; part++)
                assert_near(alpha * clear.pixels[at + part] + (1 - alpha) * behind[part],
                            opaque.pixels[at + part], 3);
        }
        image_free(&clear);
        image_free(&opaque);
    }
    scratch_destroy(scratch);
}

TEST(a_failure_names_its_cause_and_loses_nothing) {
    static const struct {
        const char *output, *flag, *value, *message;
        int status;
    } cases[] = {
        {"/dev/full", "--time", "0", "No space left", 1},
        {"missing/a.png", "--time", "0", "missing/a.png: ", 1},
        {"s.lua", "--time", "0", "should end in .png", 2},
        {"old.png", "--sequence", "--no-ui", "needs --take or --time", 2},
        {"a.mp4", "--no-ui", "--no-ui", "a film needs --take or --time", 2},
        {"a.mp4", "--time=1", "--transparent", ".mp4 cannot be transparent", 2},
        {"a.gif", "--time=1", "--sequence", "should end in .png", 2},
        {"missing/a.mp4", "--time", "1", "missing/a.mp4: ", 1},
        {"old.png", "--set", "broken=true", "s.lua:3: ", 1},
    };
    Scratch *scratch = folder_with_scene("assert(not tune('broken', false))");
    scratch_write(scratch, "old.png", "old");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ProgramRun run = shoot(scratch, "-o", cases[i].output, cases[i].flag, cases[i].value);
        assert_contains(run.err, cases[i].message);
        assert_int_equal(run.status, cases[i].status);
    }
    assert_string_equal(scratch_read(scratch, "old.png"), "old");
    assert_contains(scratch_read(scratch, "s.lua"), scene);
    scratch_destroy(scratch);
}

TEST(small_shapes_are_drawn_by_a_driver_with_no_extensions) {
    Scratch *scratch = folder_with_scene(
        "cube { at = { -30, 0, -60 }, size = { 2, 2, 0.001 }, color = 'lime', lit = false }");
    ProgramRun run = run_program(
        scratch, (const char *[]){"/usr/bin/env", "MESA_GL_VERSION_OVERRIDE=3.3",
                                  "MESA_EXTENSION_OVERRIDE=-GL_ARB_sample_shading", VANTAGE_PROGRAM,
                                  "shot", "s.lua", "--size", "320x240", "-o", "a.png", NULL});
    assert_int_equal(run.status, 0);
    assert_int_equal(count_in_file(scratch, "a.png", RGB(0, 255, 0), 0), 4 * 4);
    scratch_destroy(scratch);
}

// An empty file of that name, first on the search path, makes the library fail to load.
TEST(text_is_drawn_on_a_system_with_egl_but_no_libgl) {
    Scratch *scratch =
        folder_with_scene("label { text = 'HHH', size = 4, at = { 0, 3, -5 }, color = 'lime' }");
    scratch_write(scratch, "libGL.so.1", "");
    scratch_write(scratch, "libGL.so", "");
    ProgramRun run = run_program(
        scratch, (const char *[]){"/usr/bin/env", "LD_LIBRARY_PATH=.", VANTAGE_PROGRAM, "shot",
                                  "s.lua", "--size", "320x240", "-o", "a.png", NULL});
    assert_string_equal(run.err, "");
    assert_true(count_in_file(scratch, "a.png", RGB(0, 255, 0), 40) > 50);
    scratch_destroy(scratch);
}

static double figure(const char *json, const char *name) {
    assert_contains(json, name);
    return strtod(strstr(json, name) + strlen(name) + strlen("\":"), NULL);
}

TEST(bench_prints_one_object_of_figures) {
    Scratch *scratch = folder_with_scene("cube { at = { 0, 0, 50 } }");
    ProgramRun run =
        run_vantage(scratch, "bench", "s.lua", "--frames", "7", "--size", "64x64", "--headless");
    assert_int_equal(run.status, 0);
    assert_int_equal(run.out[0], '{');
    assert_string_equal(strchr(run.out, '}'), "}\n");
    assert_true(figure(run.out, "frame_ms") > figure(run.out, "script_ms"));
    assert_true(figure(run.out, "p99_ms") >= figure(run.out, "frame_ms"));
    assert_true(figure(run.out, "start_ms") > figure(run.out, "load_ms"));
    assert_near(figure(run.out, "shapes"), 2, 0);
    assert_near(figure(run.out, "drawn"), 1, 0);
    assert_near(figure(run.out, "draw_calls"), 1, 0);
    assert_near(figure(run.out, "frames"), 7, 0);
    assert_contains(run.out, "\"renderer\": \"");
    assert_null(strstr(run.out, "\"\""));
    scratch_destroy(scratch);
}

#define CHINESE_FONT "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"

// Shoots one large red label, and gives what was printed.
static ProgramRun shoot_label(Scratch *scratch, const char *font, const char *text) {
    char source[512];
    text_format(source, sizeof source,
                "scene { background = 'white', font = %s }\n"
                "label { text = '%s', size = 5, color = 'red' }",
                font, text);
    scratch_write(scratch, "s.lua", source);
    return shoot(scratch, "-o", "a.png", "--allow", "/usr/share/fonts/truetype/wqy");
}

static int red_in_label(Scratch *scratch, const char *text) {
    assert_string_equal(shoot_label(scratch, "'wqy-microhei.ttc'", text).err, "");
    return count_in_file(scratch, "a.png", RGB(255, 0, 0), 100);
}

TEST(a_named_font_supplies_what_the_built_in_one_lacks) {
    Scratch *scratch = scratch_create();
    // One level stroke against three, of which two are shorter. Replacement marks are all alike.
    int one = red_in_label(scratch, "一"), three = red_in_label(scratch, "三");
    assert_true(one > 50);
    assert_near((double)three / one, 2.7, 0.7);

    ProgramRun run = shoot_label(scratch, "nil", "é中文");
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "no font has the character 中 (U+4E2D)");
    assert_null(strstr(run.err, "文"));
    assert_contains(shoot_label(scratch, "{ 'wqy-microhei.ttc' }", "中🦀").err,
                    "🦀 (U+1F980)");
    scratch_destroy(scratch);
}

static int ink_in_note(Scratch *scratch, int repeats) {
    char source[256];
    text_format(source, sizeof source,
                "scene { background = 'black', font = 'wqy-microhei.ttc' }\n"
                "note(('国'):rep(%d))",
                repeats);
    scratch_write(scratch, "s.lua", source);
    shoot(scratch, "-o", "a.png", "--notes", "--allow", "/usr/share/fonts/truetype/wqy");
    return 320 * 240 - count_in_file(scratch, "a.png", RGB(0, 0, 0), 50);
}

TEST(a_note_with_no_spaces_wraps) {
    Scratch *scratch = scratch_create();
    assert_near((double)ink_in_note(scratch, 100) / ink_in_note(scratch, 10), 10, 2);
    scratch_destroy(scratch);
}

TEST(a_font_that_cannot_be_used_is_an_error_at_its_line) {
    Scratch *scratch = scratch_create();
    run_program(scratch,
                (const char *const[]){"dd", ("if=" CHINESE_FONT), "of=cut.ttc", "count=1", NULL});
    const char *const cases[][2] = {
        {"'cut.ttc'", "s.lua:1: 'cut.ttc' is not a TrueType or OpenType font, or is damaged"},
        {"'none.ttf'", "s.lua:1: there is no file 'none.ttf'"},
        {"'../outside.ttf'", "s.lua:1: '../outside.ttf' is outside the scene's folder"},
        {"{ 'wqy-microhei.ttc', 7 }", "s.lua:1: 'font' wants the name of a font file"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ProgramRun run = shoot_label(scratch, cases[i][0], "a");
        assert_int_equal(run.status, 1);
        assert_contains(run.err, cases[i][1]);
    }
    scratch_destroy(scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_shows_the_start_or_the_end_of_a_take_and_replaces_its_file),
        cmocka_unit_test(a_sequence_has_a_numbered_frame_for_each_step_and_shows_progress),
        cmocka_unit_test(a_figure_has_labels_and_on_request_the_note_and_the_outside_view),
        cmocka_unit_test(a_transparent_picture_composites_to_the_opaque_one),
        cmocka_unit_test(a_failure_names_its_cause_and_loses_nothing),
        cmocka_unit_test(small_shapes_are_drawn_by_a_driver_with_no_extensions),
        cmocka_unit_test(text_is_drawn_on_a_system_with_egl_but_no_libgl),
        cmocka_unit_test(a_named_font_supplies_what_the_built_in_one_lacks),
        cmocka_unit_test(a_note_with_no_spaces_wraps),
        cmocka_unit_test(a_font_that_cannot_be_used_is_an_error_at_its_line),
        cmocka_unit_test(bench_prints_one_object_of_figures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
