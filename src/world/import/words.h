// Splits the text of an OBJ, MTL or STL file into lines and words, in place: each gets a zero byte
// written after it.
#pragma once

#include "world/import/import.h"

typedef struct Lines {
    char *next, *end;
    int number; // Of the last line that was given, from 1.
} Lines;

// Skips any byte-order mark.
Lines lines_of(FileBytes file);

// The next line, however it ends, joined to any that a final backslash continues it with. NULL
// past the last.
char *lines_next(Lines *lines);

// These take something from the start of `*text`, and move that past it.
char *words_next(char **text); // NULL if none is left.
char *words_rest(char **text); // All that is left, without the spaces around it.

// Reads as many as `capacity` numbers, up to a word that is not one. Returns how many.
int words_read_floats(char **text, float *numbers, int capacity);
