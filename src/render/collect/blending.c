#include "render/collect/blending.h"

#include "base/memory.h"

// How many batches are searched for one to join, which keeps the cost for each shape constant.
enum { SEARCH_LIMIT = 48 };

typedef enum DividerSide { SIDE_BEHIND, SIDE_DIVIDER, SIDE_GRID_ON_IT, SIDE_IN_FRONT } DividerSide;

// Farthest first, by the surface that shows, so that a shape goes after those inside it. Grids come
// before all else, since other things stand on them.
static float order_of(const Frustum *frustum, BatchKey key, vec3s center, vec3s size) {
    if (key.kind == SHAPE_GRID) return -FLT_MAX;
    Vec3 p = vec3_from_floats(center), back = frustum_to_viewer(frustum, p);
    float order = (float)(frustum->viewer.w == 0 ? vec3_dot(p, back) : -vec3_length(back));
    if (key.kind < SHAPE_CUBE || key.kind > SHAPE_SPHERE) return order;
    return order + glms_vec3_min(size) * (key.flags & BATCH_INSIDE ? -0.5f : 0.5f);
}

static DividerSide side_of(const BlendedShape *shape, const vec4s *divider) {
    float height = plane_at(divider, shape->center);
    if (fabsf(height) > 1e-4f) return height < 0 ? SIDE_BEHIND : SIDE_IN_FRONT;
    ShapeKind kind = shape->batch.key.kind;
    return kind == SHAPE_PLANE  ? SIDE_DIVIDER
           : kind == SHAPE_GRID ? SIDE_GRID_ON_IT
                                : SIDE_IN_FRONT;
}

static uint8_t cell_at(double ndc, int count) {
    double cell = (ndc + 1) * count / 2;
    return (uint8_t)(cell > 0 ? (cell < count ? cell : count - 1) : 0);
}

// Sets the cells that a shape may touch, with `margin` pixels around it.
static void find_cells(BlendedShape *shape, const Frustum *frustum, Sphere bounds, float margin) {
    vec3s p = bounds.center;
    Vec4 clip = matrix_apply(&frustum->to_clip, (Vec4){p.x, p.y, p.z, 1});
    double nearest = clip.w - bounds.radius * frustum->clip_w_slope;
    shape->right = BLENDING_COLUMNS - 1;
    shape->top = BLENDING_ROWS - 1;
    if (nearest < clip.w / 2 || nearest <= 0) return;

    double reach = 2 * (bounds.radius * frustum->focal * frustum->stretch / nearest + margin);
    double x = clip.x / clip.w, across = reach / frustum->width;
    double y = clip.y / clip.w, upward = reach / frustum->height;
    shape->left = cell_at(x - across, BLENDING_COLUMNS);
    shape->right = cell_at(x + across, BLENDING_COLUMNS);
    shape->bottom = cell_at(y - upward, BLENDING_ROWS);
    shape->top = cell_at(y + upward, BLENDING_ROWS);
}

void blending_add(Blending *blending, const Frustum *frustum, BatchKey key, Sphere bounds,
                  const Instance *instances, size_t count) {
    BlendedShape shape = {{key, {(uint32_t)arrlen(blending->instances), (uint32_t)count}},
                          bounds.center,
                          .order = order_of(frustum, key, bounds.center, instances->size)};
    find_cells(&shape, frustum, bounds, key.method == DRAW_RIBBON ? instances->extra + 1 : 1);
    arrput(blending->shapes, shape);
    memcpy(arraddnptr(blending->instances, count), instances, count * sizeof *instances);
}

// An integer that sorts by `side`, then by `order`.
static uint64_t order_bits(const BlendedShape *shape) {
    uint32_t bits;
    memcpy(&bits, &shape->order, sizeof bits);
    return (uint64_t)shape->side << 32 | (bits >> 31 ? ~bits : bits | 1u << 31);
}

// A radix sort: unlike qsort it allocates nothing, and equals keep the order of their calls.
static void sort_shapes(Blending *blending) {
    size_t count = arrlenu(blending->shapes);
    if (count < 2) return;
    arrsetlen(blending->spare, count);
    const LargestPlane *divider = &blending->divider;
    for (size_t i = 0; divider->area > 0 && i < count; i++)
        blending->shapes[i].side = side_of(&blending->shapes[i], &divider->height);
    for (int shift = 0; shift < (divider->area > 0 ? 40 : 32); shift += 8) {
        BlendedShape *from = blending->shapes, *to = blending->spare;
        size_t starts[257] = {0};
        for (size_t i = 0; i < count; i++) starts[(order_bits(&from[i]) >> shift & 255) + 1]++;
        for (int digit = 1; digit < 256; digit++) starts[digit] += starts[digit - 1];
        for (size_t i = 0; i < count; i++)
            to[starts[order_bits(&from[i]) >> shift & 255]++] = from[i];
        blending->shapes = to;
        blending->spare = from;
    }
}

// Puts a shape in the first batch with its key that is no earlier than any batch that it overlaps.
static uint32_t join_batch(Blending *blending, const BlendedShape *shape, BlendedBatch **batches) {
    uint32_t index = 0, count = (uint32_t)arrlen(*batches);
    for (int row = shape->bottom; row <= shape->top; row++)
        for (int column = shape->left; column <= shape->right; column++)
            if (blending->latest[row][column] > index) index = blending->latest[row][column];
    uint32_t end = index + SEARCH_LIMIT;
    while (index < count && !batch_key_equal((*batches)[index].key, shape->batch.key))
        index = index < end ? index + 1 : count;
    if (index < count)
        (*batches)[index].instances.count += shape->batch.instances.count;
    else
        arrput(*batches, shape->batch);
    for (int row = shape->bottom; row <= shape->top; row++)
        for (int column = shape->left; column <= shape->right; column++)
            blending->latest[row][column] = index;
    return index;
}

static void move_instances(const Blending *blending, BlendedBatch *batches, Instance **instances) {
    if (!batches) return;
    arrsetlen(*instances, arrlenu(blending->instances));
    uint32_t first = 0;
    for (ptrdiff_t i = 0; i < arrlen(batches); i++) {
        uint32_t count = batches[i].instances.count;
        batches[i].instances = (DrawRange){first, 0};
        first += count;
    }
    for (ptrdiff_t i = 0; *instances && i < arrlen(blending->shapes); i++) {
        DrawRange from = blending->shapes[i].batch.instances,
                  *to = &batches[blending->shapes[i].joins].instances;
        memcpy(&(*instances)[to->first + to->count], &blending->instances[from.first],
               from.count * sizeof(Instance));
        to->count += from.count;
    }
}

void blending_finish(Blending *blending, BlendedBatch **batches, Instance **instances) {
    size_t count = arrlenu(blending->shapes);
    sort_shapes(blending);
    blending->divider = (LargestPlane){0};
    if (count == 0) return;
    memset(blending->latest, 0, sizeof blending->latest);
    for (size_t i = 0; i < count; i++)
        blending->shapes[i].joins = join_batch(blending, &blending->shapes[i], batches);
    move_instances(blending, *batches, instances);
    arrclear(blending->shapes);
    arrclear(blending->instances);
}

void blending_free(Blending *blending) {
    arrfree(blending->shapes);
    arrfree(blending->spare);
    arrfree(blending->instances);
}
