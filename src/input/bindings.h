// Which keys ask a camera for what. A scene keeps a Bindings, a plain value, beside each camera.
#pragma once

#include "input/key.h"

typedef enum Action {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_RUN,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_LOOK_UP,
    ACTION_LOOK_DOWN,
    ACTION_ROLL_LEFT,
    ACTION_ROLL_RIGHT,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_FRAME,
    ACTION_JUMP,
    ACTION_COUNT
} Action;

#define ACTION_BIT(action) (1U << (action))

typedef struct Bindings {
    KeySet keys[ACTION_COUNT];
} Bindings;

// As a camera's `keys` option names it ("turn_left"), and as help describes it ("Turn left").
const char *action_name(Action action);
const char *action_help(Action action);
bool action_parse(const char *name, Action *action, Error *error);

// WASD and the arrows move, E and Q rise and sink, Shift runs, IJKL look, U and O roll, = and -
// zoom, F frames the scene, Space jumps; and the gamepad's buttons.
Bindings bindings_default(void);

// A copy with keys only for the actions whose ACTION_BITs are given.
Bindings bindings_only(Bindings bindings, unsigned action_bits);

// To rebind an action, clear it and then add each key. Adding takes the key away from any other
// action. Ctrl is refused, since it is kept for shortcuts.
void bindings_clear(Bindings *bindings, Action action);
bool bindings_add(Bindings *bindings, Action action, Key key, Error *error);
