// The man page and the shells' completions, written from the command tables while building.
#pragma once

#include "app/commands/commands.h"

void man_page_print(FILE *stream);
void bash_completion_print(FILE *stream);
void zsh_completion_print(FILE *stream);
void fish_completion_print(FILE *stream);
