#include "app/starter.h"

#include "app/generate/api_files.h"
#include "base/embedded.h"
#include "base/memory.h"
#include "base/text.h"
#include "system/file.h"
#include "system/path.h"

#include <string.h>

// Hidden, so that neither a beginner nor `vantage check FOLDER` takes its files for scenes.
#define TYPES_FOLDER ".vantage"

extern const EmbeddedFile embedded_scenes[], embedded_library[];

typedef struct NewFile {
    char *path, *text;
} NewFile;

// Takes over `text`.
static void plan(NewFile **files, const char *folder, const char *name, char *text) {
    char path[PATH_CAPACITY];
    path_join(path, folder, name);
    arrput(*files, ((NewFile){text_clone(path), text}));
}

static void plan_editor_files(NewFile **files, const char *folder) {
    plan(files, folder, ".luarc.json",
         generate_editor_settings((const char *const[]){TYPES_FOLDER, NULL}));
    plan(files, folder, TYPES_FOLDER "/vantage.lua", generate_annotations());
    for (const EmbeddedFile *module = embedded_library; module->name; module++) {
        char name[PATH_CAPACITY];
        path_join(name, TYPES_FOLDER, module->name);
        plan(files, folder, name, text_clone(module->bytes));
    }
}

static bool exists(const NewFile *file) {
    return file_stamp(file->path).kind != FILE_MISSING;
}

static bool write_missing(const NewFile *files, Error *error) {
    for (int i = 0; i < arrlen(files); i++) {
        if (exists(&files[i])) continue;
        char folder[PATH_CAPACITY];
        path_folder(folder, files[i].path);
        if (!folder_create(folder, error) ||
            !file_create(files[i].path, files[i].text, strlen(files[i].text), error))
            return false;
    }
    return true;
}

static bool check_none_exists(const NewFile *files, Error *error) {
    for (int i = 0; i < arrlen(files); i++)
        if (exists(&files[i]))
            return error_at(error, files[i].path, 0, "this file exists, so nothing was written");
    return true;
}

static void free_files(NewFile *files) {
    for (int i = 0; i < arrlen(files); i++) {
        free(files[i].path);
        free(files[i].text);
    }
    arrfree(files);
}

bool starter_create(const char *folder, Error *error) {
    NewFile *files = NULL;
    plan(&files, folder, STARTER_SCENE_NAME,
         text_clone(embedded_find(embedded_scenes, "examples/starter.lua")->bytes));
    plan_editor_files(&files, folder);
    bool ok = check_none_exists(files, error) && write_missing(files, error);
    free_files(files);
    return ok;
}

bool starter_add_editor_files(const char *folder, Error *error) {
    NewFile *files = NULL;
    plan_editor_files(&files, folder);
    bool ok = write_missing(files, error);
    free_files(files);
    return ok;
}

const char *starter_scene_in(const char *path, char found[PATH_CAPACITY]) {
    bool inside = file_stamp(path).kind == FILE_FOLDER &&
                  path_join(found, path, STARTER_SCENE_NAME) &&
                  file_stamp(found).kind != FILE_MISSING;
    return inside ? found : path;
}
