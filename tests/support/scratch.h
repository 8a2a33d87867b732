// A temporary folder for one test's files. Any failure fails the test.
#pragma once

#include <stddef.h>

typedef struct Scratch Scratch;

Scratch *scratch_create(void);

// Removes the folder, and frees every string that these functions returned.
void scratch_destroy(Scratch *scratch);

// The full path of a name in the folder; "" names the folder itself.
const char *scratch_path(Scratch *scratch, const char *name);

// These write a file, making the folders that its name needs, and return its path.
const char *scratch_write(Scratch *scratch, const char *name, const char *text);
const char *scratch_write_bytes(Scratch *scratch, const char *name, const void *bytes, size_t size);

// The text of a file in the folder, or of any file when the name is a full path.
const char *scratch_read(Scratch *scratch, const char *name);

// How many files and folders lie directly in it.
int scratch_count(Scratch *scratch);
