// The models that a scene has read. Their files' bytes are not kept, since they may be very large.
// Instead a model is passed from one load of a scene to the next, and is read again only if one of
// its files has changed.
#pragma once

#include "script/sandbox/sources.h"
#include "world/model.h"

// A file that an import asked for: the model's own, or a side file.
typedef struct ModelInput {
    char *name;
    char *path; // NULL if it was not found, or was refused.
    FileStamp stamp;
} ModelInput;

// It never changes, so scenes on any threads share it. The last of its owners frees it.
typedef struct ModelFile {
    Model model;
    ModelInput *inputs; // An stb_ds array, with the model's own file first.
    atomic_int owners;
} ModelFile;

// For stb_ds arrays: a new array that shares every model, and the freeing of an array.
ModelFile **model_files_share(ModelFile *const *files);
void model_files_free(ModelFile **files);

// Forgets the last of `sources->models`.
void model_files_drop_last(Sources *sources);

// Finds a model that a script named, and adds it to `sources->models` unless it is there already.
// Every one of its files is watched. Returns its index in that array, or -1.
ptrdiff_t model_files_open(Sources *sources, const char *name, Error *error);
