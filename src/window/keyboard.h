// Translates GLFW's keys and buttons to Key, and reads their labels on the user's layout. GLFW must
// be running.
#pragma once

#include "input/key.h"

// Both give KEY_NONE for a key or button that Vantage does not use.
Key keyboard_key(int glfw_key);
Key keyboard_mouse_button(int glfw_button);

// The other of a pair such as the two Shift keys, or GLFW_KEY_UNKNOWN.
int keyboard_other_side(int glfw_key);

// The letter from a to z that shortcuts know a key by, or 0.
char keyboard_letter(int glfw_key);

void keyboard_labels(KeyLabels *labels);
