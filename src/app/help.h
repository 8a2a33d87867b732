// The text of --help, made from the tables of commands and flags.
#pragma once

#include "app/arguments.h"

// Prints one command's help. The viewer's also lists `commands`, which ends with NULL.
void help_print(FILE *stream, const Subcommand *command, const Subcommand *const *commands);
