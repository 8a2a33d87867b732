#include "ui/desk.h"

#include "base/text.h"
#include "ui/overlay/help.h"
#include "ui/panel/slider_scale.h"
#include "ui/shortcuts.h"

static const Option height = {.name = "height", .initial.number = 2, .range = {0, 10}};

static Desk *desk_with(const Option *option) {
    Desk *desk = desk_create();
    desk_tune(desk, option);
    desk_toggle(desk, REQUEST_TOGGLE_PANEL);
    return desk;
}

static OptionValue first_value(const Desk *desk) {
    return desk->knob_statuses[0].value;
}

static void enter(Desk *desk, double x, int line, const char *text) {
    desk_click(desk, x, desk_row(line));
    desk_type(desk, text);
    desk_tap(desk, KEY_ENTER);
    desk_settle(desk);
}

TEST(the_panel_takes_room_from_the_picture_only_while_open) {
    Desk *desk = desk_create();
    assert_int_equal(ui_picture_size(desk->ui, &desk->frame.screen, &desk->status).width, 1280);
    assert_false(ui_wants_frame(desk->ui, 1e9));
    desk_toggle(desk, REQUEST_TOGGLE_PANEL);
    assert_int_equal(ui_picture_size(desk->ui, &desk->frame.screen, &desk->status).width,
                     PANEL_LEFT);
    assert_false(ui_wants_frame(desk->ui, 1e9));
    desk_toggle(desk, REQUEST_TOGGLE_PANEL);
    desk_click(desk, SLIDER_LEFT + 10, desk_row(0));
    assert_true(input_pressed(&desk->scene_input, KEY_MOUSE_LEFT));
    desk_destroy(desk);
}

TEST(a_drag_begun_on_a_slider_sets_it_and_never_reaches_the_scene) {
    Desk *desk = desk_with(&height);
    desk_move(desk, SLIDER_LEFT + SLIDER_WIDTH * 0.75, desk_row(0));
    desk_key(desk, KEY_MOUSE_LEFT, true);
    desk_settle(desk);
    assert_near(first_value(desk).number, 7.5, 0.06);
    desk_move(desk, 300, 400);
    desk_key(desk, KEY_MOUSE_LEFT, false);
    desk_settle(desk);
    assert_near(first_value(desk).number, 0, 0);
    assert_false(input_pressed(&desk->scene_input, KEY_MOUSE_LEFT));
    assert_near(desk->scene_input.mouse_delta.x, 0, 0);
    assert_near(desk->scene_input.now.cursor.x, 300, 0);

    desk_click(desk, RESET_X, desk_row(0));
    desk_settle(desk);
    assert_near(first_value(desk).number, 2, 0);
    desk_destroy(desk);
}

TEST(a_drag_begun_on_the_scene_stays_the_scenes) {
    Desk *desk = desk_with(&height);
    desk_move(desk, 300, desk_row(0));
    desk_key(desk, KEY_MOUSE_LEFT, true);
    desk_move(desk, 1000, desk_row(0));
    desk_settle(desk);
    desk_key(desk, KEY_MOUSE_LEFT, false);
    desk_settle(desk);
    assert_near(desk->scene_input.mouse_delta.x, 1000, 0);
    assert_int_equal(arrlen(desk->requests), 0);
    desk_destroy(desk);
}

TEST(the_wheel_goes_to_what_is_under_the_cursor) {
    Desk *desk = desk_with(&height);
    desk_move(desk, 1000, 300);
    desk_event(desk, (Event){.kind = EVENT_WHEEL, .amount = 1});
    desk_move(desk, 900, 300);
    desk_event(desk, (Event){.kind = EVENT_WHEEL, .amount = 2});
    assert_near(desk->scene_input.wheel, 2, 0);
    desk_destroy(desk);
}

TEST(a_captured_cursor_is_ignored) {
    Desk *desk = desk_with(&height);
    desk_move(desk, 1000, desk_row(0));
    desk->captured = true;
    desk_click(desk, 1010, desk_row(0));
    desk_settle(desk);
    assert_true(input_pressed(&desk->scene_input, KEY_MOUSE_LEFT));
    assert_near(desk->scene_input.mouse_delta.x, 10, 0);
    assert_int_equal(arrlen(desk->requests), 0);
    desk_destroy(desk);
}

TEST(a_click_hits_what_is_under_it_at_any_scale) {
    const UiScreen screens[] = {{{2560, 1440}, 2}, {{1920, 1080}, 1.5}};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        Desk *desk = desk_with(&height);
        desk->frame.screen = screens[i];
        desk_settle(desk);
        double stretch = screens[i].scale;
        desk_click(desk, (SLIDER_LEFT + SLIDER_WIDTH / 2.0) * stretch, desk_row(0) * stretch);
        desk_settle(desk);
        assert_near(first_value(desk).number, 5, 0.3);
        desk_destroy(desk);
    }
}

TEST(typing_within_one_frame_loses_nothing_and_never_walks) {
    Desk *desk = desk_with(&height);
    desk_click(desk, FIELD_X, desk_row(0));
    desk_type(desk, "3.33ww");
    desk_tap(desk, KEY_BACKSPACE);
    desk_tap(desk, KEY_BACKSPACE);
    desk_tap(desk, KEY_ENTER);
    assert_false(keys_overlap(desk->scene_input.pressed, desk->scene_input.pressed));
    desk_tap(desk, KEY_W);
    assert_true(input_pressed(&desk->scene_input, KEY_W));
    desk_settle(desk);
    assert_near(first_value(desk).number, 3.33, 0);
    desk_destroy(desk);
}

TEST(leaving_a_field_keeps_what_was_typed_and_escape_drops_it) {
    Desk *desk = desk_with(&height);
    const Pixels elsewhere[] = {{100, 100}, {1000, 20}};
    for (int i = 0; i < COUNT_OF(elsewhere); i++) {
        desk_click(desk, FIELD_X, desk_row(0));
        desk_type(desk, i ? "5" : "4");
        desk_click(desk, elsewhere[i].x, elsewhere[i].y);
        desk_settle(desk);
        assert_near(first_value(desk).number, 4 + i, 0);
    }
    desk_click(desk, FIELD_X, desk_row(0));
    desk_type(desk, "9");
    desk_tap(desk, KEY_ESCAPE);
    desk_settle(desk);
    assert_near(first_value(desk).number, 5, 0);
    desk_destroy(desk);
}

TEST(a_bad_entry_changes_nothing) {
    const char *const entries[] = {"11", "-1", "nan", "tall", "%n%s", "1,5"};
    Desk *desk = desk_with(&height);
    for (int i = 0; i < COUNT_OF(entries); i++) enter(desk, FIELD_X, 0, entries[i]);
    assert_int_equal(arrlen(desk->requests), 0);
    desk_destroy(desk);
}

TEST(saving_while_typing_saves_what_was_typed) {
    Desk *desk = desk_with(&height);
    desk_click(desk, FIELD_X, desk_row(0));
    desk_type(desk, "6");
    desk_key(desk, KEY_CTRL, true);
    desk_tap(desk, KEY_S);
    desk_settle(desk);
    assert_int_equal(arrlen(desk->requests), 2);
    assert_near(desk->requests[0].value.number, 6, 0);
    assert_int_equal(desk->requests[1].kind, REQUEST_SAVE);
    assert_false(input_pressed(&desk->scene_input, KEY_S));
    desk_destroy(desk);
}

TEST(every_type_of_option_can_be_edited) {
    static const char *const shapes[] = {"cube", "cone", NULL};
    const Option options[] = {
        {.name = "count", .type = OPTION_INTEGER, .initial.integer = 1, .range = {0, 4}},
        {.name = "shown", .type = OPTION_BOOLEAN},
        {.name = "tint", .type = OPTION_COLOR, .initial.color = {1, 1, 1, 1}},
        {.name = "shape", .type = OPTION_CHOICE, .choices = shapes},
        {.name = "place", .type = OPTION_POINT, .initial.vector = {1, 2, 3}},
        {.name = "floor", .type = OPTION_AREA, .initial.vector = {1, 0, 1}, .range = {0, 8}},
        {.name = "turn", .type = OPTION_ROTATION, .initial.rotation = QUAT_IDENTITY},
    };
    Desk *desk = desk_create();
    for (int i = 0; i < COUNT_OF(options); i++) desk_tune(desk, &options[i]);
    desk_toggle(desk, REQUEST_TOGGLE_PANEL);
    desk_click(desk, SLIDER_LEFT + SLIDER_WIDTH * 0.7, desk_row(0));
    desk_click(desk, FIELD_X, desk_row(1));
    enter(desk, FIELD_X, 2, "blue");
    desk_click(desk, FIELD_X, desk_row(3));
    desk_settle(desk);
    desk_click(desk, FIELD_X, desk_row(5) + 5);
    desk_settle(desk);
    enter(desk, FIELD_X, 5, "-7");
    desk_click(desk, SLIDER_LEFT + SLIDER_WIDTH / 2.0, desk_row(7));
    enter(desk, SLIDER_LEFT + 20, 9, "90");

    const KnobStatus *knobs = desk->knob_statuses;
    assert_int_equal(knobs[0].value.integer, 3);
    assert_true(knobs[1].value.boolean);
    assert_true(knobs[2].value.color.r == 0 && knobs[2].value.color.b == 1);
    assert_int_equal(knobs[3].value.integer, 1);
    assert_vec3_near(knobs[4].value.vector, 1, 2, -7, 0);
    assert_vec3_near(knobs[5].value.vector, 1, 0, 4, 0);
    assert_vec3_near(quat_rotate(knobs[6].value.rotation, (Vec3){0, 0, -1}), -1, 0, 0, 1e-6);
    desk_destroy(desk);
}

TEST(names_that_imgui_would_confuse_are_separate_sliders) {
    const Option first = {.name = "a###%s", .range = {0, 10}},
                 second = {.name = "b###%s", .range = {0, 10}};
    Desk *desk = desk_with(&first);
    desk_tune(desk, &second);
    desk_settle(desk);
    desk_click(desk, SLIDER_LEFT + SLIDER_WIDTH / 2.0, desk_row(1));
    desk_settle(desk);
    assert_int_equal(arrlen(desk->requests), 1);
    assert_string_equal(desk->requests[0].text, second.name);
    desk_destroy(desk);
}

TEST(the_scene_list_opens_a_shipped_scene_and_leads_back_to_the_users) {
    Desk *desk = desk_with(&height);
    desk_click(desk, 1210, 54);
    desk_settle(desk);
    desk_click(desk, 1000, desk_row(2));
    desk_settle(desk);
    assert_int_equal(arrlen(desk->requests), 1);
    assert_int_equal(desk->requests[0].kind, REQUEST_OPEN);
    assert_string_equal(desk->requests[0].text, "builtin:walk.lua");

    desk->status.path = "builtin:walk.lua";
    desk_click(desk, 1000, desk_row(0));
    desk_settle(desk);
    assert_string_equal(arrlast(desk->requests).text, "scene.lua");
    desk_destroy(desk);
}

TEST(there_is_a_way_back_to_the_files_own_controller) {
    Desk *desk = desk_create();
    desk->status.declared_controller = "glider";
    desk_toggle(desk, REQUEST_TOGGLE_PANEL);
    desk_click(desk, RESET_X, desk_row(0));
    desk_settle(desk);
    assert_int_equal(arrlen(desk->requests), 1);
    assert_int_equal(desk->requests[0].kind, REQUEST_USE_CONTROLLER);
    assert_string_equal(desk->requests[0].text, "glider");
    desk_destroy(desk);
}

TEST(resetting_unsaved_values_takes_a_second_click) {
    Desk *desk = desk_with(&height);
    desk->status.unsaved_count = 1;
    const Pixels answers[] = {{1150, 607}, {1060, 607}}; // Cancel, then consent.
    for (int i = 0; i < COUNT_OF(answers); i++) {
        desk_click(desk, 1200, 643);
        desk_settle(desk);
        assert_int_equal(arrlen(desk->requests), 0);
        desk_click(desk, answers[i].x, answers[i].y);
        desk_settle(desk);
    }
    assert_int_equal(arrlen(desk->requests), 1);
    assert_int_equal(desk->requests[0].kind, REQUEST_RESET_ALL);
    desk_destroy(desk);
}

TEST(a_refusal_offers_its_text_to_copy) {
    Desk *desk = desk_create();
    desk->status.notice = (Notice){"speed is an expression", "speed = 3 -- 100%s", true};
    desk_settle(desk);
    desk_click(desk, 380, 86);
    desk_settle(desk);
    assert_string_equal(desk->clipboard, "speed = 3 -- 100%s");
    assert_int_equal(arrlast(desk->requests).kind, REQUEST_DISMISS_NOTICE);
    desk_destroy(desk);
}

TEST(printed_lines_ask_for_a_frame_when_they_expire) {
    Desk *desk = desk_create();
    desk->status.console = &(ConsoleLine){"hello", 1, 5};
    desk->status.console_count = 1;
    desk_settle(desk);
    assert_false(ui_wants_frame(desk->ui, desk->frame.now + 2.9));
    assert_true(ui_wants_frame(desk->ui, desk->frame.now + 3.1));
    desk_destroy(desk);
}

TEST(sliders_give_tidy_numbers_in_order_and_in_range) {
    Random random = {7};
    for (int round = 0; round < 300; round++) {
        bool logarithmic = round % 2;
        double size = pow(10, random_below(&random, 9) - 4);
        Option option = {
            .slider = {(logarithmic ? 0.01 : -1) * size, (1 + random_below(&random, 50)) * size},
            .flags = logarithmic ? OPTION_LOGARITHMIC : 0};
        Scale scale = scale_for(&option, size);
        double last = option.slider.min;
        for (int pixel = 1; pixel < 220; pixel++) {
            double value = scale_value(scale, pixel / 220.0), read;
            assert_true(value >= last && value <= option.slider.max);
            assert_near(scale_fraction(scale, value), pixel / 220.0, 0.01);
            char text[NUMBER_TEXT_CAPACITY];
            text_format(text, sizeof text, "%.4g", value);
            assert_true(text_to_number(text, &read));
            assert_true(read == value || value == option.slider.min || value == option.slider.max);
            last = value;
        }
    }
}

TEST(a_slider_with_no_range_holds_its_value_and_keeps_to_the_limits) {
    const double values[] = {0, 2, -0.003, 4e11};
    for (int i = 0; i < COUNT_OF(values); i++) {
        Scale scale = scale_for(&(Option){0}, values[i]);
        assert_true(scale.min < values[i] && values[i] < scale.max);
    }
    Scale scale = scale_for(&(Option){.range = {1, INFINITY}}, 5);
    assert_true(scale.min == 1 && scale.max > 5 && scale.max <= 50);
}

TEST(shortcuts_follow_letters_and_help_follows_the_layout) {
    assert_int_equal(shortcut_request(KEY_A, 'q', true), REQUEST_QUIT); // AZERTY
    assert_int_equal(shortcut_request(KEY_Q, 'a', true), REQUEST_NONE);
    assert_int_equal(shortcut_request(KEY_S, 's', false), REQUEST_NONE);

    KeyLabels labels;
    key_labels_init(&labels);
    text_copy(labels.of[KEY_W], sizeof labels.of[KEY_W], "Z");
    KeyCaps caps = help_key_caps(bindings_default().keys[ACTION_FORWARD], &labels, false);
    assert_int_equal(caps.count, 2);
    assert_string_equal(caps.of[0], "Z");
    assert_string_equal(caps.of[1], "↑");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_panel_takes_room_from_the_picture_only_while_open),
        cmocka_unit_test(a_drag_begun_on_a_slider_sets_it_and_never_reaches_the_scene),
        cmocka_unit_test(a_drag_begun_on_the_scene_stays_the_scenes),
        cmocka_unit_test(the_wheel_goes_to_what_is_under_the_cursor),
        cmocka_unit_test(a_captured_cursor_is_ignored),
        cmocka_unit_test(a_click_hits_what_is_under_it_at_any_scale),
        cmocka_unit_test(typing_within_one_frame_loses_nothing_and_never_walks),
        cmocka_unit_test(leaving_a_field_keeps_what_was_typed_and_escape_drops_it),
        cmocka_unit_test(a_bad_entry_changes_nothing),
        cmocka_unit_test(saving_while_typing_saves_what_was_typed),
        cmocka_unit_test(every_type_of_option_can_be_edited),
        cmocka_unit_test(names_that_imgui_would_confuse_are_separate_sliders),
        cmocka_unit_test(the_scene_list_opens_a_shipped_scene_and_leads_back_to_the_users),
        cmocka_unit_test(there_is_a_way_back_to_the_files_own_controller),
        cmocka_unit_test(resetting_unsaved_values_takes_a_second_click),
        cmocka_unit_test(a_refusal_offers_its_text_to_copy),
        cmocka_unit_test(printed_lines_ask_for_a_frame_when_they_expire),
        cmocka_unit_test(sliders_give_tidy_numbers_in_order_and_in_range),
        cmocka_unit_test(a_slider_with_no_range_holds_its_value_and_keeps_to_the_limits),
        cmocka_unit_test(shortcuts_follow_letters_and_help_follows_the_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
