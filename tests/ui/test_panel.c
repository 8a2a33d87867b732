#include "ui/rig.h"

#include "base/slider_scale.h"
#include "base/text.h"
#include "ui/overlay/key_help.h"
#include "ui/shortcuts.h"

static const Option height = {.name = "height", .initial.number = 2, .range = {0, 10}};

static UiRig *rig_with(const Option *option) {
    UiRig *rig = rig_create();
    rig_tune(rig, option);
    rig_toggle(rig, REQUEST_TOGGLE_PANEL);
    return rig;
}

static OptionValue first_value(const UiRig *rig) {
    return rig->knob_statuses[0].value;
}

static void enter(UiRig *rig, double x, int line, const char *text) {
    rig_click(rig, x, rig_row(line));
    rig_type(rig, text);
    rig_tap(rig, KEY_ENTER);
    rig_settle(rig);
}

TEST(the_panel_takes_room_from_the_picture_only_while_open) {
    UiRig *rig = rig_create();
    assert_int_equal(ui_picture_size(rig->ui, &rig->frame.screen, &rig->status).width, 1280);
    assert_false(ui_wants_frame(rig->ui, 1e9));
    rig_toggle(rig, REQUEST_TOGGLE_PANEL);
    assert_int_equal(ui_picture_size(rig->ui, &rig->frame.screen, &rig->status).width, PANEL_LEFT);
    assert_false(ui_wants_frame(rig->ui, 1e9));
    rig_toggle(rig, REQUEST_TOGGLE_PANEL);
    rig_click(rig, SLIDER_LEFT + 10, rig_row(0));
    assert_true(input_pressed(&rig->scene_input, KEY_MOUSE_LEFT));
    rig_destroy(rig);
}

TEST(a_drag_begun_on_a_slider_sets_it_and_never_reaches_the_scene) {
    UiRig *rig = rig_with(&height);
    rig_move(rig, SLIDER_LEFT + SLIDER_WIDTH * 0.75, rig_row(0));
    rig_key(rig, KEY_MOUSE_LEFT, true);
    rig_settle(rig);
    assert_near(first_value(rig).number, 7.5, 0.06);
    rig_move(rig, 300, 400);
    rig_key(rig, KEY_MOUSE_LEFT, false);
    rig_settle(rig);
    assert_near(first_value(rig).number, 0, 0);
    assert_false(input_pressed(&rig->scene_input, KEY_MOUSE_LEFT));
    assert_near(rig->scene_input.mouse_delta.x, 0, 0);
    assert_near(rig->scene_input.now.cursor.x, 300, 0);

    rig_click(rig, RESET_X, rig_row(0));
    rig_settle(rig);
    assert_near(first_value(rig).number, 2, 0);
    rig_destroy(rig);
}

TEST(a_drag_begun_on_the_scene_stays_the_scenes) {
    UiRig *rig = rig_with(&height);
    rig_move(rig, 300, rig_row(0));
    rig_key(rig, KEY_MOUSE_LEFT, true);
    rig_move(rig, 1000, rig_row(0));
    rig_settle(rig);
    rig_key(rig, KEY_MOUSE_LEFT, false);
    rig_settle(rig);
    assert_near(rig->scene_input.mouse_delta.x, 1000, 0);
    assert_int_equal(arrlen(rig->requests), 0);
    rig_destroy(rig);
}

TEST(the_wheel_goes_to_what_is_under_the_cursor) {
    UiRig *rig = rig_with(&height);
    rig_move(rig, 1000, 300);
    rig_event(rig, (Event){.kind = EVENT_WHEEL, .amount = 1});
    rig_move(rig, 900, 300);
    rig_event(rig, (Event){.kind = EVENT_WHEEL, .amount = 2});
    assert_near(rig->scene_input.wheel, 2, 0);
    rig_destroy(rig);
}

TEST(a_captured_cursor_is_ignored) {
    UiRig *rig = rig_with(&height);
    rig_move(rig, 1000, rig_row(0));
    rig->captured = true;
    rig_click(rig, 1010, rig_row(0));
    rig_settle(rig);
    assert_true(input_pressed(&rig->scene_input, KEY_MOUSE_LEFT));
    assert_near(rig->scene_input.mouse_delta.x, 10, 0);
    assert_int_equal(arrlen(rig->requests), 0);
    rig_destroy(rig);
}

TEST(a_click_hits_what_is_under_it_at_any_scale) {
    const UiScreen screens[] = {{{2560, 1440}, 2}, {{1920, 1080}, 1.5}};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        UiRig *rig = rig_with(&height);
        rig->frame.screen = screens[i];
        rig_settle(rig);
        double stretch = screens[i].scale;
        rig_click(rig, (SLIDER_LEFT + SLIDER_WIDTH / 2.0) * stretch, rig_row(0) * stretch);
        rig_settle(rig);
        assert_near(first_value(rig).number, 5, 0.3);
        rig_destroy(rig);
    }
}

TEST(typing_within_one_frame_loses_nothing_and_never_walks) {
    UiRig *rig = rig_with(&height);
    rig_click(rig, FIELD_X, rig_row(0));
    rig_type(rig, "3.33ww");
    rig_tap(rig, KEY_BACKSPACE);
    rig_tap(rig, KEY_BACKSPACE);
    rig_tap(rig, KEY_ENTER);
    assert_false(keys_overlap(rig->scene_input.pressed, rig->scene_input.pressed));
    rig_tap(rig, KEY_W);
    assert_true(input_pressed(&rig->scene_input, KEY_W));
    rig_settle(rig);
    assert_near(first_value(rig).number, 3.33, 0);
    rig_destroy(rig);
}

TEST(leaving_a_field_keeps_what_was_typed_and_escape_drops_it) {
    UiRig *rig = rig_with(&height);
    const Pixels elsewhere[] = {{100, 100}, {1000, 20}};
    for (int i = 0; i < COUNT_OF(elsewhere); i++) {
        rig_click(rig, FIELD_X, rig_row(0));
        rig_type(rig, i ? "5" : "4");
        rig_click(rig, elsewhere[i].x, elsewhere[i].y);
        rig_settle(rig);
        assert_near(first_value(rig).number, 4 + i, 0);
    }
    rig_click(rig, FIELD_X, rig_row(0));
    rig_type(rig, "9");
    rig_tap(rig, KEY_ESCAPE);
    rig_settle(rig);
    assert_near(first_value(rig).number, 5, 0);
    rig_destroy(rig);
}

TEST(a_bad_entry_changes_nothing) {
    const char *const entries[] = {"11", "-1", "nan", "tall", "%n%s", "1,5"};
    UiRig *rig = rig_with(&height);
    for (int i = 0; i < COUNT_OF(entries); i++) enter(rig, FIELD_X, 0, entries[i]);
    assert_int_equal(arrlen(rig->requests), 0);
    rig_destroy(rig);
}

TEST(saving_while_typing_saves_what_was_typed) {
    UiRig *rig = rig_with(&height);
    rig_click(rig, FIELD_X, rig_row(0));
    rig_type(rig, "6");
    rig_key(rig, KEY_CTRL, true);
    rig_tap(rig, KEY_S);
    rig_settle(rig);
    assert_int_equal(arrlen(rig->requests), 2);
    assert_near(rig->requests[0].value.number, 6, 0);
    assert_int_equal(rig->requests[1].kind, REQUEST_SAVE);
    assert_false(input_pressed(&rig->scene_input, KEY_S));
    rig_destroy(rig);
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
    UiRig *rig = rig_create();
    for (int i = 0; i < COUNT_OF(options); i++) rig_tune(rig, &options[i]);
    rig_toggle(rig, REQUEST_TOGGLE_PANEL);
    rig_click(rig, SLIDER_LEFT + SLIDER_WIDTH * 0.7, rig_row(0));
    rig_click(rig, FIELD_X, rig_row(1));
    enter(rig, FIELD_X, 2, "blue");
    rig_click(rig, FIELD_X, rig_row(3));
    rig_settle(rig);
    rig_click(rig, FIELD_X, rig_row(5) + 5);
    rig_settle(rig);
    enter(rig, FIELD_X, 5, "-7");
    rig_click(rig, SLIDER_LEFT + SLIDER_WIDTH / 2.0, rig_row(7));
    enter(rig, SLIDER_LEFT + 20, 9, "90");

    const KnobStatus *knobs = rig->knob_statuses;
    assert_int_equal(knobs[0].value.integer, 3);
    assert_true(knobs[1].value.boolean);
    assert_true(knobs[2].value.color.r == 0 && knobs[2].value.color.b == 1);
    assert_int_equal(knobs[3].value.integer, 1);
    assert_vec3_near(knobs[4].value.vector, 1, 2, -7, 0);
    assert_vec3_near(knobs[5].value.vector, 1, 0, 4, 0);
    assert_vec3_near(quat_rotate(knobs[6].value.rotation, (Vec3){0, 0, -1}), -1, 0, 0, 1e-6);
    rig_destroy(rig);
}

TEST(names_that_imgui_would_confuse_are_separate_sliders) {
    const Option first = {.name = "a###%s", .range = {0, 10}},
                 second = {.name = "b###%s", .range = {0, 10}};
    UiRig *rig = rig_with(&first);
    rig_tune(rig, &second);
    rig_settle(rig);
    rig_click(rig, SLIDER_LEFT + SLIDER_WIDTH / 2.0, rig_row(1));
    rig_settle(rig);
    assert_int_equal(arrlen(rig->requests), 1);
    assert_string_equal(rig->requests[0].text, second.name);
    rig_destroy(rig);
}

TEST(the_scene_list_opens_a_shipped_scene_and_leads_back_to_the_users) {
    UiRig *rig = rig_with(&height);
    rig_click(rig, 1210, 54);
    rig_settle(rig);
    rig_click(rig, 1000, rig_row(2));
    rig_settle(rig);
    assert_int_equal(arrlen(rig->requests), 1);
    assert_int_equal(rig->requests[0].kind, REQUEST_OPEN);
    assert_string_equal(rig->requests[0].text, "builtin:walk.lua");

    rig->status.path = "builtin:walk.lua";
    rig_click(rig, 1000, rig_row(0));
    rig_settle(rig);
    assert_string_equal(arrlast(rig->requests).text, "scene.lua");
    rig_destroy(rig);
}

TEST(there_is_a_way_back_to_the_files_own_controller) {
    UiRig *rig = rig_create();
    rig->camera_status.declared_controller = "glider";
    rig_toggle(rig, REQUEST_TOGGLE_PANEL);
    rig_click(rig, RESET_X, rig_row(0));
    rig_settle(rig);
    assert_int_equal(arrlen(rig->requests), 1);
    assert_int_equal(rig->requests[0].kind, REQUEST_USE_CONTROLLER);
    assert_string_equal(rig->requests[0].text, "glider");
    rig_destroy(rig);
}

TEST(resetting_unsaved_values_takes_a_second_click) {
    UiRig *rig = rig_with(&height);
    rig->status.unsaved_count = 1;
    const Pixels answers[] = {{1150, 607}, {1060, 607}}; // Cancel, then confirm_label.
    for (int i = 0; i < COUNT_OF(answers); i++) {
        rig_click(rig, 1200, 643);
        rig_settle(rig);
        assert_int_equal(arrlen(rig->requests), 0);
        rig_click(rig, answers[i].x, answers[i].y);
        rig_settle(rig);
    }
    assert_int_equal(arrlen(rig->requests), 1);
    assert_int_equal(rig->requests[0].kind, REQUEST_RESET_ALL);
    rig_destroy(rig);
}

TEST(a_refusal_offers_its_text_to_copy) {
    UiRig *rig = rig_create();
    rig->status.notice = (Notice){"speed is an expression", "speed = 3 -- 100%s", true};
    rig_settle(rig);
    rig_click(rig, 380, 86);
    rig_settle(rig);
    assert_string_equal(rig->clipboard, "speed = 3 -- 100%s");
    assert_int_equal(arrlast(rig->requests).kind, REQUEST_DISMISS_NOTICE);
    rig_destroy(rig);
}

TEST(printed_lines_ask_for_a_frame_when_they_expire) {
    UiRig *rig = rig_create();
    rig->status.console = &(ConsoleLine){"hello", 1, 5};
    rig->status.console_count = 1;
    rig_settle(rig);
    assert_false(ui_wants_frame(rig->ui, rig->frame.now + 2.9));
    assert_true(ui_wants_frame(rig->ui, rig->frame.now + 3.1));
    rig_destroy(rig);
}

TEST(sliders_give_tidy_numbers_in_order_and_in_range) {
    Random random = {7};
    for (int round = 0; round < 300; round++) {
        bool logarithmic = round % 2;
        double size = pow(10, random_below(&random, 9) - 4);
        Option option = {
            .slider = {(logarithmic ? 0.01 : -1) * size, (1 + random_below(&random, 50)) * size},
            .flags = logarithmic ? OPTION_LOGARITHMIC : 0};
        SliderScale scale = scale_for(&option, size);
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
        SliderScale scale = scale_for(&(Option){0}, values[i]);
        assert_true(scale.min < values[i] && values[i] < scale.max);
    }
    SliderScale scale = scale_for(&(Option){.range = {1, INFINITY}}, 5);
    assert_true(scale.min == 1 && scale.max > 5 && scale.max <= 50);
}

TEST(shortcuts_follow_letters_and_help_follows_the_layout) {
    assert_int_equal(shortcut_request(KEY_A, 'q', true), REQUEST_QUIT); // AZERTY
    assert_int_equal(shortcut_request(KEY_Q, 'a', true), REQUEST_NONE);
    assert_int_equal(shortcut_request(KEY_S, 's', false), REQUEST_NONE);

    KeyLabels labels;
    key_labels_init(&labels);
    text_copy(labels.of[KEY_W], sizeof labels.of[KEY_W], "Z");
    KeyCaps caps = key_help_caps(bindings_default().keys[ACTION_FORWARD], &labels, false);
    assert_int_equal(caps.count, 2);
    assert_string_equal(caps.of[0], "Z");
    assert_string_equal(caps.of[1], "↑");
}

// With two cameras the picker is the page's first line, so the first knob is on line 1.
static int camera_that_a_slider_sets(UiRig *rig) {
    arrclear(rig->requests);
    rig_click(rig, SLIDER_LEFT + 10, rig_row(1));
    rig_settle(rig);
    assert_true(arrlen(rig->requests) > 0);
    return rig->requests[0].camera;
}

TEST(the_picker_follows_the_active_camera_except_while_it_is_in_use) {
    UiRig *rig = rig_create();
    for (int i = 0; i < 2; i++) {
        rig_tune(rig, &height);
        rig->knobs[i].kind = KNOB_CAMERA;
        rig->knobs[i].camera = i + 1;
        text_format(rig->knobs[i].name, KNOB_NAME_CAPACITY, "cam%d.height", i + 1);
    }
    rig->status.active_camera = 1;
    rig_toggle(rig, REQUEST_TOGGLE_PANEL);
    rig->status.active_camera = 2;
    rig_frame(rig);
    rig_move(rig, SLIDER_LEFT, rig_row(5));
    rig_settle(rig);
    rig->status.active_camera = 1;
    assert_int_equal(camera_that_a_slider_sets(rig), 2);

    // Having been tuned, it stays when the mouse goes away.
    rig_move(rig, 100, 100);
    rig_settle(rig);
    rig->knob_statuses[1].value.number = 9;
    assert_int_equal(camera_that_a_slider_sets(rig), 2);
    rig_destroy(rig);
}

TEST(each_of_a_surveys_findings_at_one_place_can_be_clicked) {
    UiRig *rig = rig_create();
    FindingStatus findings[3];
    for (int i = 0; i < COUNT_OF(findings); i++)
        findings[i] = (FindingStatus){.kind = "fell", .at = {0, 0, -5}};
    rig->status.survey =
        (SurveyStatus){.has_result = true, .findings = findings, .finding_count = 3};
    rig->pane_layout.panes[0].outside = true;
    text_copy(rig->pane_layout.panes[0].title, PANE_TEXT_CAPACITY, "From outside");
    for (int y = 360; y > 240; y -= 8) { // Up from the middle of the picture, where they all are.
        rig_settle(rig);
        rig_click(rig, 640, y);
    }
    unsigned clicked = 0;
    for (int i = 0; i < arrlen(rig->requests); i++)
        if (rig->requests[i].kind == REQUEST_PLAY_FINDING)
            clicked |= 1U << (rig->requests[i].value.integer - 1);
    assert_int_equal(clicked, 7);
    rig_destroy(rig);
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
        cmocka_unit_test(the_picker_follows_the_active_camera_except_while_it_is_in_use),
        cmocka_unit_test(resetting_unsaved_values_takes_a_second_click),
        cmocka_unit_test(a_refusal_offers_its_text_to_copy),
        cmocka_unit_test(printed_lines_ask_for_a_frame_when_they_expire),
        cmocka_unit_test(sliders_give_tidy_numbers_in_order_and_in_range),
        cmocka_unit_test(a_slider_with_no_range_holds_its_value_and_keeps_to_the_limits),
        cmocka_unit_test(shortcuts_follow_letters_and_help_follows_the_layout),
        cmocka_unit_test(each_of_a_surveys_findings_at_one_place_can_be_clicked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
