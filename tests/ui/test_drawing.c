// What the interface leaves in a framebuffer, with no window.
#include "ui/rig.h"

#include "base/text.h"
#include "panes/morph.h"
#include "window/headless.h"

#include <glad/gl.h>

enum { WIDTH = 1280, HEIGHT = 720 };

// The pixels that are no longer black.
typedef struct Ink {
    int count;
    int left, right, top, bottom;
    uint64_t hash;
} Ink;

static Ink render(UiRig *rig, Area area) {
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ui_render(rig->ui);
    uint32_t *pixels = memory_new((size_t)area.width * area.height, sizeof *pixels);
    glReadPixels(area.x, HEIGHT - area.y - area.height, area.width, area.height, GL_RGBA,
                 GL_UNSIGNED_BYTE, pixels);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    Ink ink = {.left = WIDTH, .top = HEIGHT};
    for (int i = 0; i < area.width * area.height; i++) {
        const uint8_t *rgb = (const uint8_t *)&pixels[i];
        if (!(rgb[0] | rgb[1] | rgb[2])) continue;
        int x = area.x + i % area.width, y = area.y + area.height - 1 - i / area.width;
        ink.count++;
        ink.hash = ink.hash * 31 + pixels[i];
        if (x < ink.left) ink.left = x;
        if (x > ink.right) ink.right = x;
        if (y < ink.top) ink.top = y;
        if (y > ink.bottom) ink.bottom = y;
    }
    free(pixels);
    return ink;
}

// Of the topmost amber pixel in a column of the last render, from the bottom.
static int curve_height_at(int x) {
    uint8_t column[HEIGHT][4];
    glReadPixels(x, 0, 1, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, column);
    int y = HEIGHT - 1;
    while (y > 0 && column[y][0] < column[y][2] + 60) y--;
    assert_true(y > 0);
    return y;
}

static Ink render_all(UiRig *rig) {
    return render(rig, (Area){0, 0, WIDTH, HEIGHT});
}

static void add_label(UiRig *rig, Vec3 position, int layer, const char *text) {
    Error error;
    Label label = {.position = position, .color = {255, 255, 255, 255}, .size = 1, .layer = layer};
    assert_ok(world_add_label(rig->world, label, text, &error), &error);
}

// As `shot` does it: one update, and no session.
static Ink figure_of(UiRig *rig, Area area) {
    rig->frame.status = NULL;
    ui_update(rig->ui, &rig->frame);
    return render(rig, area);
}

static Ink ink_of_label(const char *text) {
    UiRig *rig = rig_create();
    add_label(rig, (Vec3){0, 0, -1}, 0, text);
    Ink ink = figure_of(rig, (Area){440, 340, 400, 40});
    rig_destroy(rig);
    return ink;
}

TEST(a_label_is_centred_where_the_projection_puts_it) {
    UiRig *rig = rig_create();
    // At 90 degrees, 1 m at a depth of 4 m is a quarter of half the height: 90 pixels.
    add_label(rig, (Vec3){1, 2, -4}, 0, "here");
    add_label(rig, (Vec3){0, 0, 4}, 0, "behind");
    add_label(rig, (Vec3){0, 0, -101}, 0, "too far");
    add_label(rig, (Vec3){0, 0, -4}, 3, "another pane's");
    Ink ink = figure_of(rig, (Area){0, 0, WIDTH, HEIGHT});
    assert_near((ink.left + ink.right) / 2.0, 640 + 90, 1.5);
    assert_near((ink.top + ink.bottom) / 2.0, 360 - 180, 1.5);
    rig_destroy(rig);
}

TEST(an_exercises_verdict_shows_beside_the_note_or_else_in_the_corner) {
    UiRig *rig = rig_create();
    rig->status.exercise = (Exercise){EXERCISE_UNSOLVED, "W covers 3 m", "got 2, wanted 3"};
    rig_frame(rig);
    Ink chip = render_all(rig);
    assert_true(chip.count > 0 && chip.left > WIDTH / 2 && chip.top > HEIGHT - 60);

    Area band = rig->pane_layout.note_area = (Area){0, HEIGHT - 100, WIDTH, 100};
    text_copy(rig->pane_layout.note, sizeof rig->pane_layout.note, "# A heading");
    rig_frame(rig);
    uint64_t unsolved = render(rig, band).hash;
    assert_int_equal(render(rig, (Area){0, 0, WIDTH, band.y}).count, 0);
    rig->status.exercise = (Exercise){.state = EXERCISE_SOLVED};
    rig_frame(rig);
    assert_int_not_equal(render(rig, band).hash, unsolved);
    rig_destroy(rig);
}

TEST(a_badge_leaves_the_morph_slider_uncovered) {
    UiRig *rig = rig_create();
    Pane *outside = &rig->pane_layout.panes[0];
    outside->outside = true;
    outside->area = (Area){WIDTH - 300, 0, 300, HEIGHT};
    text_copy(outside->title, sizeof outside->title, "From outside");
    Area slider = morph_slider_area(&rig->pane_layout, outside);
    rig_frame(rig);
    Ink before = render_all(rig), alone = render(rig, slider);
    rig->status.paused = true;
    rig_frame(rig);
    assert_true(render_all(rig).count > before.count);
    assert_true(render(rig, slider).hash == alone.hash);
    rig_destroy(rig);
}

TEST(large_letters_show_at_the_scale_of_the_tallest_picture) {
    UiRig *rig = rig_create();
    rig->frame.screen.scale = VIEWPORT_SIDE_LIMIT / 720.0;
    char letters[96] = "";
    for (int i = 0; i < '~' - ' '; i++) letters[i] = (char)('!' + i);
    Error error;
    Label label = {.position = {0, 0, -1}, .color = {255, 255, 255, 255}, .size = 3};
    assert_ok(world_add_label(rig->world, label, letters, &error), &error);
    assert_int_equal(figure_of(rig, (Area){540, 260, 200, 200}).count, 200 * 200);
    rig_destroy(rig);
}

TEST(a_label_keeps_to_its_pane) {
    UiRig *rig = rig_create();
    rig->pane_layout.panes[0].area = (Area){100, 100, 200, 200};
    add_label(rig, (Vec3){1, 0, -1}, 0, "on the right edge");
    Ink ink = figure_of(rig, (Area){0, 0, WIDTH, HEIGHT});
    assert_int_equal(ink.right, 299);
    rig_destroy(rig);
}

TEST(the_last_of_a_screenful_of_labels_is_drawn_like_the_first) {
    const char *text = "iiiiiiiiiiiiiiiiiiii";
    UiRig *rig = rig_create();
    Error error;
    // Small labels above and below it: 86,000 vertices, more than 16 bits count.
    for (int i = 0; i < 1024; i++) {
        int row = i / 16 % 32;
        Vec3 at = {(i % 16 - 7.5) * 0.2, (0.2 + 0.025 * row) * (i < 512 ? 1 : -1), -1};
        Label label = {.position = vec3_scale(at, 2), .color = {255, 255, 255, 255}, .size = 0.4f};
        assert_ok(world_add_label(rig->world, label, text, &error), &error);
    }
    add_label(rig, (Vec3){0, 0, -1}, 0, text);
    Ink last = figure_of(rig, (Area){440, 340, 400, 40});
    rig_destroy(rig);
    assert_true(last.count > 0);
    assert_true(last.hash == ink_of_label(text).hash);
}

TEST(the_nearest_of_a_crowd_of_labels_hides_the_rest) {
    UiRig *rig = rig_create();
    for (int i = 0; i < 1000; i++) {
        add_label(rig, (Vec3){0.0004 * (i - 500), 0, -4}, 0, "far");
        if (i == 300) add_label(rig, (Vec3){0, 0, -1}, 0, "the nearest");
    }
    Ink crowd = figure_of(rig, (Area){440, 340, 400, 40});
    rig_destroy(rig);
    assert_true(crowd.hash == ink_of_label("the nearest").hash);
}

TEST(a_few_labels_all_show_even_if_they_overlap) {
    UiRig *rig = rig_create();
    add_label(rig, (Vec3){0, 0, -1}, 0, "upper");
    add_label(rig, (Vec3){0, -8.0 / 360, -1}, 0, "lower");
    Ink ink = figure_of(rig, (Area){440, 300, 400, 120});
    assert_int_equal(ink.bottom - ink.top + 1, 18 + 8);
    rig_destroy(rig);
}

TEST(any_letter_shows_in_the_first_frame_and_text_stays_text) {
    // The first is a letter that DejaVu lacks, which all the others would look like if they failed.
    const char *const texts[] = {"漢", "é", "θ", "→", "≤", "Ж", "a", "a##b", "%", "%%", "%s%n"};
    uint64_t hashes[COUNT_OF(texts)];
    for (int i = 0; i < COUNT_OF(texts); i++) {
        hashes[i] = ink_of_label(texts[i]).hash;
        for (int earlier = 0; earlier < i; earlier++) assert_true(hashes[i] != hashes[earlier]);
    }
}

TEST(a_title_that_shrinks_to_fit_has_its_letters_in_the_first_frame) {
    UiRig *rig = rig_create();
    rig->pane_layout.panes[0].area.width = 150;
    text_copy(rig->pane_layout.panes[0].title, PANE_TEXT_CAPACITY, "a long title about θ, Ж and →");
    Area corner = {0, 0, 200, 60};
    Ink first = figure_of(rig, corner);
    assert_true(first.count > 0 && first.hash == figure_of(rig, corner).hash);
    rig_destroy(rig);
}

TEST(a_spike_runs_off_a_plots_scale_and_does_not_flatten_the_curve) {
    enum { COUNT = 100 };
    float times[COUNT], values[COUNT];
    for (int i = 0; i < COUNT; i++) {
        times[i] = (float)i;
        values[i] = i == 90 ? 500 : i < 25 ? 0 : 3;
    }
    UiRig *rig = rig_create();
    rig->status.series = &(Series){.name = "speed", .unit = "", .current = {times, values, COUNT}};
    rig->status.series_count = 1;
    rig->status.plot_end = COUNT;
    rig_settle(rig);
    render_all(rig);
    // The plot is some 70 pixels high, on which a step of 3 in 500 would not be one.
    assert_true(curve_height_at(640) - curve_height_at(150) > 15);
    rig_destroy(rig);
}

TEST(the_banner_comes_and_goes_with_the_error) {
    UiRig *rig = rig_create();
    assert_int_equal(render_all(rig).count, 0);
    Error error;
    error_at(&error, "scene.lua", 3, "%s", "bad \xff\xfe bytes and %n");
    rig->status.error = &error;
    rig_settle(rig);
    Ink brief = render_all(rig);
    assert_true(brief.count > 0 && brief.bottom < 100);
    text_copy(error.source_line, sizeof error.source_line, "cube { sise = 2 }");
    text_copy(error.traceback, sizeof error.traceback,
              "scene.lua:3: in draw\nscene.lua:9: in main");
    rig_settle(rig);
    assert_true(render_all(rig).bottom > brief.bottom + 50);
    rig->status.error = NULL;
    rig_settle(rig);
    assert_int_equal(render_all(rig).count, 0);
    rig_destroy(rig);
}

TEST(everything_at_once_fits_any_window_and_any_figures) {
    const float times[] = {0, 1, 2, 3}, values[] = {NAN, -3e38f, INFINITY, 3e38f};
    const Series series[] = {{"wild", "", {times, values, 4}, {times, times, 4}},
                             {"empty", "m", {0}, {0}}};
    const Viewport sizes[] = {{1, 1}, {40, 700}, {900, 30}, {320, 200}, {WIDTH, HEIGHT}};
    const Option option = {.name = "a name that is far too long for any slider to hold"};
    UiRig *rig = rig_create();
    Error error;
    error_set(&error, "%1000s", "long");
    rig_tune(rig, &option);
    rig->status.error = &error;
    rig->status.take_mode = TAKE_REPLAYING;
    rig->status.series = series;
    rig->status.series_count = COUNT_OF(series);
    rig->status.score.valid = true;
    rig_toggle(rig, REQUEST_TOGGLE_PANEL);
    rig_toggle(rig, REQUEST_TOGGLE_HELP);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        rig->frame.screen.framebuffer = sizes[i];
        rig_settle(rig);
        Viewport picture = ui_picture_size(rig->ui, &rig->frame.screen, &rig->status);
        assert_true(picture.width > 0 && picture.height > 0);
        assert_true(render_all(rig).count <= sizes[i].width * sizes[i].height);
    }
    rig_destroy(rig);
}

static int open_context(void **context) {
    Error error;
    *context = headless_create(&error);
    assert_ok(*context != NULL, &error);
    assert_true(gladLoadGL(headless_gl_function));
    GLuint framebuffer, colors;
    glGenFramebuffers(1, &framebuffer);
    glGenRenderbuffers(1, &colors);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, colors);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, WIDTH, HEIGHT);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colors);
    return 0;
}

static int close_context(void **context) {
    headless_destroy(*context);
    return 0;
}

TEST(a_dead_zone_shows_while_its_stage_is_tuned) {
    const Option options[] = {
        {"screen", OPTION_AREA, .initial.vector = {0.25, 0, 0.5}, .range = {0, 1}},
        {"dead_zone", OPTION_AREA, .initial.vector = {0.25, 0, 0.5}, .range = {0, 1}},
    };
    UiRig *rig = rig_create();
    for (int i = 0; i < COUNT_OF(options); i++) {
        rig_tune(rig, &options[i]);
        rig->knobs[i].kind = KNOB_STAGE;
        text_format(rig->knobs[i].name, KNOB_NAME_CAPACITY, "camera.frame.%s", options[i].name);
    }
    rig_toggle(rig, REQUEST_TOGGLE_PANEL);
    const Area left = {0, 0, 600, HEIGHT};
    assert_int_equal(render(rig, left).count, 0);
    for (int y = 150; y < 260; y += 10) {
        rig_move(rig, SLIDER_LEFT + 20, y);
        rig_frame(rig);
    }
    Ink ink = render(rig, left);
    assert_near(ink.left, 160, 3);
    assert_near(ink.right, 480, 3);
    assert_near(ink.top, 180, 3);
    assert_near(ink.bottom, 540, 3);
    rig_move(rig, 700, 300);
    rig_settle(rig);
    assert_int_equal(render(rig, left).count, 0);
    rig_destroy(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_label_is_centred_where_the_projection_puts_it),
        cmocka_unit_test(a_badge_leaves_the_morph_slider_uncovered),
        cmocka_unit_test(large_letters_show_at_the_scale_of_the_tallest_picture),
        cmocka_unit_test(a_label_keeps_to_its_pane),
        cmocka_unit_test(an_exercises_verdict_shows_beside_the_note_or_else_in_the_corner),
        cmocka_unit_test(the_last_of_a_screenful_of_labels_is_drawn_like_the_first),
        cmocka_unit_test(the_nearest_of_a_crowd_of_labels_hides_the_rest),
        cmocka_unit_test(a_few_labels_all_show_even_if_they_overlap),
        cmocka_unit_test(any_letter_shows_in_the_first_frame_and_text_stays_text),
        cmocka_unit_test(a_title_that_shrinks_to_fit_has_its_letters_in_the_first_frame),
        cmocka_unit_test(a_spike_runs_off_a_plots_scale_and_does_not_flatten_the_curve),
        cmocka_unit_test(the_banner_comes_and_goes_with_the_error),
        cmocka_unit_test(everything_at_once_fits_any_window_and_any_figures),
        cmocka_unit_test(a_dead_zone_shows_while_its_stage_is_tuned),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
