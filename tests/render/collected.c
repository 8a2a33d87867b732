#include "render/collected.h"

#include "base/memory.h"

int collected_open(void **state) {
    Collected *collected = *state = memory_new(1, sizeof *collected);
    collected->world = world_create();
    collected->framebuffer = (Framebuffer){.width = 1000, .height = 1000};
    collected->pass = (RenderPass){
        .world = collected->world,
        .view = {.rotation = QUAT_IDENTITY, .lens = {.fov = 90, .near = 1, .far = 1000}},
        .target = {&collected->framebuffer, 0, 0, 1000, 1000},
        .line_scale = 1};
    return 0;
}

int collected_close(void **state) {
    Collected *collected = *state;
    draw_list_free(&collected->list);
    static_batches_free(&collected->statics);
    arrfree(collected->static_instances);
    world_destroy(collected->world);
    free(collected);
    return 0;
}

Shape shape_at(ShapeKind kind, Vec3 position, float size) {
    return (Shape){.kind = kind,
                   .position = position,
                   .rotation = QUAT_IDENTITY,
                   .size = {{size, kind == SHAPE_PLANE ? 0 : size, size}},
                   .color = {0, 0, 0, 255},
                   .flags = SHAPE_LIT};
}

int collected_add(Collected *collected, Shape shape) {
    int number = collected->shape_count++;
    shape.color.r = (uint8_t)number;
    shape.color.g = (uint8_t)(number >> 8);
    Error error;
    assert_ok(world_add(collected->world, &shape, 1, NULL, &error), &error);
    return number;
}

static void keep_instances(void *context, const Instance *instances, size_t count) {
    Instance **array = context;
    memcpy(arraddnptr(*array, count), instances, count * sizeof *instances);
}

void collected_run(Collected *collected) {
    if (!collected->list.slots) {
        world_seal(collected->world);
        bool has_batches = static_batches_instance_count(collected->world) > 0;
        static_batches_build(&collected->statics, collected->world,
                             has_batches ? keep_instances : NULL, &collected->static_instances);
    }
    const RenderPass *pass = &collected->pass;
    Frustum frustum = collect_frustum(pass, &collected->statics);
    collect_shapes(&collected->list, pass, &frustum, &collected->statics,
                   detail_limits(pass, &frustum, LIGHTING_SUNS, 255));
}

static void search(Drawn *drawn, int number, const Instance *instances, DrawRange range,
                   Drawn batch) {
    for (uint32_t i = range.first; i < range.first + range.count; i++)
        if (instances[i].color.r + 256 * instances[i].color.g == number)
            *drawn = (Drawn){drawn->count + 1, batch.key, batch.is_static, (int)i};
}

Drawn collected_find(const Collected *collected, int number) {
    const DrawList *list = &collected->list;
    Drawn drawn = {0};
    for (int i = 0; i < list->batch_count; i++) {
        const Batch *batch = &list->batches[i];
        DrawRange all = {0, (uint32_t)arrlen(batch->instances)};
        search(&drawn, number, batch->instances, all, (Drawn){.key = batch->key});
        for (ptrdiff_t k = 0; k < arrlen(batch->static_ranges); k++)
            search(&drawn, number, collected->static_instances, batch->static_ranges[k],
                   (Drawn){.key = batch->key, .is_static = true});
    }
    for (ptrdiff_t i = 0; i < arrlen(list->blended); i++)
        search(&drawn, number, list->blended_instances, list->blended[i].instances,
               (Drawn){.key = list->blended[i].key});
    return drawn;
}
