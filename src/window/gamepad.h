// Every connected gamepad together, as the events of one. GLFW has no callback for buttons and
// axes, so they are polled, which also finds a pad that has been plugged in or pulled out.
#pragma once

#include "input/input.h"

enum {
    GAMEPAD_BUTTON_COUNT = KEY_COUNT - KEY_PAD_A,
    GAMEPAD_EVENT_LIMIT = GAMEPAD_BUTTON_COUNT + AXIS_COUNT,
};

// What has been reported so far; {0} is a pad at rest.
typedef struct Gamepad {
    bool buttons[GAMEPAD_BUTTON_COUNT];
    double axes[AXIS_COUNT];
} Gamepad;

// Adds those in SDL_GAMECONTROLLERCONFIG, where Steam and mapping tools put them, to GLFW's own.
void gamepad_read_mappings(void);

// Fills `events` with what has changed, and returns how many that is.
int gamepad_poll(Gamepad *reported, Event events[GAMEPAD_EVENT_LIMIT]);
