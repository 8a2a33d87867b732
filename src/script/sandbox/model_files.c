#include "script/sandbox/model_files.h"

#include "base/text.h"
#include "system/path.h"
#include "world/import/import.h"
#include "world/world.h"

#define SCRIPT_PATH LIBRARY_PREFIX "(a model)"

typedef struct InputReader {
    ModelStore *store;
    ModelFile *file;
    size_t room; // Bytes that may yet be read.
} InputReader;

static void release(ModelFile *file) {
    if (atomic_fetch_sub(&file->owners, 1) > 1) return;
    model_free(&file->model);
    for (ptrdiff_t i = 0; i < arrlen(file->inputs); i++) {
        free(file->inputs[i].name);
        free(file->inputs[i].path);
    }
    arrfree(file->inputs);
    free(file);
}

static ModelFile *share(ModelFile *file) {
    atomic_fetch_add(&file->owners, 1);
    return file;
}

ModelFile **model_files_share(ModelFile *const *files) {
    ModelFile **shared = NULL;
    for (ptrdiff_t i = 0; i < arrlen(files); i++) arrput(shared, share(files[i]));
    return shared;
}

void model_files_free(ModelFile **files) {
    for (ptrdiff_t i = 0; i < arrlen(files); i++) release(files[i]);
    arrfree(files);
}

void model_store_free(ModelStore *store) {
    model_files_free(store->files);
    model_files_free(store->earlier);
}

void model_store_drop_last(ModelStore *store) {
    release(arrpop(store->files));
}

// Notes a file among the inputs, and reads it if it was `found`.
static bool read_input(InputReader *reader, const char *name, const SourceFile *found,
                       FileBytes *bytes, Error *error) {
    ModelInput input = {.name = text_clone(name)};
    if (found) input = (ModelInput){input.name, text_clone(found->path), found->stamp};
    arrput(reader->file->inputs, input);
    if (!found) return false;
    bytes->bytes =
        sources_copy(reader->store->sources, found->path, reader->room, &bytes->size, error);
    if (bytes->bytes) reader->room -= bytes->size;
    return bytes->bytes != NULL;
}

static bool read_side_file(void *context, const char *name, FileBytes *bytes, Error *error) {
    InputReader *reader = context;
    SourceFile found;
    const char *model = reader->file->inputs[0].path;
    bool exists = sources_locate_beside(reader->store->sources, model, name, &found, error);
    return read_input(reader, name, exists ? &found : NULL, bytes, error);
}

static bool import(InputReader *reader, const char *name, const SourceFile *found, Error *error) {
    const ModelStore *store = reader->store;
    ImportRequest request = {found->path, .read = read_side_file, .context = reader,
                             .triangle_room = WORLD_TRIANGLE_LIMIT,
                             .pixel_room = WORLD_PIXEL_LIMIT};
    if (!read_input(reader, name, found, &request.file, error)) return false;
    Image *known = NULL; // Borrowed.
    for (ptrdiff_t i = 0; i < arrlen(store->earlier); i++) {
        const Model *model = &store->earlier[i]->model;
        arrappend(known, model->images, arrlenu(model->images));
    }
    for (ptrdiff_t i = 0; i < arrlen(store->files); i++) {
        const Model *model = &store->files[i]->model;
        arrappend(known, model->images, arrlenu(model->images));
    }
    request.known_images = known;
    bool ok = model_import(&reader->file->model, &request, error);
    arrfree(known);
    return ok;
}

static bool is_same(const ModelInput *input, const SourceFile *found) {
    if (!found || !input->path) return !found && !input->path;
    return file_stamp_equal(input->stamp, found->stamp);
}

// Looks for each side file again, which also watches it, and applies this scene's sandbox to it.
static bool is_unchanged(ModelStore *store, const ModelFile *file, const SourceFile *own) {
    bool same = is_same(&file->inputs[0], own);
    for (ptrdiff_t i = 1; (same || store->stand_in) && i < arrlen(file->inputs); i++) {
        SourceFile found;
        bool exists = sources_locate_beside(store->sources, own->path, file->inputs[i].name, &found,
                                            IGNORE_ERROR);
        same = same && is_same(&file->inputs[i], exists ? &found : NULL);
    }
    return same;
}

static ModelFile *find_earlier(ModelStore *store, const char *name, const SourceFile *own) {
    for (ptrdiff_t i = 0; i < arrlen(store->earlier); i++) {
        ModelFile *file = store->earlier[i];
        const ModelInput *input = &file->inputs[0];
        if (!(own ? text_equal(input->path, own->path) : text_equal(input->name, name))) continue;
        if ((own && is_unchanged(store, file, own)) || store->stand_in) return file;
    }
    return NULL;
}

ptrdiff_t model_store_open(ModelStore *store, const char *name, Error *error) {
    SourceFile found;
    bool exists = sources_locate(store->sources, name, &found, error);
    for (ptrdiff_t i = 0; exists && i < arrlen(store->files); i++) {
        const ModelInput *own = store->files[i]->inputs;
        bool is_alias = is_same(own, &found) && is_unchanged(store, store->files[i], &found);
        if (is_alias || text_equal(own->path, found.path)) return i;
    }
    ModelFile *file = find_earlier(store, name, exists ? &found : NULL);
    if (file) {
        share(file);
    } else {
        if (!exists || !model_check_format(found.path, error)) return -1;
        file = share(memory_new(1, sizeof *file));
        if (!import(&(InputReader){store, file, SOURCES_BYTE_LIMIT}, name, &found, error)) {
            release(file);
            return -1;
        }
    }
    arrput(store->files, file);
    return arrlen(store->files) - 1;
}

// The model is read before the script runs, so that its errors name only its own file.
bool model_store_open_scene(ModelStore *store, Source *script, Error *error) {
    const char *path = store->sources->scene_path;
    const char *name = path_name(builtin_name(path) ? builtin_name(path) : path);
    if (model_store_open(store, name, error) < 0) return error_locate(error, path, error->line);
    char text[4 * PATH_CAPACITY] = "require('model_scene')(";
    text_append_lua_string(text, sizeof text, name, '"');
    text_append(text, sizeof text, ")");
    sources_supply(store->sources, (Source){SCRIPT_PATH, text, strlen(text)});
    *script = *sources_find(store->sources, SCRIPT_PATH);
    return true;
}
