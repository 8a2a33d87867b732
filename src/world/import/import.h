// Reads glTF 2.0, OBJ and STL files into Models. It opens no file itself: the caller reads the
// model and each side file (a buffer, a .mtl or a texture), and so decides what may be read.
#pragma once

#include "world/model.h"

enum { MODEL_PART_LIMIT = 1000 * 1000 }; // Of parts, and of nodes.

// A file's bytes, with a zero byte after them. Whoever is given them frees them.
typedef struct FileBytes {
    char *bytes;
    size_t size;
} FileBytes;

typedef struct ImportRequest {
    const char *name; // Of the model's file. Its extension gives the format, and errors name it.
    FileBytes file;

    // Reads a side file, whose name is relative to the model's folder and has forward slashes.
    bool (*read)(void *context, const char *name, FileBytes *file, Error *error);
    void *context;

    const Image *known_images; // An stb_ds array, or NULL: these need no decoding.
    size_t triangle_room;      // For its different meshes.
    size_t pixel_room;
} ImportRequest;

// Whether a file's extension is that of a model, even one that model_import refuses.
bool model_has_extension(const char *name);

// Fails for a file whose extension is not that of a supported format, and says how to convert it.
bool model_check_format(const char *name, Error *error);

// After a failure the model is empty.
bool model_import(Model *model, const ImportRequest *request, Error *error);
