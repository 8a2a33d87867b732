// What the viewer has to say over the picture: the error banner, a notice, what the script printed,
// whether its exercise is solved, and badges for states that would otherwise puzzle, such as being
// paused.
#pragma once

#include "ui/pass.h"

bool messages_are_empty(const Status *status);

// The hint, which may be NULL, gives way to any badge.
void messages_show(Pass *pass, const char *hint);
