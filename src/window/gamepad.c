#include "window/gamepad.h"

#include "math/scalar.h"

#include <GLFW/glfw3.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(GAMEPAD_BUTTON_COUNT == GLFW_GAMEPAD_BUTTON_LAST + 1, "buttons are in GLFW's order");
_Static_assert(AXIS_COUNT == GLFW_GAMEPAD_AXIS_LAST + 1, "axes are in GLFW's order");
_Static_assert(GAMEPAD_DEVICE_LIMIT == GLFW_JOYSTICK_LAST + 1, "as many devices as GLFW has");

// A stick at rest trembles, which would keep the viewer awake and fill recordings.
static const double jitter = DEFAULT_DEAD_ZONE / 2;

void gamepad_read_mappings(void) {
    const char *mappings = getenv("SDL_GAMECONTROLLERCONFIG");
    if (mappings) glfwUpdateGamepadMappings(mappings);
}

// Adds the buttons and axes that are not at rest. Axes are rounded, to keep takes short.
static void add_device(GamepadState *pad, const GLFWgamepadstate *state,
                       bool has_axis[AXIS_COUNT]) {
    for (int i = 0; i < GAMEPAD_BUTTON_COUNT; i++)
        pad->buttons[i] |= state->buttons[i] == GLFW_PRESS;
    for (Axis x = AXIS_LEFT_X; x <= AXIS_RIGHT_X; x += 2) {
        if (hypotf(state->axes[x], state->axes[x + 1]) < jitter) continue;
        pad->axes[x] = thousandths(clamp(state->axes[x], -1, 1));
        pad->axes[x + 1] = thousandths(clamp(state->axes[x + 1], -1, 1));
    }
    for (Axis trigger = AXIS_LEFT_TRIGGER; trigger <= AXIS_RIGHT_TRIGGER; trigger++) {
        // GLFW's triggers rest at -1, but one that the pad lacks stays at 0, as if half pulled.
        has_axis[trigger] |= state->axes[trigger] != 0;
        double pulled = clamp((state->axes[trigger] + 1) / 2, 0, 1);
        if (has_axis[trigger] && pulled >= jitter) pad->axes[trigger] = thousandths(pulled);
    }
}

static GamepadState read_devices(Gamepad *gamepad) {
    GamepadState pad = {0};
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; joystick++) {
        GLFWgamepadstate state;
        bool *has_axis = gamepad->has_axis[joystick];
        if (glfwGetGamepadState(joystick, &state))
            add_device(&pad, &state, has_axis);
        else
            memset(has_axis, 0, AXIS_COUNT * sizeof *has_axis);
    }
    return pad;
}

int gamepad_poll(Gamepad *gamepad, Event events[GAMEPAD_EVENT_LIMIT]) {
    GamepadState now = read_devices(gamepad), *reported = &gamepad->reported;
    int count = 0;
    for (int i = 0; i < GAMEPAD_BUTTON_COUNT; i++) {
        if (now.buttons[i] == reported->buttons[i]) continue;
        events[count++] = (Event){now.buttons[i] ? EVENT_DOWN : EVENT_UP, .key = KEY_PAD_A + i};
    }
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        if (now.axes[axis] == reported->axes[axis]) continue;
        events[count++] = (Event){EVENT_AXIS, .axis = axis, .amount = now.axes[axis]};
    }
    *reported = now;
    return count;
}
