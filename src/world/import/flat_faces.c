#include "world/import/flat_faces.h"

#include "base/memory.h"

#include <cglm/struct/vec3.h>

// The search for a copy that fits gives up after this many, as at a cone's tip.
enum { SEARCH_LIMIT = 8 };

// The largest angle between faces that share a vertex, in radians.
#define SAME_PLANE 1e-4f
#define NEARLY_SAME_PLANE 0.1f

// Meanwhile a vertex's normal is that of the first face that took it.
typedef struct Splitter {
    Mesh *mesh;
    uint32_t *next_copy; // An array, one a vertex; 0 after the last.
    float angle;
} Splitter;

static uint32_t vertex_for_face(Splitter *splitter, uint32_t original, vec3s normal) {
    Mesh *mesh = splitter->mesh;
    uint32_t index = original;
    for (int tries = 0; tries < SEARCH_LIMIT && (tries == 0 || index != 0); tries++) {
        vec3s *taken = &mesh->vertices[index].normal;
        if (glms_vec3_norm2(*taken) == 0) *taken = normal;
        if (glms_vec3_distance2(*taken, normal) <= splitter->angle * splitter->angle) return index;
        index = splitter->next_copy[index];
    }
    Vertex copy = mesh->vertices[original];
    copy.normal = normal;
    arrput(mesh->vertices, copy);
    if (mesh->emission_uvs) {
        vec2s uv = mesh->emission_uvs[original];
        arrput(mesh->emission_uvs, uv);
    }
    uint32_t next = splitter->next_copy[original];
    arrput(splitter->next_copy, next);
    return splitter->next_copy[original] = (uint32_t)arrlen(mesh->vertices) - 1;
}

void mesh_split_faces(Mesh *mesh) {
    size_t count = arrlenu(mesh->triangles);
    Splitter splitter = {mesh, .angle = count < DENSE_MESH ? SAME_PLANE : NEARLY_SAME_PLANE};
    arrsetlen(splitter.next_copy, arrlenu(mesh->vertices));
    if (!splitter.next_copy) return;
    memset(splitter.next_copy, 0, arrlenu(mesh->vertices) * sizeof(uint32_t));
    for (size_t i = 0; i < count; i++) {
        Vec3 normal = triangle_normal(mesh->vertices, mesh->triangles[i]);
        double length = vec3_length(normal);
        if (!(length > 0)) continue;
        vec3s unit = vec3_to_floats(vec3_scale(normal, 1 / length));
        uint32_t *corners = mesh->triangles[i].corners;
        for (int k = 0; k < 3; k++) corners[k] = vertex_for_face(&splitter, corners[k], unit);
    }
    for (size_t i = 0; i < arrlenu(mesh->vertices); i++) mesh->vertices[i].normal = GLMS_VEC3_ZERO;
    arrfree(splitter.next_copy);
}
