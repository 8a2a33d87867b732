// The paths that name a scene's files: on disk, or with a prefix, among those compiled into the
// program. Results go into the caller's buffer, or point into an argument.
#pragma once

#include "base/error.h"

#define BUILTIN_PREFIX "builtin:"
#define LIBRARY_PREFIX "library:" // Starts the path of a module of the built-in library.

// What follows BUILTIN_PREFIX, or NULL if the path is not that of a shipped file.
const char *builtin_name(const char *path);

// The path of each shipped scene in turn, such as "builtin:lessons/01_references.lua", in
// alphabetical order; false past the last.
bool builtin_scene_at(int index, char path[PATH_CAPACITY]);

// Where to open `path` from. That is `path` itself, except for a shipped scene when the program
// sits in a checkout's build folder: then it is the checkout's file, which can be edited.
void builtin_resolve(const char *path, char resolved[PATH_CAPACITY]);

// What to name a file after that goes with a scene: its path less its extension, or for a shipped
// scene, which has no folder, its name alone.
void scene_path_stem(const char *path, char stem[PATH_CAPACITY]);

// What to open for a path as the user wrote it: that path, or in `buffer`, the same joined to
// `base_folder`, which may be NULL.
const char *path_on_disk(char buffer[PATH_CAPACITY], const char *base_folder, const char *path);
