// The strip under the picture, and how the window is shared out.
#include "ui/desk.h"

#include "ui/layout.h"

// With the panel closed and the plots showing.
enum { TRANSPORT_Y = 584, DISCARD_X = 1255 };

static Desk *desk_with_take(void) {
    Desk *desk = desk_create();
    desk->status.take_mode = TAKE_REPLAYING;
    desk->status.take_length = desk->status.plot_end = 4;
    desk_settle(desk);
    return desk;
}

static int picture_height(const Desk *desk) {
    return ui_picture_size(desk->ui, &desk->frame.screen, &desk->status).height;
}

static Request last_request(Desk *desk) {
    desk_settle(desk);
    return arrlen(desk->requests) ? arrlast(desk->requests) : (Request){.kind = REQUEST_NONE};
}

TEST(the_bar_and_the_plots_scrub) {
    Desk *desk = desk_with_take();
    desk->status.series = &(Series){.name = "speed", .unit = "m/s"};
    desk->status.series_count = 1;
    desk_move(desk, 300, TRANSPORT_Y);
    desk_key(desk, KEY_MOUSE_LEFT, true);
    desk_move(desk, 1279, 300);
    assert_int_equal(last_request(desk).kind, REQUEST_SEEK);
    assert_near(last_request(desk).value.number, 4, 0);
    desk_key(desk, KEY_MOUSE_LEFT, false);

    desk_click(desk, 640, 670);
    assert_near(last_request(desk).value.number, 2, 0.05);
    desk_destroy(desk);
}

TEST(only_an_unsaved_take_asks_before_it_is_discarded) {
    Desk *desk = desk_with_take();
    desk_click(desk, DISCARD_X, TRANSPORT_Y);
    assert_int_equal(last_request(desk).kind, REQUEST_NONE);
    desk_tap(desk, KEY_ESCAPE);
    desk_settle(desk);

    desk->status.take_saved = true;
    desk_click(desk, DISCARD_X, TRANSPORT_Y);
    assert_int_equal(last_request(desk).kind, REQUEST_DISCARD_TAKE);
    desk_destroy(desk);
}

TEST(a_ghost_with_no_take_can_be_cleared) {
    Desk *desk = desk_create();
    desk->status.has_ghost = true;
    desk->status.ghost_label = "camera.speed=3";
    desk_settle(desk);
    desk_click(desk, 1150, TRANSPORT_Y);
    assert_int_equal(last_request(desk).kind, REQUEST_CLEAR_GHOST);
    desk_destroy(desk);
}

TEST(a_scripts_plot_shows_unasked_and_the_cameras_do_not) {
    const Series series[] = {{.name = "speed", .unit = "m/s"}, {.name = "mine", .unit = ""}};
    Desk *desk = desk_create();
    desk->status.series = series;
    desk->status.series_count = 1;
    assert_int_equal(picture_height(desk), 720);
    desk->status.series_count = 2;
    assert_true(picture_height(desk) < 620);
    desk_destroy(desk);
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
        Preferences preferences = {random_below(&random, 3), random_below(&random, 5)};
        Layout layout = layout_plan(&screen, &status, &preferences, round % 2);
        assert_true(layout.picture.width >= 0.4 * size.width - 1);
        assert_true(layout.picture.height >= 0.4 * size.height - 1);
        assert_near(area_of(layout.picture) + area_of(layout.panel) + area_of(layout.strip),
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
        assert_near(layout_plan(&cases[i].screen, &(Status){0}, &(Preferences){0}, true).scale,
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
