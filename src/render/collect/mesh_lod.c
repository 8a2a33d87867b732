#include "render/collect/mesh_lod.h"

#include "base/memory.h"
#include "math/hash.h"

#include <cglm/struct.h>
#include <meshoptimizer.h>

enum {
    LEAST_TRIANGLES = 256, // In a cluster that is worth simplifying.
    LARGE_TRIANGLE = 128,  // Square pixels. Clusters of larger ones have little to gain.
    SIMPLIFYING_COST = 6,  // Of a triangle, over that of drawing it.
    WELD_SLOTS = 8 * CLUSTER_CAPACITY, // A power of two.
};

#define PIXEL_ERROR 0.5f

// A triangle whose normal or colour is off by 1 counts as if it strayed by this part of its width.
#define SHADING_WEIGHT 0.5f

// The faces of a flat-shaded mesh share a vertex if their normals are this close.
#define WELD_DISTANCE 0.1f

typedef struct ClusterVertex {
    vec3s position;
    float attributes[9]; // Normal, colour, u and v.
    uint32_t original;
} ClusterVertex;

// A cluster with vertices of its own, as the simplifier takes it.
typedef struct Welded {
    ClusterVertex vertices[3 * CLUSTER_CAPACITY];
    uint32_t indices[3 * CLUSTER_CAPACITY];
    uint16_t slots[WELD_SLOTS]; // A hash table of each vertex's index plus one.
    uint32_t vertex_count;
    float error;    // That of welding.
    float uv_range; // The largest change of u or v within the cluster.
} Welded;

static uint32_t weld_vertex(Welded *welded, const Mesh *mesh, uint32_t index, float edge) {
    const Vertex *v = &mesh->vertices[index];
    size_t slot = hash_bytes(0, &v->position, sizeof v->position) % WELD_SLOTS;
    // The search is cut short, or many faces that meet at one point would take quadratic time.
    for (int tries = 0; welded->slots[slot] && tries < 32;
         slot = (slot + 1) % WELD_SLOTS, tries++) {
        const Vertex *other = &mesh->vertices[welded->vertices[welded->slots[slot] - 1].original];
        float turn = glms_vec3_distance(v->normal, other->normal);
        if (!glms_vec3_eqv(v->position, other->position) || turn > WELD_DISTANCE ||
            v->u != other->u || v->v != other->v ||
            memcmp(&v->color, &other->color, sizeof v->color) != 0)
            continue;
        welded->error = glm_max(welded->error, turn * edge * SHADING_WEIGHT);
        return welded->slots[slot] - 1u;
    }
    Rgba c = v->color;
    welded->vertices[welded->vertex_count] =
        (ClusterVertex){v->position,
                        {v->normal.x, v->normal.y, v->normal.z, c.r / 255.f, c.g / 255.f,
                         c.b / 255.f, c.a / 255.f, v->u, v->v},
                        index};
    const Vertex *first = &mesh->vertices[welded->vertices[0].original];
    welded->uv_range =
        glm_max(welded->uv_range, glm_max(fabsf(v->u - first->u), fabsf(v->v - first->v)));
    welded->slots[slot] = (uint16_t)++welded->vertex_count;
    return welded->vertex_count - 1;
}

static Welded *weld(const Mesh *mesh, const BvhNode *node) {
    Welded *welded = memory_new(1, sizeof *welded);
    for (uint32_t i = 0; i < node->count; i++) {
        const uint32_t *corners = mesh->triangles[node->first + i].corners;
        float edge = glms_vec3_distance(mesh->vertices[corners[0]].position,
                                        mesh->vertices[corners[1]].position);
        for (int k = 0; k < 3; k++)
            welded->indices[3 * i + k] = weld_vertex(welded, mesh, corners[k], edge);
    }
    return welded;
}

static Cluster simplify(MeshLod *lod, const Mesh *mesh, uint32_t index) {
    const BvhNode *node = &mesh->bvh.nodes[index];
    Welded *welded = weld(mesh, node);
    // A slip of the texture counts as that distance, on a triangle a sixteenth of the cluster wide.
    float s = SHADING_WEIGHT, uv = welded->uv_range > 0 ? 16 / welded->uv_range : 0;
    const float weights[] = {s, s, s, s, s, s, s, uv, uv};
    Cluster cluster = {.node = index};
    size_t count = 3 * (size_t)node->count;
    float error = welded->error, least_step = 5e-4f * (float)vec3_length(box_size(node->bounds));
    for (int level = 0; level < CLUSTER_LEVELS; level++) {
        float added;
        size_t left = meshopt_simplifyWithAttributes(
            welded->indices, welded->indices, count, welded->vertices->position.raw,
            welded->vertex_count, sizeof(ClusterVertex), welded->vertices->attributes,
            sizeof(ClusterVertex), weights, COUNT_OF(weights), NULL, level ? 0 : count / 12 * 3,
            level ? 1.5f * error + least_step : FLT_MAX,
            meshopt_SimplifyLockBorder | meshopt_SimplifyErrorAbsolute | meshopt_SimplifySparse,
            &added);
        if (left == 0 || (level == 0 && 4 * left > 3 * count)) break;
        if (left == count) continue;
        count = left;
        error += added;
        cluster.levels[level] =
            (ClusterLevel){{(uint32_t)arrlen(lod->triangles), (uint32_t)count / 3}, error};
        Triangle *triangles = arraddnptr(lod->triangles, count / 3);
        for (size_t i = 0; i < count; i++)
            triangles[i / 3].corners[i % 3] = welded->vertices[welded->indices[i]].original;
    }
    free(welded);
    return cluster;
}

// Where a node's cluster is, or would go.
static ptrdiff_t cluster_place(const MeshLod *lod, uint32_t node) {
    ptrdiff_t low = 0, high = arrlen(lod->clusters);
    while (low < high) {
        ptrdiff_t middle = (low + high) / 2;
        if (lod->clusters[middle].node < node)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

DrawRange mesh_lod_choose(MeshLod *lod, const Mesh *mesh, uint32_t node, float scale) {
    uint32_t count = mesh->bvh.nodes[node].count;
    double width = vec3_length(box_size(mesh->bvh.nodes[node].bounds)) * scale;
    if (count < LEAST_TRIANGLES || width * width > (double)count * LARGE_TRIANGLE)
        return (DrawRange){0};
    ptrdiff_t place = cluster_place(lod, node);
    if (place == arrlen(lod->clusters) || lod->clusters[place].node != node) {
        if (!lod->may_simplify) return (DrawRange){0};
        lod->credit += count / SIMPLIFYING_COST;
        if (lod->credit < count) return (DrawRange){0};
        lod->credit -= count;
        Cluster cluster = simplify(lod, mesh, node);
        arrins(lod->clusters, place, cluster);
    }
    const ClusterLevel *levels = lod->clusters[place].levels;
    for (int level = CLUSTER_LEVELS - 1; level >= 0; level--)
        if (levels[level].triangles.count && levels[level].error * scale <= PIXEL_ERROR)
            return levels[level].triangles;
    return (DrawRange){0};
}

void mesh_lod_free(MeshLod *lod) {
    arrfree(lod->clusters);
    arrfree(lod->triangles);
    mesh_merger_free(&lod->merger);
    lod->credit = 0;
}
