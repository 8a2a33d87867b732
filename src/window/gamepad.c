#include "window/gamepad.h"

#include "base/scalar.h"

#include <GLFW/glfw3.h>
#include <stdlib.h>

_Static_assert(GAMEPAD_BUTTON_COUNT == GLFW_GAMEPAD_BUTTON_LAST + 1, "buttons are in GLFW's order");
_Static_assert(AXIS_COUNT == GLFW_GAMEPAD_AXIS_LAST + 1, "axes are in GLFW's order");

// A stick at rest trembles, which would keep the viewer awake and fill recordings.
static const double noise = DEFAULT_DEAD_ZONE / 2;

void gamepad_read_mappings(void) {
    const char *mappings = getenv("SDL_GAMECONTROLLERCONFIG");
    if (mappings) glfwUpdateGamepadMappings(mappings);
}

// Adds whatever is not at rest. Thousandths are finer than a thumb can tell, and short in a take.
static void add_device(Gamepad *pad, const GLFWgamepadstate *state) {
    for (int i = 0; i < GAMEPAD_BUTTON_COUNT; i++)
        pad->buttons[i] |= state->buttons[i] == GLFW_PRESS;
    for (Axis x = AXIS_LEFT_X; x <= AXIS_RIGHT_X; x += 2) {
        if (hypotf(state->axes[x], state->axes[x + 1]) < noise) continue;
        pad->axes[x] = thousandths(clamp(state->axes[x], -1, 1));
        pad->axes[x + 1] = thousandths(clamp(state->axes[x + 1], -1, 1));
    }
    for (Axis trigger = AXIS_LEFT_TRIGGER; trigger <= AXIS_RIGHT_TRIGGER; trigger++) {
        double pulled = clamp((state->axes[trigger] + 1) / 2, 0, 1); // GLFW's rest at -1.
        if (pulled >= noise) pad->axes[trigger] = thousandths(pulled);
    }
}

static Gamepad read_devices(void) {
    Gamepad pad = {0};
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; joystick++) {
        GLFWgamepadstate state;
        if (glfwGetGamepadState(joystick, &state)) add_device(&pad, &state);
    }
    return pad;
}

int gamepad_poll(Gamepad *reported, Event events[GAMEPAD_EVENT_LIMIT]) {
    Gamepad now = read_devices();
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
