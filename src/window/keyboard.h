// GLFW's keys and buttons as ours, and what the user's layout prints on them. GLFW must be running.
#pragma once

#include "input/key.h"

// KEY_NONE for one that has no name here.
Key keyboard_key(int glfw_key);
Key keyboard_mouse_button(int glfw_button);

// The other of a pair such as the two Shift keys, or GLFW_KEY_UNKNOWN.
int keyboard_twin(int glfw_key);

// The letter from a to z that shortcuts know a key by, or 0.
char keyboard_letter(int glfw_key);

void keyboard_labels(KeyLabels *labels);
