// The messages drawn over the picture: the error banner, a notice, what the script printed,
// whether its exercise is solved, and badges for modes such as pause and recording.
#pragma once

#include "ui/pass.h"

bool messages_are_empty(const Status *status);

// The hint, which may be NULL, is shown only when there is no badge.
void messages_show(UiPass *pass, const char *hint);
