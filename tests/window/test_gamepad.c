// Gamepad polling. No virtual device can be plugged in, so this program replaces
// glfwGetGamepadState.
#include "window/gamepad.h"

#include "base/memory.h"
#include "input/take.h"
#include "support/testing.h"

#include <GLFW/glfw3.h>
#include <string.h>

static const GLFWgamepadstate *devices[GLFW_JOYSTICK_LAST + 1];

int glfwGetGamepadState(int jid, GLFWgamepadstate *state) {
    if (devices[jid]) *state = *devices[jid];
    return devices[jid] != NULL;
}

static void poll_into(Input *input, Gamepad *gamepad) {
    Event events[GAMEPAD_EVENT_LIMIT];
    int count = gamepad_poll(gamepad, events);
    input_begin_step(input);
    for (int i = 0; i < count; i++) input_apply(input, events[i]);
}

TEST(a_pad_works_from_being_plugged_in_until_it_is_pulled_out) {
    Input input = input_create(DEFAULT_VIEWPORT);
    Gamepad gamepad = {0};
    poll_into(&input, &gamepad);
    assert_true(input_is_idle(&input));

    GLFWgamepadstate pad = {.axes = {0.3f, -0.4f, 0, 0, -1, 0.5f}};
    pad.buttons[GLFW_GAMEPAD_BUTTON_A] = pad.buttons[GLFW_GAMEPAD_BUTTON_DPAD_LEFT] = GLFW_PRESS;
    devices[3] = &pad;
    poll_into(&input, &gamepad);
    assert_true(input_pressed(&input, KEY_PAD_A) && input_pressed(&input, KEY_PAD_LEFT));
    assert_near(input_axis(&input, AXIS_LEFT_X, 0), 0.3, 1e-9);
    assert_near(input_axis(&input, AXIS_LEFT_Y, 0), -0.4, 1e-9);
    assert_near(input_axis(&input, AXIS_LEFT_TRIGGER, 0), 0, 0);
    assert_near(input_axis(&input, AXIS_RIGHT_TRIGGER, 0), 0.75, 1e-9);
    pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = 0;
    poll_into(&input, &gamepad);
    assert_near(input_axis(&input, AXIS_RIGHT_TRIGGER, 0), 0.5, 1e-9);

    devices[3] = NULL;
    poll_into(&input, &gamepad);
    assert_true(input_released(&input, KEY_PAD_A));
    poll_into(&input, &gamepad);
    assert_true(input_is_idle(&input));
    input_free(&input);
}

TEST(a_pad_at_rest_does_not_hide_a_second_one) {
    Input input = input_create(DEFAULT_VIEWPORT);
    Gamepad gamepad = {0};
    GLFWgamepadstate resting = {.axes = {0, 0, 0, 0, -1, -1}}, used = resting;
    used.axes[GLFW_GAMEPAD_AXIS_RIGHT_X] = 0.5f;
    used.buttons[GLFW_GAMEPAD_BUTTON_B] = GLFW_PRESS;
    devices[0] = devices[2] = &resting;
    devices[1] = &used;
    poll_into(&input, &gamepad);
    assert_true(input_down(&input, KEY_PAD_B));
    assert_near(input_axis(&input, AXIS_RIGHT_X, 0), 0.5, 1e-9);
    devices[0] = devices[1] = devices[2] = NULL;
    input_free(&input);
}

TEST(a_trembling_stick_makes_no_events) {
    Gamepad gamepad = {0};
    Event events[GAMEPAD_EVENT_LIMIT];
    GLFWgamepadstate pad = {.axes = {0.03f, -0.02f, 0.01f, 0.04f, -0.98f, -1}};
    devices[0] = &pad;
    assert_int_equal(gamepad_poll(&gamepad, events), 0);
    devices[0] = NULL;
}

TEST(a_missing_trigger_is_at_rest_even_in_the_socket_of_a_pad_that_had_one) {
    Gamepad gamepad = {0};
    Event events[GAMEPAD_EVENT_LIMIT];
    const GLFWgamepadstate whole = {.axes = {0, 0, 0, 0, -1, -1}},
                           one_trigger = {.axes = {0, 0, 0, 0, 0, -1}}, no_trigger = {0};
    const GLFWgamepadstate *const in_turn[] = {&one_trigger, NULL, &whole, NULL, &no_trigger, NULL};
    for (int i = 0; i < COUNT_OF(in_turn); i++) {
        devices[0] = in_turn[i];
        assert_int_equal(gamepad_poll(&gamepad, events), 0);
    }
}

TEST(two_pads_are_told_apart_and_a_recording_keeps_them_so) {
    Input input = input_create(DEFAULT_VIEWPORT);
    Gamepad gamepad = {0};
    GLFWgamepadstate first = {.axes = {0.5f, 0, 0, 0, -1, -1}},
                     second = {.axes = {0, 0, 0, 0, -1, -1}};
    second.buttons[GLFW_GAMEPAD_BUTTON_A] = GLFW_PRESS;
    memset(devices, 0, sizeof devices);
    devices[1] = &first;
    devices[5] = &second;
    poll_into(&input, &gamepad);
    Input one = input_of_pad(&input, 1), two = input_of_pad(&input, 2);
    assert_true(!input_pressed(&one, KEY_PAD_A) && input_pressed(&two, KEY_PAD_A));
    assert_true(input_axis(&one, AXIS_LEFT_X, 0) == 0.5 && input_axis(&two, AXIS_LEFT_X, 0) == 0);

    Take recorded = take_begin_recording(input.now, NULL), read;
    devices[1] = devices[5] = NULL;
    poll_into(&input, &gamepad);
    take_record_step(&recorded, &input, 0.1);
    size_t size;
    char *text = take_format(&recorded, &size);
    Error error;
    assert_ok(take_parse(&read, text, size, "pads.take", &error), &error);
    assert_true(keys_have(read.start.pads[1].held, KEY_PAD_A) && read.start.pads[0].axes[0] == 0.5);
    assert_int_equal(arrlast(read.events).event.pad, 2);
    free(text);
    take_free(&recorded);
    take_free(&read);
    input_free(&input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pad_works_from_being_plugged_in_until_it_is_pulled_out),
        cmocka_unit_test(a_pad_at_rest_does_not_hide_a_second_one),
        cmocka_unit_test(two_pads_are_told_apart_and_a_recording_keeps_them_so),
        cmocka_unit_test(a_trembling_stick_makes_no_events),
        cmocka_unit_test(a_missing_trigger_is_at_rest_even_in_the_socket_of_a_pad_that_had_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
