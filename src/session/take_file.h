// Reads a take from the file system, which the input layer does not use.
#pragma once

#include "input/take.h"

// `path` may be a file, a pipe, or "-" for standard input.
bool take_read(Take *take, const char *path, Error *error);
