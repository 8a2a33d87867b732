// What the readers of all formats share: limits, side files, and the adding of meshes and parts.
#pragma once

#include "math/matrix.h"
#include "world/import/import.h"
#include "world/world.h"

#include <cglm/struct/vec3.h>

typedef struct Importer {
    const ImportRequest *request;
    FileBytes file; // A reader may change these bytes, and free them early with importer_drop_file.
    Model *model;
    Error *error;
    size_t triangle_count, pixel_count;
    uint32_t *mirrors; // An array: for each mesh, the index of its mirror image, or 0.
} Importer;

// The readers.
bool gltf_import(Importer *importer);
bool obj_import(Importer *importer);
bool stl_import(Importer *importer);

// Whether a file is as long as the count in a binary STL header says.
bool stl_is_binary(FileBytes file);

// Sets an error that names the model's file, and a line of it unless that is 0. Returns false.
bool importer_fail(Importer *importer, int line, const char *format, ...) PRINTF_LIKE(3);

// Lowers the peak of memory, once nothing points into the file.
void importer_drop_file(Importer *importer);

// Reads a side file as exporters name them: perhaps with backslashes, or by a path on another
// computer. Unless it is `required`, a failure is a warning and leaves `file` zeroed.
bool importer_read(Importer *importer, const char *name, bool required, FileBytes *file);

enum { NO_IMAGE = -1 };

// These give the index of a decoded image, with its alpha ignored if it is to be `opaque`. A file
// that is missing or of another format gives NO_IMAGE and a warning; a damaged one fails.
bool importer_decode_image(Importer *importer, ImageFile file, bool opaque, int *index);
bool importer_read_image(Importer *importer, const char *name, bool opaque, int *index);

// Counts triangles against the limit. Call it before making room for them.
bool importer_reserve(Importer *importer, size_t triangle_count);

// A mesh of a file that gives no colour.
ModelMesh importer_plain_mesh(void);

// Takes over a mesh that has its vertices and at least one triangle, and makes it the model's last.
bool importer_add_mesh(Importer *importer, ModelMesh mesh);

// Adds a use of a mesh, under any affine transform.
bool importer_add_part(Importer *importer, uint32_t mesh, const Matrix *matrix);

// Adds a node whose parts are those that come between these two calls. The first returns what the
// second takes. A node whose name is NULL or empty is left out.
ptrdiff_t importer_begin_node(Importer *importer, const char *name, const Matrix *matrix);
void importer_end_node(Importer *importer, ptrdiff_t node);

// A copy of a name from a file that is fit to show. Release it with free.
char *importer_clone_name(const char *name);
