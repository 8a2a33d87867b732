// Merges all connected gamepads into one stream of events. Once there have been two at a time, each
// also reports under its own number. GLFW has no callback for buttons and axes, so they are polled,
// which also finds a pad that has been plugged in or pulled out.
#pragma once

#include "input/input.h"

enum {
    GAMEPAD_DEVICE_LIMIT = 16,
    GAMEPAD_BUTTON_COUNT = KEY_COUNT - KEY_PAD_A,
    GAMEPAD_EVENT_LIMIT = (1 + PAD_LIMIT) * (GAMEPAD_BUTTON_COUNT + AXIS_COUNT),
};

// {0} is a pad at rest.
typedef struct GamepadState {
    bool buttons[GAMEPAD_BUTTON_COUNT];
    double axes[AXIS_COUNT];
} GamepadState;

// The pads of one poll. {0} has none.
typedef struct GamepadSet {
    GamepadState of[1 + PAD_LIMIT]; // All of them merged, and then each by its number.
    int count;
    bool has_had_several;
} GamepadSet;

// {0} is ready for use.
typedef struct Gamepad {
    GamepadSet reported;
    bool has_axis[GAMEPAD_DEVICE_LIMIT]
                 [AXIS_COUNT]; // Each device's triggers that are known to exist.
} Gamepad;

// Adds the mappings in SDL_GAMECONTROLLERCONFIG, which Steam and other tools set, to GLFW's own.
void gamepad_read_mappings(void);

// Fills `events` with what has changed, and returns how many that is.
int gamepad_poll(Gamepad *gamepad, Event events[GAMEPAD_EVENT_LIMIT]);

// Adds the next pad, with those of its buttons and axes that are not at rest, rounded to keep takes
// short.
void gamepad_add(GamepadSet *set, const GamepadState *pad);

// As gamepad_poll, for the change from `reported` to `now`, which it copies there.
int gamepad_report(GamepadSet *reported, const GamepadSet *now, Event events[GAMEPAD_EVENT_LIMIT]);
