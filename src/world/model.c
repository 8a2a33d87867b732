#include "world/model.h"

#include "base/suggest.h"
#include "base/text.h"

const ModelNode *model_find_node(const Model *model, const char *name, Error *error) {
    for (ptrdiff_t i = 0; i < arrlen(model->nodes); i++)
        if (text_equal(model->nodes[i].name, name)) return &model->nodes[i];
    Suggestion suggestion = suggestion_for(name);
    for (ptrdiff_t i = 0; i < arrlen(model->nodes); i++)
        suggestion_offer(&suggestion, model->nodes[i].name);
    error_set(error, "the model has no node '%s'%s", name, suggestion_hint(&suggestion));
    return NULL;
}

Box model_bounds(const Model *model, PartRange parts) {
    Box bounds = BOX_EMPTY;
    for (uint32_t i = parts.first; i < parts.end; i++)
        bounds = box_union(bounds, model->parts[i].bounds);
    return bounds;
}

uint64_t model_count_triangles(const Model *model, PartRange parts) {
    uint64_t count = 0;
    for (uint32_t i = parts.first; i < parts.end; i++)
        count += arrlenu(model->meshes[model->parts[i].shape.mesh].mesh.triangles);
    return count;
}

void model_free(Model *model) {
    for (ptrdiff_t i = 0; i < arrlen(model->meshes); i++) mesh_free(&model->meshes[i].mesh);
    for (ptrdiff_t i = 0; i < arrlen(model->nodes); i++) free(model->nodes[i].name);
    for (ptrdiff_t i = 0; i < arrlen(model->cameras); i++) free(model->cameras[i].name);
    images_free(model->images);
    arrfree(model->meshes);
    arrfree(model->parts);
    arrfree(model->nodes);
    arrfree(model->cameras);
    text_list_free(model->warnings);
    *model = (Model){0};
}
