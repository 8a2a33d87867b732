// The overlay that lists what the mouse and keys do: the active camera's real bindings, in the
// letters of the user's own keyboard, beside the viewer's keys.
#pragma once

#include "ui/pass.h"

// False if the user closed it.
bool help_show(const Pass *pass);

// The keys of one action, such as "W or Up"; empty if it has none. Gamepad buttons are left out.
void help_describe_keys(char *text, size_t capacity, KeySet keys, const KeyLabels *labels);
