#include "input/key.h"

#include "base/memory.h"
#include "base/suggest.h"
#include "base/text.h"

// clang-format off
static const char *const key_names[] = {
    "",
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
    "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "minus", "equal", "left_bracket", "right_bracket", "backslash", "semicolon",
    "apostrophe", "grave", "comma", "period", "slash",
    "space", "enter", "tab", "backspace", "escape", "caps_lock",
    "insert", "delete", "home", "end", "page_up", "page_down",
    "up", "down", "left", "right",
    "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    "kp_0", "kp_1", "kp_2", "kp_3", "kp_4", "kp_5", "kp_6", "kp_7", "kp_8", "kp_9",
    "kp_decimal", "kp_divide", "kp_multiply", "kp_subtract", "kp_add", "kp_enter",
    "shift", "ctrl", "alt", "super",
    "mouse_left", "mouse_right", "mouse_middle",
    "pad_a", "pad_b", "pad_x", "pad_y", "pad_left_bumper", "pad_right_bumper",
    "pad_back", "pad_start", "pad_guide", "pad_left_stick", "pad_right_stick",
    "pad_up", "pad_right", "pad_down", "pad_left",
};

static const struct { const char *name; Key key; } other_names[] = {
    {"esc", KEY_ESCAPE},       {"return", KEY_ENTER},        {"control", KEY_CTRL},
    {"pageup", KEY_PAGE_UP},   {"pagedown", KEY_PAGE_DOWN},  {"capslock", KEY_CAPS_LOCK},
    {"left_shift", KEY_SHIFT}, {"right_shift", KEY_SHIFT},   {" ", KEY_SPACE},
    {"left_ctrl", KEY_CTRL},   {"right_ctrl", KEY_CTRL},
};
// clang-format on

_Static_assert(COUNT_OF(key_names) == KEY_COUNT, "every key has a name");

// What is printed on the keys from KEY_MINUS to KEY_SLASH.
static const char punctuation[] = "-=[]\\;'`,./";

static const char *const axis_names[AXIS_COUNT] = {
    "left_x", "left_y", "right_x", "right_y", "left_trigger", "right_trigger",
};

const char *key_name(Key key) {
    return key_names[key];
}

const char *axis_name(Axis axis) {
    return axis_names[axis];
}

// Finds a one-character name with no search, since scripts ask for letters on every frame.
static Key key_of_character(char character) {
    if (character >= 'a' && character <= 'z') return KEY_A + (character - 'a');
    for (int i = 0; punctuation[i]; i++) {
        if (character == punctuation[i]) return KEY_MINUS + i;
    }
    return KEY_NONE;
}

static Key find_key(const char *name) {
    Key printed = name[0] && !name[1] ? key_of_character(name[0]) : KEY_NONE;
    if (printed) return printed;
    char initial = text_lower(name[0]);
    for (Key key = KEY_COUNT - 1; key > KEY_NONE; key--) {
        if (key_names[key][0] == initial && text_equal_any_case(name, key_names[key])) return key;
    }
    for (int i = 0; i < COUNT_OF(other_names); i++) {
        if (text_equal_any_case(name, other_names[i].name)) return other_names[i].key;
    }
    return KEY_NONE;
}

bool key_parse(const char *name, Key *key, Error *error) {
    *key = find_key(name);
    if (*key) return true;

    Suggestion suggestion = suggestion_for(name);
    for (Key other = KEY_A; other < KEY_COUNT; other++)
        suggestion_offer(&suggestion, key_names[other]);
    const char *hint = suggestion.nearest ? suggestion_hint(&suggestion)
                                          : "; keys are named as on a US keyboard, such as 'w', "
                                            "'space', 'shift', 'up', 'mouse_left' or 'pad_a'";
    return error_set(error, "unknown key '%.60s'%s", name, hint);
}

bool axis_parse(const char *name, Axis *axis, Error *error) {
    Suggestion suggestion = suggestion_for(name);
    for (*axis = 0; *axis < AXIS_COUNT; ++*axis) {
        if (text_equal_any_case(name, axis_names[*axis])) return true;
    }
    for (int i = 0; i < AXIS_COUNT; i++) suggestion_offer(&suggestion, axis_names[i]);
    const char *hint = suggestion.nearest ? suggestion_hint(&suggestion)
                                          : "; the axes are left_x, left_y, right_x, right_y, "
                                            "left_trigger and right_trigger";
    return error_set(error, "unknown axis '%.60s'%s", name, hint);
}

void key_labels_init(KeyLabels *labels) {
    size_t capacity = sizeof labels->of[0];
    for (Key key = KEY_NONE; key < KEY_COUNT; key++) {
        char *label = labels->of[key];
        text_copy(label, capacity, key_names[key]);
        for (int i = 0; label[i]; i++) {
            if (label[i] == '_') label[i] = ' ';
            if (i == 0 || label[i - 1] == ' ') label[i] = text_upper(label[i]);
        }
    }
    for (int i = 0; punctuation[i]; i++)
        text_format(labels->of[KEY_MINUS + i], capacity, "%c", punctuation[i]);
    text_copy(labels->of[KEY_ESCAPE], capacity, "Esc");
}
