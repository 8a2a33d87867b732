// Makes an error from Lua more use to a newcomer, by looking at the text that it blames.
#pragma once

#include "script/sources.h"

// Fills in the source line. An error about one option of a call that spans lines moves to that
// option's line, and a syntax error that comes from pasting or from another language says so.
void advice_improve(const Sources *sources, Error *error);

// The first line that holds these words, once its spaces are gone; 0 if none does.
int advice_find_line(Source source, const char *words);

// The line of a `local function draw` that is never mentioned again, or of `draw = draw()`; or 0.
int advice_find_lost_callback(Source source, const char *name);
