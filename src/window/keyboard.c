#include "window/keyboard.h"

#include "base/memory.h"
#include "base/text.h"

#include <GLFW/glfw3.h>

// Ranges of keys that are in the same order in GLFW and in Key.
static const struct {
    int glfw_first;
    Key first, last;
} key_ranges[] = {
    {GLFW_KEY_A, KEY_A, KEY_Z},
    {GLFW_KEY_0, KEY_0, KEY_9},
    {GLFW_KEY_F1, KEY_F1, KEY_F12},
    {GLFW_KEY_KP_0, KEY_KP_0, KEY_KP_ENTER},
    {GLFW_KEY_LEFT_SHIFT, KEY_SHIFT, KEY_SUPER},
    {GLFW_KEY_RIGHT_SHIFT, KEY_SHIFT, KEY_SUPER},
};

#define SAME(name) [KEY_##name] = GLFW_KEY_##name
// clang-format off
static const int single_keys[KEY_COUNT] = {
    SAME(MINUS), SAME(EQUAL), SAME(LEFT_BRACKET), SAME(RIGHT_BRACKET), SAME(BACKSLASH),
    SAME(SEMICOLON), SAME(APOSTROPHE), [KEY_GRAVE] = GLFW_KEY_GRAVE_ACCENT, SAME(COMMA),
    SAME(PERIOD), SAME(SLASH), SAME(SPACE), SAME(ENTER), SAME(TAB), SAME(BACKSPACE), SAME(ESCAPE),
    SAME(CAPS_LOCK), SAME(INSERT), SAME(DELETE), SAME(HOME), SAME(END), SAME(PAGE_UP),
    SAME(PAGE_DOWN), SAME(UP), SAME(DOWN), SAME(LEFT), SAME(RIGHT),
};
// clang-format on

Key keyboard_key(int glfw_key) {
    for (int i = 0; i < COUNT_OF(key_ranges); i++) {
        int key = (int)key_ranges[i].first + (glfw_key - key_ranges[i].glfw_first);
        if (key >= (int)key_ranges[i].first && key <= (int)key_ranges[i].last) return (Key)key;
    }
    for (Key key = KEY_NONE; key < KEY_COUNT; key++) {
        if (single_keys[key] == glfw_key) return key;
    }
    return KEY_NONE;
}

Key keyboard_mouse_button(int glfw_button) {
    switch (glfw_button) {
    case GLFW_MOUSE_BUTTON_LEFT: return KEY_MOUSE_LEFT;
    case GLFW_MOUSE_BUTTON_RIGHT: return KEY_MOUSE_RIGHT;
    case GLFW_MOUSE_BUTTON_MIDDLE: return KEY_MOUSE_MIDDLE;
    default: return KEY_NONE;
    }
}

int keyboard_other_side(int glfw_key) {
    if (glfw_key < GLFW_KEY_LEFT_SHIFT || glfw_key > GLFW_KEY_RIGHT_SUPER) return GLFW_KEY_UNKNOWN;
    int apart = GLFW_KEY_RIGHT_SHIFT - GLFW_KEY_LEFT_SHIFT;
    return glfw_key < GLFW_KEY_RIGHT_SHIFT ? glfw_key + apart : glfw_key - apart;
}

char keyboard_letter(int glfw_key) {
    const char *name = glfwGetKeyName(glfw_key, 0);
    if (name && name[0] >= 'a' && name[0] <= 'z' && !name[1]) return name[0];

    // A layout with another alphabet has its shortcuts where a US keyboard does.
    bool is_foreign = !name || (unsigned char)name[0] >= 0x80;
    if (!is_foreign || glfw_key < GLFW_KEY_A || glfw_key > GLFW_KEY_Z) return 0;
    return (char)('a' + (glfw_key - GLFW_KEY_A));
}

void keyboard_labels(KeyLabels *labels) {
    key_labels_init(labels);
    for (int glfw_key = GLFW_KEY_APOSTROPHE; glfw_key <= GLFW_KEY_GRAVE_ACCENT; glfw_key++) {
        Key key = keyboard_key(glfw_key);
        if (!key || (key >= KEY_0 && key <= KEY_9)) continue; // AZERTY prints its digits too.
        const char *name = glfwGetKeyName(glfw_key, 0);
        if (!name) continue;
        text_copy(labels->of[key], sizeof labels->of[key], name);
        labels->of[key][0] = text_upper(name[0]);
    }
}
