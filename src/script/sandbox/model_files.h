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

// One scene's models. It owns a share of each, and borrows `sources`.
typedef struct ModelStore {
    Sources *sources;
    ModelFile **files;   // An stb_ds array of those that the scene has read.
    ModelFile **earlier; // Another scene's, each used if its files are unchanged.
    bool stand_in;       // Those are used even if their files have changed.
} ModelStore;

void model_store_free(ModelStore *store);

// Finds a model that a script named, and adds it to `files` unless it is there already. Every one
// of its files is watched. Returns its index in that array, or -1.
ptrdiff_t model_store_open(ModelStore *store, const char *name, Error *error);

// Takes the place of sources_open for a scene whose path is a model's. It reads the model, and
// gives a script that shows it.
bool model_store_open_scene(ModelStore *store, Source *script, Error *error);

// Forgets the last of `files`.
void model_store_drop_last(ModelStore *store);
