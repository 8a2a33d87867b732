#include "world/mesh.h"

#include "base/memory.h"
#include "math/hash.h"
#include "world/terrain.h"

#include <cglm/struct/vec3.h>

uint64_t mesh_source_hash(const MeshSource *source) {
    uint64_t hash = hash_word(source->smooth + source->has_normals, source->columns);
    hash = hash_bytes(hash, source->vertices, source->vertex_count * sizeof(Vertex));
    if (source->triangles)
        hash = hash_bytes(hash, source->triangles, source->triangle_count * sizeof(Triangle));
    return hash | 1;
}

static vec3s unit_normal(Vec3 normal) {
    double length = vec3_length(normal);
    return length > 0 ? vec3_to_floats(vec3_scale(normal, 1 / length)) : (vec3s){{0, 1, 0}};
}

// Normalises the normals, and works out the missing ones from their faces, weighted by area.
static void complete_normals(Mesh *mesh) {
    bool *missing = NULL; // Only needed if some are not.
    size_t count = arrlenu(mesh->vertices), missing_count = 0;
    for (size_t i = 0; i < count; i++) {
        vec3s *normal = &mesh->vertices[i].normal;
        float length = glms_vec3_norm(*normal);
        bool usable = length > 0 && isfinite(length);
        *normal = usable ? glms_vec3_scale(*normal, 1 / length) : GLMS_VEC3_ZERO;
        missing_count += !usable;
    }
    if (missing_count == 0) return;
    if (missing_count < count) missing = memory_new(count, sizeof *missing);
    for (size_t i = 0; missing && i < count; i++)
        missing[i] = glms_vec3_norm2(mesh->vertices[i].normal) == 0;
    for (size_t i = 0; i < arrlenu(mesh->triangles); i++) {
        Vec3 normal = triangle_normal(mesh->vertices, mesh->triangles[i]);
        for (int corner = 0; corner < 3; corner++) {
            uint32_t index = mesh->triangles[i].corners[corner];
            vec3s *sum = &mesh->vertices[index].normal;
            if (!missing || missing[index])
                *sum = vec3_to_floats(vec3_add(vec3_from_floats(*sum), normal));
        }
    }
    for (size_t i = 0; i < count; i++)
        mesh->vertices[i].normal = unit_normal(vec3_from_floats(mesh->vertices[i].normal));
    free(missing);
}

static void copy_smooth(Mesh *mesh, const MeshSource *source) {
    arrsetlen(mesh->vertices, source->vertex_count);
    for (size_t i = 0; i < source->vertex_count; i++) {
        mesh->vertices[i] = source->vertices[i];
        if (!source->has_normals) mesh->vertices[i].normal = GLMS_VEC3_ZERO;
    }
    complete_normals(mesh);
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

static void summarise(Mesh *mesh) {
    mesh->translucent = false;
    for (size_t i = 0; i < arrlenu(mesh->vertices); i++)
        mesh->translucent |= mesh->vertices[i].color.a < 255;
    mesh->bounds = mesh->bvh.nodes[0].bounds;
}

void mesh_build(Mesh *mesh, const MeshSource *source) {
    // Free oversized arrays, or one large changing mesh would enlarge every slot that it used.
    if (arrcap(mesh->triangles) + arrcap(mesh->vertices) >
        8 * (source->triangle_count + source->vertex_count))
        mesh_free(mesh);
    index_triangles(mesh, source);
    (!source->smooth ? copy_flat : source->columns ? copy_terrain : copy_smooth)(mesh, source);
    mesh->columns = source->smooth ? source->columns : 0;
    mesh->is_terrain = source->columns > 0;
    mesh->smooth = source->smooth;
    mesh->material = (Material){0};
    arrfree(mesh->emission_uvs);
    summarise(mesh);
}

void mesh_finish(Mesh *mesh) {
    complete_normals(mesh);
    bvh_build(&mesh->bvh, (BvhItems){mesh->triangles, arrlenu(mesh->triangles), sizeof(Triangle),
                                     describe_triangle, mesh->vertices});
    bvh_trim(&mesh->bvh);
    summarise(mesh);
}

void vertex_transform(Vertex *vertex, const Matrix *matrix) {
    Vec3 x = matrix_column(matrix, 0), y = matrix_column(matrix, 1), z = matrix_column(matrix, 2);
    vec3s p = vertex->position, n = vertex->normal;
    Vec4 moved = matrix_apply(matrix, (Vec4){p.x, p.y, p.z, 1});
    vertex->position = vec3_to_floats((Vec3){moved.x, moved.y, moved.z});
    // The inverse transpose, up to a factor.
    Vec3 normal = vec3_scale(vec3_cross(y, z), n.x);
    normal = vec3_add_scaled(vec3_add_scaled(normal, vec3_cross(z, x), n.y), vec3_cross(x, y), n.z);
    normal = vec3_normalize_or(normal, (Vec3){0});
    vertex->normal = vec3_to_floats(vec3_scale(normal, matrix_is_mirrored(matrix) ? -1 : 1));
}

void mesh_reverse_winding(Mesh *mesh) {
    for (size_t i = 0; i < arrlenu(mesh->triangles); i++) {
        const uint32_t *corners = mesh->triangles[i].corners;
        mesh->triangles[i] = (Triangle){{corners[0], corners[2], corners[1]}};
    }
}

void mesh_distort(Mesh *mesh, const Mesh *from, const Matrix *matrix) {
    arrclear(mesh->vertices);
    arrclear(mesh->triangles);
    arrfree(mesh->emission_uvs);
    arrappend(mesh->vertices, from->vertices, arrlenu(from->vertices));
    arrappend(mesh->triangles, from->triangles, arrlenu(from->triangles));
    arrappend(mesh->emission_uvs, from->emission_uvs, arrlenu(from->emission_uvs));
    for (size_t i = 0; i < arrlenu(mesh->vertices); i++)
        vertex_transform(&mesh->vertices[i], matrix);
    if (matrix_is_mirrored(matrix)) mesh_reverse_winding(mesh);
    mesh->material = from->material;
    mesh->smooth = from->smooth;
    mesh->columns = 0;
    mesh->is_terrain = false;
}

void mesh_free(Mesh *mesh) {
    if (mesh->borrowed) return;
    arrfree(mesh->vertices);
    arrfree(mesh->triangles);
    arrfree(mesh->emission_uvs);
    bvh_free(&mesh->bvh);
}
