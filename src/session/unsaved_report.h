// Puts unsaved values into words, so that quitting loses none of them.
#pragma once

#include "session/tuning.h"

// Appends a command that a POSIX shell runs to get the values back; nothing if there are none.
// --set reaches only the camera that a scene starts with, `first_camera`, so the values of others
// follow as comments. `text` is an stb_ds array, with no final zero.
void unsaved_report_append(char **text, const char *path, const Tuning *tuning, int first_camera);
