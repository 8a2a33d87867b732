// Puts unsaved values into words, so that quitting loses none of them.
#pragma once

#include "session/tuning.h"

// Prints a command that a POSIX shell runs to get the values back; nothing if there are none.
// --set reaches only the camera that a scene starts with, `first_camera`, so the values of others
// follow as comments.
void unsaved_report_print(FILE *log, const char *path, const Tuning *tuning, int first_camera);
