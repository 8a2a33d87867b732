// Translates GLFW's keys and buttons to Key, and labels them by the user's layout. It needs
// glfwInit.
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
