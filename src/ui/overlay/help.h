// The overlay that lists what the mouse and keys do: the active camera's real bindings, in the
// letters of the user's own keyboard, beside the viewer's keys.
#pragma once

#include "ui/pass.h"

// False if the user closed it.
bool help_show(const Pass *pass);

// The keys of one action as help shows them, such as "W" and "↑". The text belongs to `labels`.
typedef struct KeyCaps {
    const char *of[4];
    int count;
} KeyCaps;

KeyCaps help_key_caps(KeySet keys, const KeyLabels *labels, bool with_gamepad);
