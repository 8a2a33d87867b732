#include "render/collect/mesh_merge.h"

#include "base/memory.h"

#include <cglm/struct.h>

enum {
    SMALL_TRIANGLE = 16, // Square pixels of the node's diagonal squared, for each triangle.
    COLOR_STEP = 4,      // The most that a merge may change a channel, out of 255.
};

// How far a vertex may move along the surface and off it, in pixels, and how far its normal may
// turn, in radians.
#define REACH 8.0f
#define LIFT 0.2f
#define TURN 0.08f

typedef struct Merge {
    const Vertex *vertices;
    MergedVertex *merged;
    float pixel; // In the mesh's units.
} Merge;

// Not linear, so that two gaps on opposite sides of a vertex in a regular grid do not cancel.
static uint32_t scramble(uint32_t index) {
    uint32_t product = index * 0x9e3779b1u;
    return product ^ product >> 15;
}

// In a closed fan, each neighbour follows the vertex in one triangle and leads it in another.
static void find_borders(MergedVertex *merged, const Triangle *triangles, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t *corners = triangles[i].corners;
        uint32_t a = scramble(corners[0]), b = scramble(corners[1]), c = scramble(corners[2]);
        merged[corners[0]].balance += b - c;
        merged[corners[1]].balance += c - a;
        merged[corners[2]].balance += a - b;
    }
}

static bool colors_are_close(Rgba a, Rgba b) {
    return abs(a.r - b.r) <= COLOR_STEP && abs(a.g - b.g) <= COLOR_STEP &&
           abs(a.b - b.b) <= COLOR_STEP && a.a == b.a;
}

static bool can_merge(const Vertex *from, const Vertex *to, float pixel) {
    vec3s move = glms_vec3_sub(to->position, from->position);
    return glms_vec3_norm2(move) <= REACH * REACH * pixel * pixel &&
           glms_vec3_distance2(from->normal, to->normal) <= TURN * TURN &&
           fabsf(glms_vec3_dot(move, from->normal)) <= LIFT * pixel &&
           colors_are_close(from->color, to->color);
}

// A vertex joins the group of another corner of its first triangle, or else starts a group.
static uint32_t choose_target(const Merge *merge, const Triangle *triangle, uint32_t vertex) {
    if (merge->merged[vertex].balance != 0) return vertex + 1;
    for (int i = 0; i < 3; i++) {
        uint32_t target = merge->merged[triangle->corners[i]].target;
        if (target &&
            can_merge(&merge->vertices[vertex], &merge->vertices[target - 1], merge->pixel))
            return target;
    }
    return vertex + 1;
}

// A triangle that has turned over lies under its neighbours, and a two-sided material would show
// it.
static bool is_folded(const Vertex *vertices, Triangle before, Triangle after) {
    Vec3 a = triangle_normal(vertices, before), b = triangle_normal(vertices, after);
    double along = vec3_dot(a, b);
    return along < 0 && 4 * along * along > vec3_dot(a, a) * vec3_dot(b, b);
}

bool mesh_merge(MeshMerger *merger, const Mesh *mesh, uint32_t node, float scale,
                Triangle **triangles) {
    const BvhNode *cluster = &mesh->bvh.nodes[node];
    double width = vec3_length(box_size(cluster->bounds)) * scale;
    size_t vertex_count = arrlenu(mesh->vertices);
    bool shares_vertices = mesh->vertices && vertex_count < arrlenu(mesh->triangles);
    if (!shares_vertices || width * width > (double)cluster->count * SMALL_TRIANGLE) return false;
    if (!merger->vertices) merger->vertices = memory_new(vertex_count, sizeof *merger->vertices);

    Merge merge = {mesh->vertices, merger->vertices, 1 / scale};
    const Triangle *first = &mesh->triangles[cluster->first], *end = first + cluster->count;
    find_borders(merge.merged, first, cluster->count);
    for (const Triangle *triangle = first; triangle < end; triangle++) {
        Triangle moved;
        uint32_t *corners = moved.corners;
        for (int i = 0; i < 3; i++) {
            MergedVertex *vertex = &merge.merged[triangle->corners[i]];
            if (!vertex->target)
                vertex->target = choose_target(&merge, triangle, triangle->corners[i]);
            corners[i] = vertex->target - 1;
        }
        if (corners[0] != corners[1] && corners[1] != corners[2] && corners[2] != corners[0] &&
            !is_folded(mesh->vertices, *triangle, moved))
            arrput(*triangles, moved);
    }
    for (const Triangle *triangle = first; triangle < end; triangle++)
        for (int i = 0; i < 3; i++) merge.merged[triangle->corners[i]] = (MergedVertex){0};
    return true;
}

void mesh_merger_free(MeshMerger *merger) {
    free(merger->vertices);
    merger->vertices = NULL;
}
