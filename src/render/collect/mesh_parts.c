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

static void add_node(DrawRange **parts, const BvhNode *nodes, uint32_t index, const Frustum *local,
                     int planes) {
    const BvhNode *node = &nodes[index];
    planes = frustum_cut_box(local, planes, vec3_to_floats(box_center(node->bounds)),
                             box_half(node->bounds));
    if (planes == OUTSIDE_FRUSTUM) return;
    if (node->count <= PART_CAPACITY || node->count <= nodes[0].count / PART_SHARE) {
        draw_ranges_add(parts, (DrawRange){node->first, node->count});
        return;
    }
    uint32_t children[2] = {index + 1, node->second};
    bool swap = (depth_of(&nodes[children[0]], local) > depth_of(&nodes[children[1]], local)) !=
                local->far_first;
    add_node(parts, nodes, children[swap], local, planes);
    add_node(parts, nodes, children[!swap], local, planes);
}

void mesh_parts_find(DrawRange **parts, const Mesh *mesh, const Frustum *local) {
    arrclear(*parts);
    add_node(parts, mesh->bvh.nodes, 0, local, ALL_PLANES);
}
