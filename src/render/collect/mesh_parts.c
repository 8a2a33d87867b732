#include "render/collect/mesh_parts.h"

#include "base/memory.h"

// A part is split while it has over PART_CAPACITY triangles, and over 1 / PART_SHARE of them all.
enum { PART_CAPACITY = 256, PART_SHARE = 1024 };

// A plane goes from the world's axes to the mesh's by the transpose of the mesh's matrix.
Frustum frustum_within(const Frustum *frustum, const Instance *instance) {
    mat4s to_world = glms_scale(glms_quat_mat4(instance->rotation), instance->size);
    to_world.col[3] = glms_vec4(instance->position, 1);
    mat4s to_local = glms_mat4_transpose(to_world);
    Frustum local = {.clip_w = glms_mat4_mulv(to_local, frustum->clip_w),
                     .focal = frustum->focal * glms_vec3_max(instance->size)};
    for (int i = 0; i < FRUSTUM_PLANES; i++)
        local.planes[i] = glms_mat4_mulv(to_local, frustum->planes[i]);
    return local;
}

static float depth_of(const BvhNode *node, const Frustum *local) {
    return plane_at(&local->planes[GLM_NEAR], vec3_to_floats(box_center(node->bounds)));
}

typedef struct PartSearch {
    MeshParts *parts;
    const Mesh *mesh;
    const Frustum *local;
} PartSearch;

// `lod` is NULL below a cluster.
static void add_node(const PartSearch *search, uint32_t index, int planes, MeshLod *lod) {
    const BvhNode *nodes = search->mesh->bvh.nodes, *node = &nodes[index];
    const Frustum *local = search->local;
    vec3s center = vec3_to_floats(box_center(node->bounds)), half = box_half(node->bounds);
    planes = frustum_cut_box(local, planes, center, half);
    if (planes == OUTSIDE_FRUSTUM) return;
    if (lod && mesh_lod_fits_cluster(search->mesh, node)) {
        float scale = frustum_box_pixel_scale(local, center, half);
        if (mesh_lod_choose(lod, search->mesh, index, scale, &search->parts->simplified)) return;
        lod = NULL;
    }
    if (!lod && (node->count <= PART_CAPACITY || node->count <= nodes[0].count / PART_SHARE)) {
        draw_ranges_add(&search->parts->ranges, (DrawRange){node->first, node->count});
        return;
    }
    uint32_t children[2] = {index + 1, node->second};
    bool swap = (depth_of(&nodes[children[0]], local) > depth_of(&nodes[children[1]], local)) !=
                local->far_first;
    add_node(search, children[swap], planes, lod);
    add_node(search, children[!swap], planes, lod);
}

void mesh_parts_find(MeshParts *parts, const Mesh *mesh, const Frustum *local, MeshLod *lod) {
    arrclear(parts->ranges);
    arrclear(parts->simplified);
    add_node(&(PartSearch){parts, mesh, local}, 0, ALL_PLANES, lod);
}

void mesh_parts_free(MeshParts *parts) {
    arrfree(parts->ranges);
    arrfree(parts->simplified);
}
