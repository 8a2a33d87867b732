#include "render/blending.h"

#include "base/memory.h"

// How many items are searched for one to join, which keeps the cost for each shape constant.
enum { SEARCH_LIMIT = 48 };

typedef enum Side { SIDE_BEHIND, SIDE_DIVIDER, SIDE_GRID_ON_IT, SIDE_IN_FRONT } Side;

// Farthest first, by the surface that shows, so that a shape goes after those inside it. Grids come
// before all else, since other things stand on them.
static float order_of(const Frustum *sight, BatchKey key, vec3s center, vec3s size) {
    if (key.kind == SHAPE_GRID) return -FLT_MAX;
    Vec3 p = vec3_from_floats(center), back = frustum_to_viewer(sight, p);
    float order = (float)(sight->viewer.w == 0 ? vec3_dot(p, back) : -vec3_length(back));
    if (key.kind < SHAPE_CUBE || key.kind > SHAPE_SPHERE) return order;
    float least = size.x < size.y ? size.x : size.y;
    least = size.z < least ? size.z : least;
    return order + least * (key.flags & BATCH_INSIDE ? -0.5f : 0.5f);
}

static Side side_of(const Pending *pending, const HalfSpace *divider) {
    float height = half_space_at(divider, pending->center);
    if (fabsf(height) > 1e-4f) return height < 0 ? SIDE_BEHIND : SIDE_IN_FRONT;
    ShapeKind kind = pending->item.key.kind;
    return kind == SHAPE_PLANE  ? SIDE_DIVIDER
           : kind == SHAPE_GRID ? SIDE_GRID_ON_IT
                                : SIDE_IN_FRONT;
}

static uint8_t cell_at(double ndc, int count) {
    double cell = (ndc + 1) * count / 2;
    return (uint8_t)(cell > 0 ? (cell < count ? cell : count - 1) : 0);
}

// `margin` is in pixels.
static void find_cells(Pending *pending, const Frustum *sight, Bounds bounds, float margin) {
    vec3s p = bounds.center;
    Vec4 clip = matrix_apply(&sight->to_clip, (Vec4){p.x, p.y, p.z, 1});
    double nearest = clip.w - bounds.reach * sight->divisor_slope;
    pending->right = BLENDING_COLUMNS - 1;
    pending->top = BLENDING_ROWS - 1;
    if (nearest < clip.w / 2 || nearest <= 0) return;

    double reach = 2 * (bounds.reach * sight->focal * sight->stretch / nearest + margin);
    double x = clip.x / clip.w, across = reach / sight->width;
    double y = clip.y / clip.w, upward = reach / sight->height;
    pending->left = cell_at(x - across, BLENDING_COLUMNS);
    pending->right = cell_at(x + across, BLENDING_COLUMNS);
    pending->bottom = cell_at(y - upward, BLENDING_ROWS);
    pending->top = cell_at(y + upward, BLENDING_ROWS);
}

void blending_add(Blending *blending, const Frustum *sight, BatchKey key, Bounds bounds,
                  const Record *records, size_t count) {
    Pending pending = {{key, {(uint32_t)arrlen(blending->records), (uint32_t)count}},
                       bounds.center,
                       .order = order_of(sight, key, bounds.center, records->size)};
    find_cells(&pending, sight, bounds, key.form == FORM_RIBBON ? records->extra + 1 : 1);
    arrput(blending->pending, pending);
    memcpy(arraddnptr(blending->records, count), records, count * sizeof *records);
}

// Bits that order as the side, and then the float, do.
static uint64_t order_bits(const Pending *pending) {
    uint32_t bits;
    memcpy(&bits, &pending->order, sizeof bits);
    return (uint64_t)pending->side << 32 | (bits >> 31 ? ~bits : bits | 1u << 31);
}

// A radix sort: unlike qsort it allocates nothing, and equals keep the order of their calls.
static void sort_pending(Blending *blending) {
    size_t count = arrlenu(blending->pending);
    if (count < 2) return;
    arrsetlen(blending->spare, count);
    const LargestPlane *divider = &blending->divider;
    for (size_t i = 0; divider->area > 0 && i < count; i++)
        blending->pending[i].side = side_of(&blending->pending[i], &divider->height);
    for (int shift = 0; shift < (divider->area > 0 ? 40 : 32); shift += 8) {
        Pending *from = blending->pending, *to = blending->spare;
        size_t starts[257] = {0};
        for (size_t i = 0; i < count; i++) starts[(order_bits(&from[i]) >> shift & 255) + 1]++;
        for (int digit = 1; digit < 256; digit++) starts[digit] += starts[digit - 1];
        for (size_t i = 0; i < count; i++)
            to[starts[order_bits(&from[i]) >> shift & 255]++] = from[i];
        blending->pending = to;
        blending->spare = from;
    }
}

// Counts its records into the first item of its key that nothing beneath it comes after.
static uint32_t join_item(Blending *blending, const Pending *pending, Item **items) {
    uint32_t place = 0, count = (uint32_t)arrlen(*items);
    for (int row = pending->bottom; row <= pending->top; row++)
        for (int column = pending->left; column <= pending->right; column++)
            if (blending->latest[row][column] > place) place = blending->latest[row][column];
    uint32_t end = place + SEARCH_LIMIT;
    while (place < count && !batch_key_equal((*items)[place].key, pending->item.key))
        place = place < end ? place + 1 : count;
    if (place < count)
        (*items)[place].records.count += pending->item.records.count;
    else
        arrput(*items, pending->item);
    for (int row = pending->bottom; row <= pending->top; row++)
        for (int column = pending->left; column <= pending->right; column++)
            blending->latest[row][column] = place;
    return place;
}

static void move_records(const Blending *blending, Item *items, Record **records) {
    if (!items) return;
    arrsetlen(*records, arrlenu(blending->records));
    uint32_t first = 0;
    for (ptrdiff_t i = 0; i < arrlen(items); i++) {
        uint32_t count = items[i].records.count;
        items[i].records = (Span){first, 0};
        first += count;
    }
    for (ptrdiff_t i = 0; *records && i < arrlen(blending->pending); i++) {
        Span from = blending->pending[i].item.records,
             *to = &items[blending->pending[i].place].records;
        memcpy(&(*records)[to->first + to->count], &blending->records[from.first],
               from.count * sizeof(Record));
        to->count += from.count;
    }
}

void blending_finish(Blending *blending, Item **items, Record **records) {
    size_t count = arrlenu(blending->pending);
    sort_pending(blending);
    blending->divider = (LargestPlane){0};
    if (count == 0) return;
    memset(blending->latest, 0, sizeof blending->latest);
    for (size_t i = 0; i < count; i++)
        blending->pending[i].place = join_item(blending, &blending->pending[i], items);
    move_records(blending, *items, records);
    arrclear(blending->pending);
    arrclear(blending->records);
}

void blending_free(Blending *blending) {
    arrfree(blending->pending);
    arrfree(blending->spare);
    arrfree(blending->records);
}
