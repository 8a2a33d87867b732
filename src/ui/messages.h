// What the viewer has to say over the picture: the error banner, a notice, what the script printed,
// and badges for states that would otherwise puzzle, such as being paused.
#pragma once

#include "ui/pass.h"

bool messages_are_empty(const Status *status);
void messages_show(Pass *pass);

// Tells a newcomer of F1 and Tab.
void messages_show_hint(const Pass *pass, bool panel_open);
