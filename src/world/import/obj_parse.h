// The text of an OBJ file, as arrays. fast_obj reads the vertices and faces. It passes over any
// mistake in silence, so each line is checked on its way there; and objects, groups, materials and
// smoothing are noted on the way too.
#pragma once

#include "world/import/mtl.h"

#include <fast_obj.h>

// Consecutive faces that have everything in common. Its names point into the file's text.
typedef struct FaceRun {
    const char *object, *group, *material;
    bool smooth;
    uint32_t first_face, face_count, first_corner;
} FaceRun;

typedef struct ObjFile {
    fastObjMesh *data; // Every index is in range, and every face has three corners or more.
    FaceRun *runs;     // An array.
    MtlLibrary library;
} ObjFile;

// Call obj_file_free even if it fails.
bool obj_parse(ObjFile *obj, Importer *importer);
void obj_file_free(ObjFile *obj);
