#include "render/collect/mesh_lod.h"

#include "base/memory.h"
#include "math/hash.h"

#include <cglm/struct.h>
#include <meshoptimizer.h>

enum {
    LEAST_TRIANGLES = 256, // In a cluster that is worth simplifying.
    LARGE_TRIANGLE = 128,  // Square pixels. Clusters of larger ones have little to gain.
    SIMPLIFYING_COST = 6,  // Of a triangle, over that of drawing it.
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
    ClusterVertex *vertices;
    uint32_t *indices;
    uint32_t *slots; // A hash table of each vertex's index plus one.
    uint32_t vertex_count, slot_count;
    float error;    // That of welding.
    float uv_range; // The largest change of u or v within the cluster.
} Welded;

static uint32_t weld_vertex(Welded *welded, const Mesh *mesh, uint32_t index, float edge) {
    const Vertex *v = &mesh->vertices[index];
    size_t slot = hash_bytes(0, &v->position, sizeof v->position) % welded->slot_count;
    // The search is cut short, or many faces that meet at one point would take quadratic time.
    for (int tries = 0; welded->slots[slot] && tries < 32;
         slot = (slot + 1) % welded->slot_count, tries++) {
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
    welded->slots[slot] = ++welded->vertex_count;
    return welded->vertex_count - 1;
}

static Welded weld(const Mesh *mesh, const BvhNode *node) {
    uint32_t corner_count = 3 * node->count, slot_count = 2 * corner_count;
    Welded welded = {memory_new(corner_count, sizeof(ClusterVertex)),
                     memory_new(corner_count, sizeof(uint32_t)),
                     memory_new(slot_count, sizeof(uint32_t)), .slot_count = slot_count};
    for (uint32_t i = 0; i < node->count; i++) {
        const uint32_t *corners = mesh->triangles[node->first + i].corners;
        float edge = glms_vec3_distance(mesh->vertices[corners[0]].position,
                                        mesh->vertices[corners[1]].position);
        for (int k = 0; k < 3; k++)
            welded.indices[3 * i + k] = weld_vertex(&welded, mesh, corners[k], edge);
    }
    return welded;
}

static void simplify(MeshLod *lod, const Mesh *mesh, Cluster *cluster) {
    const BvhNode *node = &mesh->bvh.nodes[cluster->node];
    Welded welded = weld(mesh, node);
    // A slip of the texture counts as that distance, on a triangle a sixteenth of the cluster wide.
    float s = SHADING_WEIGHT, uv = welded.uv_range > 0 ? 16 / welded.uv_range : 0;
    const float weights[] = {s, s, s, s, s, s, s, uv, uv};
    size_t count = 3 * (size_t)node->count;
    float error = welded.error, least_step = 5e-4f * (float)vec3_length(box_size(node->bounds));
    for (int level = 0; level < CLUSTER_LEVELS; level++) {
        float added;
        size_t left = meshopt_simplifyWithAttributes(
            welded.indices, welded.indices, count, welded.vertices->position.raw,
            welded.vertex_count, sizeof(ClusterVertex), welded.vertices->attributes,
            sizeof(ClusterVertex), weights, COUNT_OF(weights), NULL, level ? 0 : count / 12 * 3,
            level ? 1.5f * error + least_step : FLT_MAX,
            meshopt_SimplifyLockBorder | meshopt_SimplifyErrorAbsolute | meshopt_SimplifySparse,
            &added);
        if (left == 0 || (level == 0 && 4 * left > 3 * count)) break;
        if (left == count) continue;
        count = left;
        error += added;
        cluster->levels[level] =
            (ClusterLevel){{(uint32_t)arrlen(lod->triangles), (uint32_t)count / 3}, error};
        Triangle *triangles = arraddnptr(lod->triangles, count / 3);
        for (size_t i = 0; i < count; i++)
            triangles[i / 3].corners[i % 3] = welded.vertices[welded.indices[i]].original;
    }
    free(welded.vertices);
    free(welded.indices);
    free(welded.slots);
    cluster->is_simplified = true;
}

// Finds or adds a node's cluster. The pointer lasts until the next call.
static Cluster *cluster_of(MeshLod *lod, uint32_t node) {
    ptrdiff_t low = 0, high = arrlen(lod->clusters);
    while (low < high) {
        ptrdiff_t middle = (low + high) / 2;
        if (lod->clusters[middle].node < node)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == arrlen(lod->clusters) || lod->clusters[low].node != node)
        arrins(lod->clusters, low, (Cluster){.node = node});
    return &lod->clusters[low];
}

static void simplify_if_affordable(MeshLod *lod, const Mesh *mesh, Cluster *cluster) {
    uint32_t count = mesh->bvh.nodes[cluster->node].count;
    lod->credit += count / SIMPLIFYING_COST;
    if (lod->credit < count) return;
    lod->credit -= count;
    simplify(lod, mesh, cluster);
}

// A merge serves again from a little nearer, and up to a few times as far away.
static bool append_merged(MeshLod *lod, const Mesh *mesh, Cluster *cluster, float scale,
                          Triangle **triangles) {
    if (arrlen(cluster->merged) == 0 || scale > 1.25f * cluster->merged_scale ||
        scale < cluster->merged_scale / 3) {
        arrclear(cluster->merged);
        cluster->merged_scale = scale;
        mesh_merge(&lod->merger, mesh, cluster->node, scale, &cluster->merged);
    }
    arrappend(*triangles, cluster->merged, arrlenu(cluster->merged));
    return arrlen(cluster->merged) > 0;
}

bool mesh_lod_choose(MeshLod *lod, const Mesh *mesh, uint32_t node, float scale,
                     Triangle **triangles) {
    uint32_t count = mesh->bvh.nodes[node].count;
    double width = vec3_length(box_size(mesh->bvh.nodes[node].bounds)) * scale;
    if (count < LEAST_TRIANGLES || width * width > (double)count * LARGE_TRIANGLE) return false;
    Cluster *cluster = cluster_of(lod, node);
    if (lod->may_simplify && !cluster->is_simplified) simplify_if_affordable(lod, mesh, cluster);
    for (int i = CLUSTER_LEVELS - 1; i >= 0; i--) {
        ClusterLevel level = cluster->levels[i];
        if (level.triangles.count == 0 || level.error * scale > PIXEL_ERROR) continue;
        arrappend(*triangles, &lod->triangles[level.triangles.first], level.triangles.count);
        return true;
    }
    return append_merged(lod, mesh, cluster, scale, triangles);
}

void mesh_lod_free(MeshLod *lod) {
    for (ptrdiff_t i = 0; i < arrlen(lod->clusters); i++) arrfree(lod->clusters[i].merged);
    arrfree(lod->clusters);
    arrfree(lod->triangles);
    mesh_merger_free(&lod->merger);
    lod->credit = 0;
}
