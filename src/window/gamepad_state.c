// The part of gamepad.h that needs no GLFW, and so serves the browser too.
#include "window/gamepad.h"

#include "math/scalar.h"

// A stick at rest trembles, which would keep the viewer awake and fill recordings.
static const double jitter = DEFAULT_DEAD_ZONE / 2;

void gamepad_merge(GamepadState *all, const GamepadState *pad) {
    for (int i = 0; i < GAMEPAD_BUTTON_COUNT; i++) all->buttons[i] |= pad->buttons[i];
    for (Axis x = AXIS_LEFT_X; x <= AXIS_RIGHT_X; x += 2) {
        if (hypot(pad->axes[x], pad->axes[x + 1]) < jitter) continue;
        all->axes[x] = thousandths(clamp(pad->axes[x], -1, 1));
        all->axes[x + 1] = thousandths(clamp(pad->axes[x + 1], -1, 1));
    }
    for (Axis trigger = AXIS_LEFT_TRIGGER; trigger <= AXIS_RIGHT_TRIGGER; trigger++) {
        double pulled = clamp(pad->axes[trigger], 0, 1);
        if (pulled >= jitter) all->axes[trigger] = thousandths(pulled);
    }
}

int gamepad_report(GamepadState *reported, const GamepadState *now,
                   Event events[GAMEPAD_EVENT_LIMIT]) {
    int count = 0;
    for (int i = 0; i < GAMEPAD_BUTTON_COUNT; i++) {
        if (now->buttons[i] == reported->buttons[i]) continue;
        events[count++] = (Event){now->buttons[i] ? EVENT_DOWN : EVENT_UP, .key = KEY_PAD_A + i};
    }
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        if (now->axes[axis] == reported->axes[axis]) continue;
        events[count++] = (Event){EVENT_AXIS, .axis = axis, .amount = now->axes[axis]};
    }
    *reported = *now;
    return count;
}
