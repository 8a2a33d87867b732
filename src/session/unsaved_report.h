// Puts unsaved values into words, so that quitting loses none of them.
#pragma once

#include "session/tuning.h"

// Prints a command that a POSIX shell runs to get the values back; nothing if there are none.
// `first_camera` is the number of the camera that the scene starts with, which --set calls
// "camera".
void unsaved_report_print(FILE *log, const char *path, const Tuning *tuning, int first_camera);
