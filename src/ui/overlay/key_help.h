// The overlay that lists what the mouse and keys do: the active camera's real bindings, in the
// letters of the user's own keyboard, beside the viewer's keys.
#pragma once

#include "ui/pass.h"

// False if the user closed it.
bool key_help_show(const UiPass *pass);

// The keys of one action as help shows them, such as "W" and "↑". The text belongs to `labels`.
typedef struct KeyCaps {
    const char *of[4];
    int count;
} KeyCaps;

KeyCaps key_help_caps(KeySet keys, const KeyLabels *labels, bool with_gamepad);
