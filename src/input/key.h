// One name space for keys, mouse buttons and gamepad buttons, and another for gamepad axes. A key
// is a position, named for what a US keyboard has there. Left and right modifiers are one key.
#pragma once

#include "base/error.h"

#include <stdint.h>

// clang-format off
typedef enum Key {
    KEY_NONE,
    KEY_A, KEY_B, KEY_C, KEY_D, KEY_E, KEY_F, KEY_G, KEY_H, KEY_I, KEY_J, KEY_K, KEY_L, KEY_M,
    KEY_N, KEY_O, KEY_P, KEY_Q, KEY_R, KEY_S, KEY_T, KEY_U, KEY_V, KEY_W, KEY_X, KEY_Y, KEY_Z,
    KEY_0, KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9,
    KEY_MINUS, KEY_EQUAL, KEY_LEFT_BRACKET, KEY_RIGHT_BRACKET, KEY_BACKSLASH, KEY_SEMICOLON,
    KEY_APOSTROPHE, KEY_GRAVE, KEY_COMMA, KEY_PERIOD, KEY_SLASH,
    KEY_SPACE, KEY_ENTER, KEY_TAB, KEY_BACKSPACE, KEY_ESCAPE, KEY_CAPS_LOCK,
    KEY_INSERT, KEY_DELETE, KEY_HOME, KEY_END, KEY_PAGE_UP, KEY_PAGE_DOWN,
    KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT,
    KEY_F1, KEY_F2, KEY_F3, KEY_F4, KEY_F5, KEY_F6, KEY_F7, KEY_F8, KEY_F9, KEY_F10, KEY_F11, KEY_F12,
    KEY_KP_0, KEY_KP_1, KEY_KP_2, KEY_KP_3, KEY_KP_4, KEY_KP_5, KEY_KP_6, KEY_KP_7, KEY_KP_8, KEY_KP_9,
    KEY_KP_DECIMAL, KEY_KP_DIVIDE, KEY_KP_MULTIPLY, KEY_KP_SUBTRACT, KEY_KP_ADD, KEY_KP_ENTER,
    KEY_SHIFT, KEY_CTRL, KEY_ALT, KEY_SUPER,
    KEY_MOUSE_LEFT, KEY_MOUSE_RIGHT, KEY_MOUSE_MIDDLE,
    KEY_PAD_A, KEY_PAD_B, KEY_PAD_X, KEY_PAD_Y, KEY_PAD_LEFT_BUMPER, KEY_PAD_RIGHT_BUMPER,
    KEY_PAD_BACK, KEY_PAD_START, KEY_PAD_GUIDE, KEY_PAD_LEFT_STICK, KEY_PAD_RIGHT_STICK,
    KEY_PAD_UP, KEY_PAD_RIGHT, KEY_PAD_DOWN, KEY_PAD_LEFT,
    KEY_COUNT
} Key;
// clang-format on

// Sticks run from -1 to 1 with right and down positive, like the mouse; triggers from 0 to 1.
typedef enum Axis {
    AXIS_LEFT_X,
    AXIS_LEFT_Y,
    AXIS_RIGHT_X,
    AXIS_RIGHT_Y,
    AXIS_LEFT_TRIGGER,
    AXIS_RIGHT_TRIGGER,
    AXIS_COUNT
} Axis;

// As scripts and takes write them: "w", "page_up", "mouse_left", "left_x".
const char *key_name(Key key);
const char *axis_name(Axis axis);

// These take any letter case and common other names ("esc", "["), or suggest the nearest.
bool key_parse(const char *name, Key *key, Error *error);
bool axis_parse(const char *name, Axis *axis, Error *error);

static inline bool key_is_keyboard(Key key) {
    return key > KEY_NONE && key < KEY_MOUSE_LEFT;
}

static inline bool key_is_mouse(Key key) {
    return key >= KEY_MOUSE_LEFT && key <= KEY_MOUSE_MIDDLE;
}

// What help shows for each key: "W", "Page Up".
typedef struct KeyLabels {
    char of[KEY_COUNT][24];
} KeyLabels;

// The labels of a US keyboard. The window replaces the letters with the user's own.
void key_labels_init(KeyLabels *labels);

typedef struct KeySet {
    uint64_t bits[2];
} KeySet;

_Static_assert(KEY_COUNT <= 128, "a KeySet has a bit for every key");

static inline bool keys_have(KeySet keys, Key key) {
    return keys.bits[key / 64] >> (key % 64) & 1;
}

static inline void keys_put(KeySet *keys, Key key, bool present) {
    uint64_t bit = (uint64_t)1 << (key % 64);
    keys->bits[key / 64] = present ? keys->bits[key / 64] | bit : keys->bits[key / 64] & ~bit;
}

static inline bool keys_are_empty(KeySet keys) {
    return !keys.bits[0] && !keys.bits[1];
}

static inline bool keys_overlap(KeySet a, KeySet b) {
    return (a.bits[0] & b.bits[0]) || (a.bits[1] & b.bits[1]);
}

static inline KeySet keys_with(KeySet a, KeySet b) {
    return (KeySet){{a.bits[0] | b.bits[0], a.bits[1] | b.bits[1]}};
}

static inline KeySet keys_without(KeySet a, KeySet b) {
    return (KeySet){{a.bits[0] & ~b.bits[0], a.bits[1] & ~b.bits[1]}};
}
