#include "render/collect/static_batches.h"

#include "render/collect/detail.h"

enum { VARIETIES = CATEGORY_COUNT / 5 }; // Of each kind of shape that has an impostor.

int static_batches_category(const Shape *shape) {
    if (shape->texture || shape->color.a < 255) return NO_CATEGORY;
    int variety = (shape->flags & SHAPE_LIT ? 1 : 0) + (shape->flags & SHAPE_ROTATED ? 2 : 0) +
                  (shape->flags & SHAPE_NO_SHADOW ? 4 : 0);
    if (shape->kind == SHAPE_LINE) return variety;
    if (shape->flags & SHAPE_WIREFRAME) return NO_CATEGORY;
    switch (shape->kind) {
    case SHAPE_CUBE: return VARIETIES + variety;
    case SHAPE_CYLINDER: return shape_is_round(shape) ? 2 * VARIETIES + variety : NO_CATEGORY;
    case SHAPE_SPHERE: return shape_is_round(shape) ? 3 * VARIETIES + variety : NO_CATEGORY;
    case SHAPE_CONE: return shape_is_round(shape) ? 4 * VARIETIES + variety : NO_CATEGORY;
    default: return NO_CATEGORY;
    }
}

size_t static_batches_instance_count(const World *world) {
    size_t shape_count = arrlenu(world->statics.shapes), count = 0;
    if (shape_count < SMALL_WORLD) return 0;
    for (size_t i = 0; i < shape_count; i++)
        count += static_batches_category(&world->statics.shapes[i]) != NO_CATEGORY;
    return count;
}

typedef struct CellBuilder {
    StaticBatches *statics;
    const World *world;
    InstanceSink sink;
    void *context;
    uint32_t instance_count;
} CellBuilder;

static void add_batch(CellBuilder *builder, const Shape *shapes, const uint8_t *categories,
                      uint32_t count, int category) {
    StaticBatch batch = {.instances.first = builder->instance_count, .category = (uint8_t)category};
    Instance instances[CELL_CAPACITY];
    for (uint32_t i = 0; i < count; i++) {
        if (categories[i] != category) continue;
        const Shape *shape = &shapes[i];
        Vec3 position = vec3_sub(shape->position, builder->statics->anchor);
        instances[batch.instances.count++] = instance_make(shape, vec3_to_floats(position));
        batch.radius = glm_max(batch.radius, shape_bounding_radius(shape));
        batch.round_radius = glm_max(batch.round_radius, shape_round_radius(shape));
        batch.kind = shape->kind;
        batch.flags = shape->flags;
    }
    builder->sink(builder->context, instances, batch.instances.count);
    builder->instance_count += batch.instances.count;
    arrput(builder->statics->batches, batch);
}

static void add_cell(CellBuilder *builder, const Shape *shapes, uint32_t count) {
    uint8_t categories[CELL_CAPACITY];
    uint64_t present = 0;
    for (uint32_t i = 0; i < count; i++) {
        categories[i] = (uint8_t)static_batches_category(&shapes[i]);
        present |= UINT64_C(1) << categories[i];
    }
    StaticCell cell = {{(uint32_t)arrlen(builder->statics->batches), 0}, present >> NO_CATEGORY};
    for (int category = 0; category < CATEGORY_COUNT; category++)
        if (present >> category & 1) add_batch(builder, shapes, categories, count, category);
    cell.batches.count = (uint32_t)arrlen(builder->statics->batches) - cell.batches.first;
    arrput(builder->statics->cells, cell);
}

static void add_node(CellBuilder *builder, uint32_t index) {
    const BvhNode *node = &builder->world->bvh.nodes[index];
    if (node->count > CELL_CAPACITY) {
        add_node(builder, index + 1);
        add_node(builder, node->second);
        return;
    }
    builder->statics->cell_of_node[index] = (uint32_t)arrlen(builder->statics->cells);
    add_cell(builder, &builder->world->statics.shapes[node->first], node->count);
}

void static_batches_build(StaticBatches *statics, const World *world, InstanceSink sink,
                          void *context) {
    const Shape *shapes = world->statics.shapes;
    statics->widest_line = shapes_widest_line(shapes, arrlenu(shapes));
    if (!sink || !shapes) return;
    // The middle shape, and not the middle of the bounds, which one stray shape would move.
    statics->anchor = shapes[arrlen(shapes) / 2].position;
    statics->cell_of_node = memory_new(arrlenu(world->bvh.nodes), sizeof *statics->cell_of_node);
    add_node(&(CellBuilder){statics, world, sink, context, 0}, 0);
}

void static_batches_free(StaticBatches *statics) {
    arrfree(statics->cells);
    arrfree(statics->batches);
    free(statics->cell_of_node);
    *statics = (StaticBatches){0};
}
