#include "render/mesh_parts.h"

#include "base/memory.h"

// A part is split while it has more triangles than this, and more than this share of the mesh.
enum { PART_CAPACITY = 256, PART_SHARE = 1024 };

static HalfSpace half_space_within(const HalfSpace *space, const Record *record) {
    Vec3 normal = {space->a[0], space->a[1], space->a[2]};
    normal = quat_rotate(quat_inverse(record->rotation), normal);
    vec3s a = vec3_to_floats(vec3_mul(normal, vec3_from_floats(record->size)));
    return (HalfSpace){{a.x, a.y, a.z}, half_space_at(space, record->position)};
}

Frustum frustum_within(const Frustum *sight, const Record *record) {
    Frustum local = {.divisor = half_space_within(&sight->divisor, record)};
    for (int i = 0; i < FRUSTUM_PLANES; i++)
        local.planes[i] = half_space_within(&sight->planes[i], record);
    local.focal = sight->focal * fmaxf(record->size.x, fmaxf(record->size.y, record->size.z));
    return local;
}

static float depth_of(const BvhNode *node, const Frustum *local) {
    return half_space_at(&local->planes[NEAR_PLANE], vec3_to_floats(box_center(node->bounds)));
}

static void add_node(Span **parts, const BvhNode *nodes, uint32_t index, const Frustum *local,
                     int planes) {
    const BvhNode *node = &nodes[index];
    planes = planes_cutting_box(local->planes, planes, vec3_to_floats(box_center(node->bounds)),
                                box_half(node->bounds));
    if (planes == OUT_OF_SIGHT) return;
    if (node->count <= PART_CAPACITY || node->count <= nodes[0].count / PART_SHARE) {
        spans_add(parts, (Span){node->first, node->count});
        return;
    }
    uint32_t children[2] = {index + 1, node->second};
    bool swap = (depth_of(&nodes[children[0]], local) > depth_of(&nodes[children[1]], local)) !=
                local->far_first;
    add_node(parts, nodes, children[swap], local, planes);
    add_node(parts, nodes, children[!swap], local, planes);
}

void mesh_parts_find(Span **parts, const Mesh *mesh, const Frustum *local) {
    arrclear(*parts);
    add_node(parts, mesh->index.nodes, 0, local, ALL_PLANES);
}
