// Any file is either refused or imported as sound meshes. It is tried as each format, and also
// stands in for every side file. tests/fuzz/models has files that use most of each format.
#include "world/import/import.h"

#include <stdlib.h>

static bool read_same_file(void *context, const char *name, FileBytes *file, Error *error) {
    const FileBytes *same = context;
    if (strlen(name) % 4 == 0) return error_set(error, "it is missing");
    *file = (FileBytes){memory_copy(same->bytes, same->size), same->size};
    return true;
}

static void check(const Model *model) {
    for (ptrdiff_t i = 0; i < arrlen(model->meshes); i++) {
        const Mesh *mesh = &model->meshes[i].mesh;
        for (ptrdiff_t k = 0; k < 3 * arrlen(mesh->triangles); k++)
            if (mesh->triangles[k / 3].corners[k % 3] >= arrlenu(mesh->vertices)) abort();
        if (model->meshes[i].textured && model->meshes[i].texture.image >= arrlenu(model->images))
            abort();
    }
    for (ptrdiff_t i = 0; i < arrlen(model->parts); i++) {
        const Shape *shape = &model->parts[i].shape;
        if (shape->mesh >= arrlenu(model->meshes) ||
            !vec3_is_finite(shape_turn(shape, shape->position)))
            abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const char *const names[] = {"a.gltf", "a.obj", "a.stl"};
    FileBytes same = {(char *)bytes, size};
    for (int i = 0; i < COUNT_OF(names); i++) {
        ImportRequest request = {names[i], {memory_copy(bytes, size), size}, read_same_file,
                                 &same,    .triangle_room = 1 << 12,         .pixel_room = 1 << 14};
        Model model;
        Error error;
        if (model_import(&model, &request, &error)) check(&model);
        model_free(&model);
    }
    return 0;
}
