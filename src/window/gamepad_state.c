// The part of gamepad.h that needs no GLFW, and so serves the browser too.
#include "window/gamepad.h"

#include "math/scalar.h"

// A stick at rest trembles, which would keep the viewer awake and fill recordings.
static const double jitter = DEFAULT_DEAD_ZONE / 2;

static void merge(GamepadState *all, const GamepadState *pad) {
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

void gamepad_add(GamepadSet *set, const GamepadState *pad) {
    merge(&set->of[0], pad);
    if (++set->count <= PAD_LIMIT) merge(&set->of[set->count], pad);
}

static int report(const GamepadState *before, const GamepadState *now, int pad, Event *events) {
    int count = 0;
    for (int i = 0; i < GAMEPAD_BUTTON_COUNT; i++) {
        if (now->buttons[i] == before->buttons[i]) continue;
        events[count++] =
            (Event){now->buttons[i] ? EVENT_DOWN : EVENT_UP, .key = KEY_PAD_A + i, .pad = pad};
    }
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        if (now->axes[axis] == before->axes[axis]) continue;
        events[count++] = (Event){EVENT_AXIS, .axis = axis, .amount = now->axes[axis], .pad = pad};
    }
    return count;
}

int gamepad_report(GamepadSet *reported, const GamepadSet *now, Event events[GAMEPAD_EVENT_LIMIT]) {
    reported->has_had_several |= now->count > 1;
    int count = 0;
    for (int pad = 0; pad <= (reported->has_had_several ? PAD_LIMIT : 0); pad++) {
        count += report(&reported->of[pad], &now->of[pad], pad, events + count);
        reported->of[pad] = now->of[pad];
    }
    return count;
}
