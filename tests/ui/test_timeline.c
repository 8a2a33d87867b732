// The strip under the picture, and how the window is shared out.
#include "ui/rig.h"

#include "ui/layout.h"

// With the panel closed and the plots showing.
enum { TRANSPORT_Y = 584, DISCARD_X = 1255 };

static UiRig *rig_with_take(void) {
    UiRig *rig = rig_create();
    rig->status.take_mode = TAKE_REPLAYING;
    rig->status.take_length = rig->status.plot_end = 4;
    rig_settle(rig);
    return rig;
}

static int picture_height(const UiRig *rig) {
    return ui_picture_size(rig->ui, &rig->frame.screen, &rig->status).height;
}

static Request last_request(UiRig *rig) {
    rig_settle(rig);
    return arrlen(rig->requests) ? arrlast(rig->requests) : (Request){.kind = REQUEST_NONE};
}

TEST(the_bar_and_the_plots_scrub) {
    UiRig *rig = rig_with_take();
    rig->status.series = &(Series){.name = "speed", .unit = "m/s"};
    rig->status.series_count = 1;
    rig_move(rig, 300, TRANSPORT_Y);
    rig_key(rig, KEY_MOUSE_LEFT, true);
    rig_move(rig, 1279, 300);
    assert_int_equal(last_request(rig).kind, REQUEST_SEEK);
    assert_near(last_request(rig).value.number, 4, 0);
    rig_key(rig, KEY_MOUSE_LEFT, false);

    rig_click(rig, 640, 670);
    assert_near(last_request(rig).value.number, 2, 0.05);
    rig_destroy(rig);
}

TEST(only_an_unsaved_take_asks_before_it_is_discarded) {
    UiRig *rig = rig_with_take();
    rig_click(rig, DISCARD_X, TRANSPORT_Y);
    assert_int_equal(last_request(rig).kind, REQUEST_NONE);
    rig_tap(rig, KEY_ESCAPE);
    rig_settle(rig);

    rig->status.take_saved = true;
    rig_click(rig, DISCARD_X, TRANSPORT_Y);
    assert_int_equal(last_request(rig).kind, REQUEST_DISCARD_TAKE);
    rig_destroy(rig);
}

TEST(a_ghost_with_no_take_can_be_cleared) {
    UiRig *rig = rig_create();
    rig->status.has_ghost = true;
    rig->status.ghost_label = "camera.speed=3";
    rig_settle(rig);
    rig_click(rig, 1150, TRANSPORT_Y);
    assert_int_equal(last_request(rig).kind, REQUEST_CLEAR_GHOST);
    rig_destroy(rig);
}

TEST(a_scripts_plot_shows_unasked_and_the_cameras_do_not) {
    const Series series[] = {{.name = "speed", .unit = "m/s"}, {.name = "mine", .unit = ""}};
    UiRig *rig = rig_create();
    rig->status.series = series;
    rig->status.series_count = 1;
    assert_int_equal(picture_height(rig), 720);
    rig->status.series_count = 2;
    assert_true(picture_height(rig) < 620);
    rig_destroy(rig);
}

static float area_of(GuiBox box) {
    return box.width * box.height;
}

TEST(the_three_parts_tile_any_window) {
    Random random = {3};
    for (int round = 0; round < 2000; round++) {
        Viewport size = {1 + random_below(&random, 4000), 1 + random_below(&random, 2200)};
        UiScreen screen = {size, 1 + 0.5 * random_below(&random, 3)};
        Status status = {.take_mode = random_below(&random, 4), .score.valid = round % 3};
        UiPreferences preferences = {random_below(&random, 3),
                                     .text_size = random_below(&random, 5)};
        UiLayout layout = layout_plan(&screen, &status, &preferences, round % 2, round % 4 == 1);
        assert_true(layout.picture.width >= 0.4 * size.width - 1);
        assert_true(layout.picture.height >= 0.4 * size.height - 1);
        assert_near(area_of(layout.picture) + area_of(layout.panel) + area_of(layout.timeline_box),
                    size.width * size.height, 0);
    }
}

TEST(text_follows_the_screens_scale_and_grows_on_a_projector) {
    const struct {
        UiScreen screen;
        double scale;
    } cases[] = {{{{1280, 720}, 1}, 1},      {{{1024, 768}, 1}, 1},     {{{2560, 1440}, 2}, 2},
                 {{{1920, 1080}, 1.5}, 1.5}, {{{1920, 1080}, 1}, 1.25}, {{{640, 400}, 1}, 0.8}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_near(
            layout_plan(&cases[i].screen, &(Status){0}, &(UiPreferences){0}, true, false).scale,
            cases[i].scale, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bar_and_the_plots_scrub),
        cmocka_unit_test(only_an_unsaved_take_asks_before_it_is_discarded),
        cmocka_unit_test(a_ghost_with_no_take_can_be_cleared),
        cmocka_unit_test(a_scripts_plot_shows_unasked_and_the_cameras_do_not),
        cmocka_unit_test(the_three_parts_tile_any_window),
        cmocka_unit_test(text_follows_the_screens_scale_and_grows_on_a_projector),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
