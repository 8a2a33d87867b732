#include "render/collect/terrain_lod.h"

#include "base/memory.h"
#include "math/scalar.h"

#include <assert.h>

enum { PATCH_CELLS = 8 };

#define PIXEL_ERROR 0.75f

// A cell whose normal or colour is off by 1 counts as if it strayed by this part of its width.
#define SHADING_WEIGHT 0.25f

// A patch's vertices are those from (x0, z0) to (x1, z1), every `stride`th and the last.
typedef struct PatchExtent {
    int x0, z0, x1, z1, stride;
} PatchExtent;

static int patches_along(int cells, int level) {
    return 1 + (cells - 1) / (PATCH_CELLS << level);
}

// NULL beyond the terrain.
static TerrainPatch *patch_at(const TerrainLod *lod, PatchId id) {
    int across = patches_along(lod->cells_x, id.level);
    if (id.x < 0 || id.z < 0 || id.x >= across || id.z >= patches_along(lod->cells_z, id.level))
        return NULL;
    return &lod->patches[lod->starts[id.level] + id.z * across + id.x];
}

static PatchId child_of(PatchId id, int child) {
    return (PatchId){id.level - 1, 2 * id.x + child % 2, 2 * id.z + child / 2};
}

static PatchExtent extent_of(const TerrainLod *lod, PatchId id) {
    int span = PATCH_CELLS << id.level, x = id.x * span, z = id.z * span;
    return (PatchExtent){x, z, min_int(x + span, lod->cells_x), min_int(z + span, lod->cells_z),
                         1 << id.level};
}

static const Vertex *vertex_at(const Mesh *terrain, int x, int z) {
    return &terrain->vertices[(size_t)z * terrain->columns + x];
}

// How far a vertex that is left out is from the edge that passes it by.
static float vertex_error(const Vertex *from, const Vertex *skipped, const Vertex *to) {
    float run = fabsf(to->position.x - from->position.x) + fabsf(to->position.z - from->position.z);
    if (!(run > 0)) return 0;
    float t = (fabsf(skipped->position.x - from->position.x) +
               fabsf(skipped->position.z - from->position.z)) /
              run;
#define OFF(field) fabsf(from->field + (to->field - from->field) * t - skipped->field)
    float color = glm_max(glm_max(OFF(color.r), OFF(color.g)), glm_max(OFF(color.b), OFF(color.a)));
    float shading = glm_max(color / 255, glm_max(OFF(normal.x), OFF(normal.z)));
    return glm_max(OFF(position.y), shading * run * SHADING_WEIGHT);
#undef OFF
}

// The most that a patch strays from the level below it.
static float coarsening_error(const Mesh *terrain, PatchExtent extent) {
    float error = 0;
    for (int z = extent.z0; z < extent.z1; z += extent.stride) {
        for (int x = extent.x0; x < extent.x1; x += extent.stride) {
            const Vertex *v[3][3];
            for (int i = 0; i < 9; i++)
                v[i / 3][i % 3] =
                    vertex_at(terrain, min_int(x + i % 3 * extent.stride / 2, extent.x1),
                              min_int(z + i / 3 * extent.stride / 2, extent.z1));
            for (int side = 0; side < 3; side += 2) {
                error = glm_max(error, vertex_error(v[side][0], v[side][1], v[side][2]));
                error = glm_max(error, vertex_error(v[0][side], v[1][side], v[2][side]));
            }
            error = glm_max(error, vertex_error(v[0][2], v[1][1], v[2][0]));
        }
    }
    return error;
}

static void include_heights(TerrainPatch *patch, float low, float high) {
    patch->low = glm_min(patch->low, low);
    patch->high = glm_max(patch->high, high);
}

static void measure(TerrainLod *lod, const Mesh *terrain, PatchId id, TerrainPatch *patch) {
    *patch = (TerrainPatch){.low = FLT_MAX, .high = -FLT_MAX};
    PatchExtent extent = extent_of(lod, id);
    if (id.level == 0) {
        for (int z = extent.z0; z <= extent.z1; z++) {
            for (int x = extent.x0; x <= extent.x1; x++) {
                float height = vertex_at(terrain, x, z)->position.y;
                include_heights(patch, height, height);
            }
        }
        return;
    }
    for (int i = 0; i < 4; i++) {
        TerrainPatch *child = patch_at(lod, child_of(id, i));
        if (!child) continue;
        measure(lod, terrain, child_of(id, i), child);
        include_heights(patch, child->low, child->high);
        patch->error = glm_max(patch->error, child->error);
    }
    patch->error += coarsening_error(terrain, extent);
}

void terrain_lod_build(TerrainLod *lod, const Mesh *terrain) {
    lod->cells_x = (int)terrain->columns - 1;
    lod->cells_z = (int)(arrlenu(terrain->vertices) / terrain->columns) - 1;
    int level = 0, total = 0;
    for (int count = 0; count != 1; level++) {
        assert(level < TERRAIN_LEVEL_LIMIT);
        count = patches_along(lod->cells_x, level) * patches_along(lod->cells_z, level);
        lod->starts[level] = total;
        total += count;
    }
    lod->level_count = level;
    arrsetlen(lod->patches, total);
    measure(lod, terrain, (PatchId){level - 1, 0, 0}, &arrlast(lod->patches));
}

static void choose(TerrainLod *lod, const Mesh *terrain, const Frustum *local, PatchId id,
                   int planes) {
    TerrainPatch *patch = patch_at(lod, id);
    if (!patch) return;
    PatchExtent extent = extent_of(lod, id);
    vec3s from = vertex_at(terrain, extent.x0, extent.z0)->position;
    vec3s to = vertex_at(terrain, extent.x1, extent.z1)->position;
    Box bounds = {{from.x, patch->low, from.z}, {to.x, patch->high, to.z}};
    vec3s center = vec3_to_floats(box_center(bounds)), half = box_half(bounds);
    planes = frustum_cut_box(local, planes, center, half);
    if (planes == OUTSIDE_FRUSTUM) return;

    if (id.level > 0 && patch->error * frustum_box_pixel_scale(local, center, half) > PIXEL_ERROR) {
        const float *ahead = local->planes[GLM_NEAR].raw;
        int first = ((ahead[0] < 0) + 2 * (ahead[2] < 0)) ^ (local->far_first ? 3 : 0);
        for (int i = 0; i < 4; i++) choose(lod, terrain, local, child_of(id, i ^ first), planes);
        return;
    }
    patch->chosen = lod->selection;
    arrput(lod->chosen, id);
}

// The stride of the patch next door if that is coarser, and otherwise 1.
static int stride_beside(const TerrainLod *lod, PatchId id, int step_x, int step_z) {
    PatchId beside = {id.level, id.x + step_x, id.z + step_z};
    if (!patch_at(lod, beside)) return 1;
    while (beside.level + 1 < lod->level_count) {
        beside = (PatchId){beside.level + 1, beside.x / 2, beside.z / 2};
        if (patch_at(lod, beside)->chosen == lod->selection) return 1 << beside.level;
    }
    return 1;
}

static int snap_down(int at, int stride, int last) {
    return at == last ? at : at & -stride;
}

static int snap_up(int at, int stride, int last) {
    return min_int((at + stride - 1) & -stride, last);
}

static void add_triangle(TerrainLod *lod, uint32_t a, uint32_t b, uint32_t c) {
    if (a != b && b != c && c != a) arrput(lod->triangles, ((Triangle){{a, b, c}}));
}

// The vertex halfway between two on one side of the terrain's rim; `a` if there is none.
static uint32_t rim_between(const TerrainLod *lod, uint32_t a, uint32_t b) {
    uint32_t columns = (uint32_t)lod->cells_x + 1, low = a < b ? a : b, gap = a + b - 2 * low;
    uint32_t x = low % columns, z = low / columns, step = 0;
    if ((z == 0 || z == (uint32_t)lod->cells_z) && x + gap < columns) step = 1;
    if ((x == 0 || x == columns - 1) && gap % columns == 0) step = columns;
    return step && gap > step ? low + gap / step / 2 * step : a;
}

// The rim keeps every vertex, so that no crack opens towards a neighbouring terrain.
static void add_rim_triangle(TerrainLod *lod, uint32_t a, uint32_t b, uint32_t c) {
    if (a == b || b == c || c == a) return;
    const uint32_t corners[] = {a, b, c, a, b};
    for (const uint32_t *from = corners; from < corners + 3; from++) {
        uint32_t middle = rim_between(lod, from[0], from[1]);
        if (middle == from[0]) continue;
        add_rim_triangle(lod, from[0], middle, from[2]);
        add_rim_triangle(lod, middle, from[1], from[2]);
        return;
    }
    add_triangle(lod, a, b, c);
}

// Edge vertices slide onto a coarser neighbour's. Which way they go keeps triangles from folding.
static void add_patch(TerrainLod *lod, const Mesh *terrain, PatchId id) {
    PatchExtent extent = extent_of(lod, id);
    int north = stride_beside(lod, id, 0, -1), south = stride_beside(lod, id, 0, 1);
    int west = stride_beside(lod, id, -1, 0), east = stride_beside(lod, id, 1, 0);
    uint32_t grid[PATCH_CELLS + 1][PATCH_CELLS + 1];
    for (int row = 0; row <= PATCH_CELLS; row++) {
        for (int column = 0; column <= PATCH_CELLS; column++) {
            int x = min_int(extent.x0 + column * extent.stride, extent.x1);
            int z = min_int(extent.z0 + row * extent.stride, extent.z1);
            for (int pass = 0; pass < 2; pass++) { // A slide may end on another edge.
                if (z == extent.z0) x = snap_down(x, north, lod->cells_x);
                if (z == extent.z1) x = snap_up(x, south, lod->cells_x);
                if (x == extent.x0) z = snap_down(z, west, lod->cells_z);
                if (x == extent.x1) z = snap_up(z, east, lod->cells_z);
            }
            grid[row][column] = (uint32_t)z * terrain->columns + (uint32_t)x;
        }
    }
    bool on_rim =
        extent.x0 == 0 || extent.z0 == 0 || extent.x1 == lod->cells_x || extent.z1 == lod->cells_z;
    void (*add)(TerrainLod *, uint32_t, uint32_t, uint32_t) =
        on_rim && id.level > 0 ? add_rim_triangle : add_triangle;
    for (int row = 0; row < PATCH_CELLS; row++) {
        for (int column = 0; column < PATCH_CELLS; column++) {
            const uint32_t *near = &grid[row][column], *far = &grid[row + 1][column];
            add(lod, near[0], far[0], near[1]);
            add(lod, near[1], far[0], far[1]);
        }
    }
}

void terrain_lod_choose(TerrainLod *lod, const Mesh *terrain, const Frustum *local) {
    lod->selection++;
    arrclear(lod->chosen);
    arrclear(lod->triangles);
    choose(lod, terrain, local, (PatchId){lod->level_count - 1, 0, 0}, ALL_PLANES);
    for (ptrdiff_t i = 0; i < arrlen(lod->chosen); i++) add_patch(lod, terrain, lod->chosen[i]);
}

void terrain_lod_free(TerrainLod *lod) {
    arrfree(lod->patches);
    arrfree(lod->chosen);
    arrfree(lod->triangles);
}
