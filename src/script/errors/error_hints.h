// Makes an error from Lua more useful to a newcomer, by looking at the text that it blames.
#pragma once

#include "script/sandbox/sources.h"

// Fills in the source line. An error about one option of a call that spans lines moves to that
// option's line, and a syntax error that comes from pasting or from another language says so.
void error_hints_improve(const Sources *sources, Error *error);
