#include "script/sandbox/model_files.h"

#include "base/text.h"
#include "world/import/import.h"
#include "world/world.h"

typedef struct Reader {
    Sources *sources;
    ModelFile *file;
    size_t room; // Bytes that may yet be read.
} Reader;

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

void model_files_drop_last(Sources *sources) {
    release(arrpop(sources->models));
}

// Notes a file among the inputs, and reads it if it was `found`.
static bool read_input(Reader *reader, const char *name, const SourceFile *found, FileBytes *bytes,
                       Error *error) {
    ModelInput input = {.name = text_clone(name)};
    if (found) input = (ModelInput){input.name, text_clone(found->path), found->stamp};
    arrput(reader->file->inputs, input);
    if (!found) return false;
    bytes->bytes = sources_copy(reader->sources, found->path, reader->room, &bytes->size, error);
    if (bytes->bytes) reader->room -= bytes->size;
    return bytes->bytes != NULL;
}

static bool read_side_file(void *context, const char *name, FileBytes *bytes, Error *error) {
    Reader *reader = context;
    SourceFile found;
    const char *model = reader->file->inputs[0].path;
    bool exists = sources_locate_beside(reader->sources, model, name, &found, error);
    return read_input(reader, name, exists ? &found : NULL, bytes, error);
}

static bool import(Reader *reader, const char *name, const SourceFile *found, Error *error) {
    const Sources *sources = reader->sources;
    ImportRequest request = {found->path, .read = read_side_file, .context = reader,
                             .triangle_room = WORLD_TRIANGLE_LIMIT,
                             .pixel_room = WORLD_PIXEL_LIMIT};
    if (!read_input(reader, name, found, &request.file, error)) return false;
    Image *known = NULL; // Borrowed.
    for (ptrdiff_t i = 0; i < arrlen(sources->earlier_models); i++) {
        const Model *model = &sources->earlier_models[i]->model;
        arrappend(known, model->images, arrlenu(model->images));
    }
    for (ptrdiff_t i = 0; i < arrlen(sources->models); i++) {
        const Model *model = &sources->models[i]->model;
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
static bool is_unchanged(Sources *sources, const ModelFile *file, const SourceFile *own) {
    bool same = is_same(&file->inputs[0], own);
    for (ptrdiff_t i = 1; (same || sources->models_stand_in) && i < arrlen(file->inputs); i++) {
        SourceFile found;
        bool exists =
            sources_locate_beside(sources, own->path, file->inputs[i].name, &found, &(Error){0});
        same = same && is_same(&file->inputs[i], exists ? &found : NULL);
    }
    return same;
}

static ModelFile *find_earlier(Sources *sources, const char *name, const SourceFile *own) {
    for (ptrdiff_t i = 0; i < arrlen(sources->earlier_models); i++) {
        ModelFile *file = sources->earlier_models[i];
        const ModelInput *input = &file->inputs[0];
        if (!(own ? text_equal(input->path, own->path) : text_equal(input->name, name))) continue;
        if ((own && is_unchanged(sources, file, own)) || sources->models_stand_in) return file;
    }
    return NULL;
}

ptrdiff_t model_files_open(Sources *sources, const char *name, Error *error) {
    SourceFile found;
    bool exists = sources_locate(sources, name, &found, error);
    for (ptrdiff_t i = 0; exists && i < arrlen(sources->models); i++) {
        const ModelInput *own = sources->models[i]->inputs;
        bool is_alias = is_same(own, &found) && is_unchanged(sources, sources->models[i], &found);
        if (is_alias || text_equal(own->path, found.path)) return i;
    }
    ModelFile *file = find_earlier(sources, name, exists ? &found : NULL);
    if (file) {
        share(file);
    } else {
        if (!exists || !model_check_format(found.path, error)) return -1;
        file = share(memory_new(1, sizeof *file));
        if (!import(&(Reader){sources, file, SOURCES_BYTE_LIMIT}, name, &found, error)) {
            release(file);
            return -1;
        }
    }
    arrput(sources->models, file);
    return arrlen(sources->models) - 1;
}
