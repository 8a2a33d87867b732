// The files of a new project: a scene to start from, and what lets an editor complete the API.
// Nothing here changes a file that exists.
#pragma once

#include "base/error.h"

#define STARTER_SCENE_NAME "scene.lua"

// Writes them all, making the folder if need be. If any is there already, it writes none.
// Unless `model` is NULL the scene shows that file, which is `copied` in if it lies elsewhere.
bool starter_create(const char *folder, const char *model, bool *copied, Error *error);

// Writes only the editor's files, and only those that the folder lacks.
bool starter_add_editor_files(const char *folder, Error *error);

// A folder that holds a scene.lua stands for that file, whose path is then put in `found`. Anything
// else is returned as it is.
const char *starter_scene_in(const char *path, char found[PATH_CAPACITY]);
