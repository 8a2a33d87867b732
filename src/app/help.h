// The text of --help, made from the tables of commands and flags.
#pragma once

#include "app/arguments.h"

// For the viewer, which is the default, it also lists `commands`. That list ends with NULL.
void help_print(FILE *stream, const Subcommand *command, const Subcommand *const *commands);
