#include "render/static_batches.h"

#include "render/detail.h"

int cells_sort_of(const Shape *shape) {
    if (shape->texture || shape->color.a < 255) return NO_SORT;
    int variety = (shape->flags & SHAPE_LIT ? 1 : 0) + (shape->flags & SHAPE_ROTATED ? 2 : 0);
    if (shape->kind == SHAPE_LINE) return variety;
    if (shape->flags & SHAPE_WIREFRAME) return NO_SORT;
    switch (shape->kind) {
    case SHAPE_CUBE: return 4 + variety;
    case SHAPE_CYLINDER: return shape_is_round(shape) ? 8 + variety : NO_SORT;
    case SHAPE_SPHERE: return shape_is_round(shape) ? 12 + variety : NO_SORT;
    case SHAPE_CONE: return shape_is_round(shape) ? 16 + variety : NO_SORT;
    default: return NO_SORT;
    }
}

size_t cells_record_count(const World *world) {
    size_t shape_count = arrlenu(world->statics.shapes), count = 0;
    if (shape_count < SMALL_WORLD) return 0;
    for (size_t i = 0; i < shape_count; i++)
        count += cells_sort_of(&world->statics.shapes[i]) != NO_SORT;
    return count;
}

typedef struct Builder {
    Cells *cells;
    const World *world;
    Record *records;
    uint32_t record_count;
} Builder;

static void add_run(Builder *builder, const Shape *shapes, const uint8_t *sorts, uint32_t count,
                    int sort) {
    CellRun run = {.records.first = builder->record_count, .sort = (uint8_t)sort};
    for (uint32_t i = 0; i < count; i++) {
        if (sorts[i] != sort) continue;
        const Shape *shape = &shapes[i];
        Vec3 position = vec3_sub(shape->position, builder->cells->anchor);
        builder->records[builder->record_count++] = record_make(shape, vec3_to_floats(position));
        float reach = shape_reach(shape), girth = shape_girth(shape);
        if (reach > run.reach) run.reach = reach;
        if (girth > run.girth) run.girth = girth;
        run.kind = shape->kind;
        run.flags = shape->flags;
    }
    run.records.count = builder->record_count - run.records.first;
    arrput(builder->cells->runs, run);
}

static void add_cell(Builder *builder, const Shape *shapes, uint32_t count) {
    uint8_t sorts[CELL_CAPACITY];
    unsigned present = 0;
    for (uint32_t i = 0; i < count; i++) {
        sorts[i] = (uint8_t)cells_sort_of(&shapes[i]);
        present |= 1u << sorts[i];
    }
    Cell cell = {.runs.first = (uint32_t)arrlen(builder->cells->runs),
                 .has_others = present >> NO_SORT};
    for (int sort = 0; sort < SORT_COUNT; sort++)
        if (present & 1u << sort) add_run(builder, shapes, sorts, count, sort);
    cell.runs.count = (uint32_t)arrlen(builder->cells->runs) - cell.runs.first;
    arrput(builder->cells->cells, cell);
}

static void add_node(Builder *builder, uint32_t index) {
    const BvhNode *node = &builder->world->index.nodes[index];
    if (node->count > CELL_CAPACITY) {
        add_node(builder, index + 1);
        add_node(builder, node->second);
        return;
    }
    builder->cells->cell_of_node[index] = (uint32_t)arrlen(builder->cells->cells);
    add_cell(builder, &builder->world->statics.shapes[node->first], node->count);
}

void cells_build(Cells *cells, const World *world, Record *records) {
    cells_free(cells);
    // The middle shape, and not the middle of the bounds, which one stray shape would move.
    cells->anchor = world->statics.shapes[arrlen(world->statics.shapes) / 2].position;
    cells->cell_of_node = memory_new(arrlenu(world->index.nodes), sizeof *cells->cell_of_node);
    add_node(&(Builder){cells, world, records, 0}, 0);
}

void cells_free(Cells *cells) {
    arrfree(cells->cells);
    arrfree(cells->runs);
    free(cells->cell_of_node);
    cells->cell_of_node = NULL;
}
