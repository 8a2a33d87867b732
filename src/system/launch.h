// Starts one of the user's programs, such as an editor, and leaves it running.
#pragma once

#include "base/error.h"

// `words` are the program, which is looked for on PATH, and its arguments, then NULL. No shell
// sees them.
bool launch_program(const char *const *words, Error *error);
