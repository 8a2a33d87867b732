#include "app/starter.h"

#include "app/generate/api_files.h"
#include "base/embedded.h"
#include "base/memory.h"
#include "base/text.h"
#include "script/scene_models.h"
#include "system/file.h"
#include "system/path.h"
#include "world/import/import.h"

#include <string.h>

// Hidden, so that neither a beginner nor `vantage check FOLDER` takes its files for scenes.
#define TYPES_FOLDER ".vantage"

extern const EmbeddedFile embedded_scenes[], embedded_library[];

typedef struct NewFile {
    char *path, *bytes;
    size_t size;
} NewFile;

// These two take over the contents.
static void plan_bytes(NewFile **files, const char *folder, const char *name, char *bytes,
                       size_t size) {
    char path[PATH_CAPACITY];
    path_join(path, folder, name);
    arrput(*files, ((NewFile){text_clone(path), bytes, size}));
}

static void plan(NewFile **files, const char *folder, const char *name, char *text) {
    plan_bytes(files, folder, name, text, strlen(text));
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
            !file_create(files[i].path, files[i].bytes, files[i].size, error))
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
        free(files[i].bytes);
    }
    arrfree(files);
}

// What follows `folder` in the path of a file that lies in it; NULL if it lies elsewhere.
static const char *name_within(char resolved[PATH_CAPACITY], const char *path, const char *folder) {
    char start[PATH_CAPACITY];
    path_folder(start, path); // The file itself may be a link to anywhere.
    if (!path_is_inside(start, folder) || !path_resolve(resolved, start) ||
        !path_resolve(start, folder) || !path_join(resolved, resolved, path_name(path)))
        return NULL;
    return resolved + strlen(start) + (resolved[strlen(start)] == '/');
}

// A scene reads only from its own folder, so a model from elsewhere is copied with its side files.
static bool plan_model_files(NewFile **files, const char *folder, const ModelFile *model,
                             Error *error) {
    char home[PATH_CAPACITY], buffer[PATH_CAPACITY];
    path_folder(home, model->inputs[0].path);
    for (const ModelInput *input = model->inputs; input != arrend(model->inputs); input++) {
        if (!input->path) continue;
        const char *builtin = builtin_name(input->path);
        const EmbeddedFile *shipped = builtin ? embedded_find(embedded_scenes, builtin) : NULL;
        const char *name =
            shipped ? path_name(shipped->name) : name_within(buffer, input->path, home);
        if (!name) continue;
        size_t size = shipped ? shipped->size : 0;
        char *bytes = shipped ? memory_copy(shipped->bytes, size)
                              : file_read(input->path, SOURCES_BYTE_LIMIT, &size, error);
        if (!bytes) return false;
        plan_bytes(files, folder, name, bytes, size);
    }
    return true;
}

static bool plan_model(NewFile **files, const char *folder, const char *model, bool *copied,
                       Error *error) {
    if (!model_check_format(model, error)) return false;
    SceneConfig config = scene_config(model);
    Scene *scene = scene_start(&config, NULL, error);
    if (!scene) return false;
    char buffer[PATH_CAPACITY];
    const char *name =
        text_starts_with(model, BUILTIN_PREFIX) ? NULL : name_within(buffer, model, folder);
    *copied = !name;
    plan(files, folder, STARTER_SCENE_NAME,
         scene_describe_bare_model(scene, name ? name : path_name(model)));
    bool ok = name || plan_model_files(files, folder, scene_models(scene)[0], error);
    scene_free(scene);
    return ok;
}

bool starter_create(const char *folder, const char *model, bool *copied, Error *error) {
    NewFile *files = NULL;
    *copied = false;
    if (!model)
        plan(&files, folder, STARTER_SCENE_NAME,
             text_clone(embedded_find(embedded_scenes, "examples/starter.lua")->bytes));
    plan_editor_files(&files, folder);
    bool ok = (!model || plan_model(&files, folder, model, copied, error)) &&
              check_none_exists(files, error) && write_missing(files, error);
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
