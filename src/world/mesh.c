#include "world/mesh.h"

#include "base/memory.h"
#include "math/hash.h"
#include "world/terrain.h"

uint64_t mesh_source_hash(const MeshSource *source) {
    uint64_t hash = hash_word(source->smooth, source->columns);
    hash = hash_bytes(hash, source->vertices, source->vertex_count * sizeof(Vertex));
    if (source->triangles)
        hash = hash_bytes(hash, source->triangles, source->triangle_count * sizeof(Triangle));
    return hash | 1;
}

static vec3s unit_normal(Vec3 normal) {
    double length = vec3_length(normal);
    return length > 0 ? vec3_to_floats(vec3_scale(normal, 1 / length)) : (vec3s){{0, 1, 0}};
}

// Each vertex takes the mean of its faces' normals, weighted by their areas.
static void copy_smooth(Mesh *mesh, const MeshSource *source) {
    arrsetlen(mesh->vertices, source->vertex_count);
    for (size_t i = 0; i < source->vertex_count; i++) {
        mesh->vertices[i] = source->vertices[i];
        mesh->vertices[i].normal = (vec3s){{0, 0, 0}};
    }
    for (size_t i = 0; i < source->triangle_count; i++) {
        Vec3 normal = triangle_normal(source->vertices, source->triangles[i]);
        for (int corner = 0; corner < 3; corner++) {
            vec3s *sum = &mesh->vertices[source->triangles[i].corners[corner]].normal;
            *sum = vec3_to_floats(vec3_add(vec3_from_floats(*sum), normal));
        }
    }
    for (size_t i = 0; i < source->vertex_count; i++)
        mesh->vertices[i].normal = unit_normal(vec3_from_floats(mesh->vertices[i].normal));
}

static void copy_terrain(Mesh *mesh, const MeshSource *source) {
    arrsetlen(mesh->vertices, source->vertex_count);
    for (size_t i = 0; i < source->vertex_count; i++) {
        mesh->vertices[i] = source->vertices[i];
        mesh->vertices[i].normal = vec3_to_floats(terrain_normal(source, i));
    }
}

// Each face gets three vertices of its own.
static void copy_flat(Mesh *mesh, const MeshSource *source) {
    arrsetlen(mesh->vertices, 3 * source->triangle_count);
    for (uint32_t i = 0; i < source->triangle_count; i++) {
        Triangle shared = mesh->triangles[i];
        vec3s normal = unit_normal(triangle_normal(source->vertices, shared));
        for (uint32_t corner = 0; corner < 3; corner++) {
            mesh->triangles[i].corners[corner] = 3 * i + corner;
            mesh->vertices[3 * i + corner] = source->vertices[shared.corners[corner]];
            mesh->vertices[3 * i + corner].normal = normal;
        }
    }
}

static bool describe_triangle(const void *vertices, const void *triangle, Box *bounds) {
    *bounds = triangle_bounds(vertices, triangle);
    return true;
}

static void index_triangles(Mesh *mesh, const MeshSource *source) {
    arrsetlen(mesh->triangles, source->triangle_count);
    if (source->columns) {
        terrain_triangulate(source, mesh->triangles, &mesh->bvh);
        return;
    }
    memcpy(mesh->triangles, source->triangles, source->triangle_count * sizeof(Triangle));
    bvh_build(&mesh->bvh, (BvhItems){mesh->triangles, source->triangle_count, sizeof(Triangle),
                                     describe_triangle, source->vertices});
}

void mesh_build(Mesh *mesh, const MeshSource *source) {
    // Free oversized arrays, or one large changing mesh would enlarge every slot that it used.
    if (arrcap(mesh->triangles) + arrcap(mesh->vertices) >
        8 * (source->triangle_count + source->vertex_count))
        mesh_free(mesh);
    index_triangles(mesh, source);
    (!source->smooth ? copy_flat : source->columns ? copy_terrain : copy_smooth)(mesh, source);
    mesh->columns = source->smooth ? source->columns : 0;
    mesh->smooth = source->smooth;
    mesh->translucent = false;
    for (size_t i = 0; i < source->vertex_count; i++)
        mesh->translucent |= source->vertices[i].color.a < 255;
    mesh->bounds = mesh->bvh.nodes[0].bounds;
}

void mesh_free(Mesh *mesh) {
    arrfree(mesh->vertices);
    arrfree(mesh->triangles);
    arrfree(mesh->emission_uvs);
    bvh_free(&mesh->bvh);
}
