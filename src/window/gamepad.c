#include "window/gamepad.h"

#include <GLFW/glfw3.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(GAMEPAD_BUTTON_COUNT == GLFW_GAMEPAD_BUTTON_LAST + 1, "buttons are in GLFW's order");
_Static_assert(AXIS_COUNT == GLFW_GAMEPAD_AXIS_LAST + 1, "axes are in GLFW's order");
_Static_assert(GAMEPAD_DEVICE_LIMIT == GLFW_JOYSTICK_LAST + 1, "as many devices as GLFW has");

void gamepad_read_mappings(void) {
    const char *mappings = getenv("SDL_GAMECONTROLLERCONFIG");
    if (mappings) glfwUpdateGamepadMappings(mappings);
}

static void add_device(GamepadSet *all, const GLFWgamepadstate *state, bool has_axis[AXIS_COUNT]) {
    GamepadState pad = {0};
    for (int i = 0; i < GAMEPAD_BUTTON_COUNT; i++) pad.buttons[i] = state->buttons[i] == GLFW_PRESS;
    for (Axis axis = AXIS_LEFT_X; axis <= AXIS_RIGHT_Y; axis++) pad.axes[axis] = state->axes[axis];
    for (Axis trigger = AXIS_LEFT_TRIGGER; trigger <= AXIS_RIGHT_TRIGGER; trigger++) {
        // GLFW's triggers rest at -1, but one that the pad lacks stays at 0, as if half pulled.
        has_axis[trigger] |= state->axes[trigger] != 0;
        if (has_axis[trigger]) pad.axes[trigger] = (state->axes[trigger] + 1) / 2;
    }
    gamepad_add(all, &pad);
}

static GamepadSet read_devices(Gamepad *gamepad) {
    GamepadSet pads = {0};
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; joystick++) {
        GLFWgamepadstate state;
        bool *has_axis = gamepad->has_axis[joystick];
        if (glfwGetGamepadState(joystick, &state))
            add_device(&pads, &state, has_axis);
        else
            memset(has_axis, 0, AXIS_COUNT * sizeof *has_axis);
    }
    return pads;
}

int gamepad_poll(Gamepad *gamepad, Event events[GAMEPAD_EVENT_LIMIT]) {
    GamepadSet now = read_devices(gamepad);
    return gamepad_report(&gamepad->reported, &now, events);
}
