// Files compiled into the program, so that it works from any folder. The build makes one table for
// each kind (embedded_scenes, embedded_library, embedded_shaders, embedded_fonts) in the layer that
// reads it; a table is sorted by name and ends with a NULL name.
#pragma once

#include <stddef.h>

typedef struct EmbeddedFile {
    const char *name;  // Relative to the table's folder, such as "examples/picking.lua".
    const char *bytes; // A zero byte follows them.
    size_t size;
} EmbeddedFile;

// NULL if the table has no such file.
const EmbeddedFile *embedded_find(const EmbeddedFile *table, const char *name);
