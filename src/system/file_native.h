// What file.c needs of each operating system. A function with no Error leaves the reason for its
// failure in errno.
#pragma once

#include "system/file.h"

// Opens anything without blocking, and says what it is. A pipe's stream then waits for its bytes.
typedef struct OpenedFile {
    FILE *stream; // NULL for a folder on a system that cannot open one.
    FileKind kind;
    bool is_pipe;
    int64_t size;
} OpenedFile;

bool native_open(const char *path, OpenedFile *file);
bool native_open_standard_input(OpenedFile *file);

// Fails with EEXIST if the name is taken, and leaves nothing behind on failure. `replaced` is the
// file whose place the new one will take, or NULL.
bool native_write_new(const char *path, FileText text, const char *replaced);

bool native_write_device(const char *path, FileText text);

// Whether the file is missing or may be written.
bool native_may_replace(const char *path);

// A new version of a file, written beside it and waiting to take its place.
typedef struct Replacement {
    const char *path; // As the user gave it.
    char folder[PATH_CAPACITY], target[PATH_CAPACITY], draft[PATH_CAPACITY];
    FileStamp old_stamp;
    const FileText *old_text; // NULL if the new version does not derive from the old.
    FileText text;
} Replacement;

// Puts the draft in the target's place, or deletes it.
bool native_commit(const Replacement *job, Error *error);

bool native_make_folder(const char *path);

// Adds a copy of each name in the folder to an stb_ds array.
bool native_list_folder(const char *path, char ***names);

// ---- What file.c offers native_commit

// Whether the file at `path` is still the version that is to be replaced.
bool replacement_check(const Replacement *job, const char *path, Error *error);

// These fill the error and return false. `kept` is the file that holds another program's version.
bool replacement_fail_as_open(const Replacement *job, Error *error);
bool replacement_fail_as_raced(const Replacement *job, const char *kept, Error *error);
bool file_fail_with_errno(Error *error, const char *path, const char *verb);

bool file_holds(const char *path, FileText text);
