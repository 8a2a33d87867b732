// Opens a line of a file in the user's own editor.
#pragma once

#include "base/error.h"

// Runs the command in VANTAGE_EDITOR, or else VS Code's. Its words are split at spaces outside
// quotes, and only then are {file} and {line} replaced, so no file's name can add a word.
bool open_line(const char *absolute_path, int line, Error *error);
