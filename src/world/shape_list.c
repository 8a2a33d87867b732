#include "world/shape_list.h"

#include "base/memory.h"
#include "math/hash.h"

static bool texture_equal(const Texture *a, const Texture *b) {
    return a->kind == b->kind && a->repeats == b->repeats && a->image == b->image &&
           memcmp(&a->sampler, &b->sampler, sizeof a->sampler) == 0 &&
           memcmp(a->colors, b->colors, sizeof a->colors) == 0;
}

uint32_t shapes_add_texture(ShapeList *list, const Texture *texture) {
    uint64_t hash = hash_bytes(0, texture, sizeof *texture);
    uint32_t *recent = &list->texture_cache[hash % TEXTURE_CACHE_SLOTS];
    if (*recent && texture_equal(&list->textures[*recent - 1], texture)) return *recent;
    arrput(list->textures, *texture);
    return *recent = (uint32_t)arrlen(list->textures);
}

uint32_t shapes_add_text(ShapeList *list, const char *text) {
    size_t offset = arrlenu(list->text), size = strlen(text) + 1;
    arrappend(list->text, text, size);
    return (uint32_t)offset;
}

void shapes_clear(ShapeList *list) {
    if (arrlen(list->textures) > 0) memset(list->texture_cache, 0, sizeof list->texture_cache);
    arrclear(list->shapes);
    arrclear(list->textures);
    arrclear(list->labels);
    arrclear(list->screen_marks);
    arrclear(list->text);
}

void shapes_free(ShapeList *list) {
    shapes_clear(list);
    arrfree(list->shapes);
    arrfree(list->textures);
    arrfree(list->labels);
    arrfree(list->screen_marks);
    arrfree(list->text);
}
