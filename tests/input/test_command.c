#include "input/command.h"

#include "base/memory.h"
#include "support/testing.h"

#define DOWN(name)                                                                                 \
    { EVENT_DOWN, .key = KEY_##name }
#define UP(name)                                                                                   \
    { EVENT_UP, .key = KEY_##name }
#define MOVE(x, y)                                                                                 \
    {                                                                                              \
        EVENT_MOVE, .pixels = { x, y }                                                             \
    }
#define STICK(name, position)                                                                      \
    { EVENT_AXIS, .axis = AXIS_##name, .amount = (position) }

// Makes a step of 1/50 s with these events.
#define STEP(rig, ...) step(rig, (Event[]){__VA_ARGS__}, COUNT_OF(((Event[]){__VA_ARGS__})))

typedef struct Rig {
    Input input;
    Controls controls;
    Bindings keys;
} Rig;

static Rig rig_create(void) {
    return (Rig){
        input_create((Viewport){800, 600}),
        {.sensitivity = 0.1, .turn_speed = 100, .dead_zone = 0.2},
        bindings_default(),
    };
}

static Command step(Rig *rig, const Event *events, int count) {
    input_begin_step(&rig->input);
    for (int i = 0; i < count; i++) input_apply(&rig->input, events[i]);
    return command_from_input(&rig->input, &rig->controls, &rig->keys, 0.02);
}

static double speed_of(Command command) {
    return vec3_length((Vec3){command.forward, command.right, command.up});
}

TEST(every_key_reads_back_from_its_name) {
    Error error;
    for (Key key = KEY_A; key < KEY_COUNT; key++) {
        Key read;
        assert_ok(key_parse(key_name(key), &read, &error), &error);
        assert_int_equal(read, key);
    }
    assert_string_equal(key_name(KEY_MOUSE_LEFT), "mouse_left");
    assert_string_equal(key_name(KEY_F12), "f12");
}

TEST(key_names_forgive_case_and_suggest) {
    Key key;
    Error error;
    assert_true(key_parse("W", &key, &error) && key == KEY_W);
    assert_true(key_parse("Esc", &key, &error) && key == KEY_ESCAPE);
    assert_true(key_parse("[", &key, &error) && key == KEY_LEFT_BRACKET);
    assert_false(key_parse("shfit", &key, &error));
    assert_contains(error.message, "did you mean 'shift'");
    assert_false(key_parse("", &key, &error));
}

TEST(a_tap_shorter_than_a_step_counts_for_that_step_only) {
    Rig rig = rig_create();
    assert_near(STEP(&rig, DOWN(W), UP(W)).forward, 1, 0);
    assert_true(input_pressed(&rig.input, KEY_W) && input_released(&rig.input, KEY_W));
    assert_true(input_down(&rig.input, KEY_W));
    assert_near(step(&rig, NULL, 0).forward, 0, 0);
    assert_true(input_is_idle(&rig.input));
    input_free(&rig.input);
}

TEST(a_held_key_is_pressed_once_and_stops_in_the_step_of_its_release) {
    Rig rig = rig_create();
    STEP(&rig, DOWN(W));
    assert_near(STEP(&rig, DOWN(W)).forward, 1, 0);
    assert_false(input_pressed(&rig.input, KEY_W));
    assert_near(STEP(&rig, UP(W)).forward, 0, 0);
    input_free(&rig.input);
}

TEST(blur_lets_go_of_everything) {
    Rig rig = rig_create();
    STEP(&rig, DOWN(W), DOWN(MOUSE_LEFT), STICK(RIGHT_X, 1));
    Command command = STEP(&rig, DOWN(D), {.kind = EVENT_BLUR}, MOVE(50, 0));
    assert_near(speed_of(command), 0, 0);
    assert_near(command.yaw, 0, 0);
    assert_true(input_released(&rig.input, KEY_W));
    input_free(&rig.input);
}

TEST(a_ctrl_shortcut_never_moves_whichever_key_is_released_first) {
    Rig rig = rig_create();
    assert_near(speed_of(STEP(&rig, DOWN(CTRL), DOWN(S))), 0, 0);
    assert_near(speed_of(STEP(&rig, UP(CTRL))), 0, 0);
    assert_near(speed_of(step(&rig, NULL, 0)), 0, 0);
    assert_near(speed_of(STEP(&rig, UP(S), DOWN(CTRL), DOWN(Q), UP(Q), UP(CTRL))), 0, 0);
    assert_near(STEP(&rig, DOWN(S)).forward, -1, 0);
    input_free(&rig.input);
}

TEST(no_mix_of_keys_and_stick_is_faster_than_one_key) {
    Rig rig = rig_create();
    Command diagonal = STEP(&rig, DOWN(W), DOWN(UP), DOWN(D));
    assert_near(diagonal.forward, sqrt(0.5), 1e-12);
    assert_near(diagonal.right, sqrt(0.5), 1e-12);

    Random random = {1};
    for (int i = 0; i < 20000; i++) {
        Event key = {random_below(&random, 2) ? EVENT_DOWN : EVENT_UP,
                     .key = KEY_A + random_below(&random, KEY_COUNT - KEY_A)};
        Event stick = {EVENT_AXIS, .axis = random_below(&random, AXIS_COUNT),
                       .amount = random_between(&random, -1, 1)};
        Command command = STEP(&rig, key, stick);
        assert_true(speed_of(command) <= 1 + 1e-12);
        assert_true(fabs(command.yaw) <= 2 && fabs(command.pitch) <= 2);
    }
    input_free(&rig.input);
}

TEST(each_movement_goes_to_the_button_that_is_held_as_it_happens) {
    Rig rig = rig_create();
    Command command =
        STEP(&rig, MOVE(1, 1), DOWN(MOUSE_LEFT), MOVE(100, 50), DOWN(CTRL), MOVE(3, 4), UP(CTRL),
             UP(MOUSE_LEFT), MOVE(1, 1), DOWN(MOUSE_RIGHT), MOVE(5, 6));
    assert_near(command.yaw, -10, 1e-12);
    assert_near(command.pitch, -5, 1e-12);
    assert_near(command.ctrl_drag.y, 4, 0);
    assert_near(command.right_drag.x, 5, 0);
    assert_near(command.cursor.x, 400 + 110, 0);
    input_free(&rig.input);
}

TEST(shift_c_captures_and_escape_frees) {
    Rig rig = rig_create();
    assert_near(STEP(&rig, DOWN(C), UP(C), MOVE(10, 0)).yaw, 0, 0);
    Command captured = STEP(&rig, DOWN(SHIFT), DOWN(C), UP(C), UP(SHIFT), MOVE(10, 0));
    assert_near(captured.yaw, -1, 1e-12);
    assert_near(captured.cursor.x, 400, 0);
    assert_near(STEP(&rig, MOVE(10, 0), DOWN(ESCAPE), MOVE(500, 0)).yaw, -1, 1e-12);
    input_free(&rig.input);
}

TEST(a_camera_that_starts_captured_can_still_be_dragged_once_freed) {
    Rig rig = rig_create();
    rig.controls.mouse = MOUSE_CAPTURE;
    rig.controls.invert_y = true;
    assert_near(STEP(&rig, MOVE(0, 10)).pitch, 1, 1e-12);
    assert_near(STEP(&rig, DOWN(ESCAPE), MOVE(0, 10)).pitch, 0, 0);
    assert_near(STEP(&rig, DOWN(MOUSE_LEFT), MOVE(0, 10)).pitch, 1, 1e-12);
    input_free(&rig.input);
}

TEST(a_stick_is_zero_in_a_round_dead_zone_and_continuous_beyond_it) {
    Rig rig = rig_create();
    for (int percent = 0; percent <= 100; percent++) {
        double travel = percent / 100.0, expected = fmax(travel - 0.2, 0) / 0.8;
        Command command = STEP(&rig, STICK(LEFT_X, 0.6 * travel), STICK(LEFT_Y, -0.8 * travel),
                               STICK(RIGHT_X, travel));
        assert_near(command.right, 0.6 * expected, 1e-12);
        assert_near(command.forward, 0.8 * expected, 1e-12);
        assert_near(command.yaw, -100 * 0.02 * expected, 1e-12);
    }
    input_free(&rig.input);
}

TEST(binding_a_key_takes_it_from_its_old_action) {
    Rig rig = rig_create();
    Error error;
    bindings_clear(&rig.keys, ACTION_TURN_LEFT);
    assert_ok(bindings_add(&rig.keys, ACTION_TURN_LEFT, KEY_LEFT, &error), &error);
    assert_near(STEP(&rig, DOWN(J)).yaw, 0, 0);
    Command command = STEP(&rig, DOWN(LEFT));
    assert_near(command.yaw, 2, 1e-12);
    assert_near(command.right, 0, 0);
    assert_false(bindings_add(&rig.keys, ACTION_DOWN, KEY_CTRL, &error));
    input_free(&rig.input);
}

TEST(on_a_2x_screen_a_drag_turns_as_far_as_at_1x_and_the_cursor_goes_twice_as_far) {
    Rig rig = rig_create();
    Command command = STEP(&rig, {EVENT_SCALE, .amount = 2}, DOWN(MOUSE_LEFT), MOVE(50, 0));
    assert_near(command.yaw, -50 * 0.1, 1e-12);
    assert_near(command.cursor.x, 400 + 2 * 50, 0);
    input_free(&rig.input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_reads_back_from_its_name),
        cmocka_unit_test(key_names_forgive_case_and_suggest),
        cmocka_unit_test(a_tap_shorter_than_a_step_counts_for_that_step_only),
        cmocka_unit_test(a_held_key_is_pressed_once_and_stops_in_the_step_of_its_release),
        cmocka_unit_test(blur_lets_go_of_everything),
        cmocka_unit_test(a_ctrl_shortcut_never_moves_whichever_key_is_released_first),
        cmocka_unit_test(no_mix_of_keys_and_stick_is_faster_than_one_key),
        cmocka_unit_test(each_movement_goes_to_the_button_that_is_held_as_it_happens),
        cmocka_unit_test(shift_c_captures_and_escape_frees),
        cmocka_unit_test(a_camera_that_starts_captured_can_still_be_dragged_once_freed),
        cmocka_unit_test(a_stick_is_zero_in_a_round_dead_zone_and_continuous_beyond_it),
        cmocka_unit_test(binding_a_key_takes_it_from_its_old_action),
        cmocka_unit_test(
            on_a_2x_screen_a_drag_turns_as_far_as_at_1x_and_the_cursor_goes_twice_as_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
