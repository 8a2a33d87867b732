#include "app/export/glb_geometry.h"

#include "render/collect/batch.h"

enum { GRID_REACH_LIMIT = 1000 }; // Lines on each side of a grid's centre.

// A round shape this many metres across gets the finest level of detail; others get the next.
#define LARGE_SIZE 2

// Copies of the vertices and indices, as stb_ds arrays.
typedef struct Surface {
    Vertex *vertices;
    uint32_t *indices;
} Surface;

GeometryKey glb_geometry_key(const Shape *shape, const Texture *texture) {
    GeometryKey key = {.kind = shape->kind, .edges = (shape->flags & SHAPE_WIREFRAME) != 0};
    if (shape->kind == SHAPE_LINE || shape->kind == SHAPE_GRID)
        key.edges = true;
    else if (texture)
        key.periods = texture_periods(texture);
    if (shape->kind == SHAPE_GRID) {
        key.cells[0] = shape->size.x / shape->spacing;
        key.cells[1] = shape->size.z / shape->spacing;
    } else if (shape->kind == SHAPE_MESH) {
        key.index = shape->mesh;
    } else if (shape->kind >= SHAPE_CYLINDER && shape->kind <= SHAPE_SPHERE) {
        bool is_large = fmaxf(shape->size.x, shape->size.z) >= LARGE_SIZE;
        key.index = key.edges ? WIREFRAME_LEVEL : LEVEL_COUNT - (is_large ? 1 : 2);
    }
    return key;
}

static void add_line(Surface *surface, Vec3 from, Vec3 to) {
    for (int end = 0; end < 2; end++) {
        Vertex vertex = {.position = vec3_to_floats(end ? to : from), .color = RGBA_WHITE};
        arrput(surface->indices, (uint32_t)arrlen(surface->vertices));
        arrput(surface->vertices, vertex);
    }
}

static void add_grid(Surface *surface, const float cells[2]) {
    for (int axis = 0; axis < 2; axis++) {
        int reach = (int)fminf(cells[axis] / 2 + 1e-3f, GRID_REACH_LIMIT);
        for (int i = -reach; i <= reach; i++) {
            double at = i ? i / (double)cells[axis] : 0;
            if (axis == 0)
                add_line(surface, (Vec3){at, 0, -0.5}, (Vec3){at, 0, 0.5});
            else
                add_line(surface, (Vec3){-0.5, 0, at}, (Vec3){0.5, 0, at});
        }
    }
}

static void add_mesh(Surface *surface, const Mesh *mesh, bool edges) {
    arrappend(surface->vertices, mesh->vertices, arrlenu(mesh->vertices));
    for (ptrdiff_t i = 0; i < arrlen(mesh->triangles); i++) {
        for (int corner = 0; corner < 3; corner++) {
            arrput(surface->indices, mesh->triangles[i].corners[corner]);
            if (edges) arrput(surface->indices, mesh->triangles[i].corners[(corner + 1) % 3]);
        }
    }
}

static void add_primitive(Surface *surface, const Primitives *primitives, GeometryKey key) {
    const Primitive *primitive = &primitives->shapes[key.kind][key.index];
    DrawRange range = key.edges ? primitive->edges : primitive->triangles;
    const uint32_t *indices = primitives->indices + range.first;
    uint32_t low = UINT32_MAX, high = 0;
    for (uint32_t i = 0; i < range.count; i++) {
        low = indices[i] < low ? indices[i] : low;
        high = indices[i] > high ? indices[i] : high;
    }
    arrappend(surface->vertices, primitives->vertices + low, (size_t)high - low + 1);
    for (uint32_t i = 0; i < range.count; i++) arrput(surface->indices, indices[i] - low);
}

// glTF wants normals of length 1. A vertex with next to none, as a cone's tip, takes its face's.
static void normalize_normals(Surface *surface) {
    for (ptrdiff_t i = 0; i < arrlen(surface->indices); i++) {
        Vertex *vertex = &surface->vertices[surface->indices[i]];
        if (glms_vec3_norm2(vertex->normal) > 1e-6f) continue;
        const uint32_t *face = &surface->indices[i - i % 3];
        vertex->normal = vec3_to_floats(
            triangle_normal(surface->vertices, (Triangle){{face[0], face[1], face[2]}}));
    }
    for (ptrdiff_t i = 0; i < arrlen(surface->vertices); i++) {
        vec3s *normal = &surface->vertices[i].normal;
        *normal = vec3_to_floats(vec3_normalize_or(vec3_from_floats(*normal), (Vec3){0, 1, 0}));
    }
}

// Adds the `width` floats at `offset` in each vertex, times `scale`.
static int add_attribute(GlbFile *file, const Vertex *vertices, size_t offset, int width,
                         float scale) {
    size_t count = arrlenu(vertices);
    float *floats = memory_new(count * width, sizeof *floats);
    for (size_t i = 0; i < count; i++)
        memcpy(floats + i * width, (const char *)&vertices[i] + offset, width * sizeof *floats);
    for (size_t i = 0; i < count * width; i++) floats[i] *= scale;
    int accessor = glb_add_floats(file, floats, count, width, GLB_VERTICES);
    free(floats);
    return accessor;
}

// Returns -1 if every vertex is white.
static int add_colors(GlbFile *file, const Vertex *vertices) {
    size_t count = arrlenu(vertices), white = 0;
    while (white < count && memcmp(&vertices[white].color, &RGBA_WHITE, sizeof(Rgba)) == 0) white++;
    if (white == count) return -1;
    float linear[256];
    for (int i = 0; i < 256; i++) linear[i] = (float)color_to_linear(i / 255.0);
    vec4s *colors = memory_new(count, sizeof *colors);
    for (size_t i = 0; i < count; i++) {
        Rgba c = vertices[i].color;
        colors[i] = (vec4s){{linear[c.r], linear[c.g], linear[c.b], (float)c.a / 255}};
    }
    int accessor = glb_add_floats(file, colors->raw, count, 4, GLB_VERTICES);
    free(colors);
    return accessor;
}

GlbGeometry glb_add_geometry(GlbFile *file, const World *world, const Primitives *primitives,
                             GeometryKey key) {
    const Mesh *mesh = key.kind == SHAPE_MESH ? &world->meshes[key.index] : NULL;
    Surface surface = {0};
    if (mesh)
        add_mesh(&surface, mesh, key.edges);
    else if (key.kind == SHAPE_GRID)
        add_grid(&surface, key.cells);
    else if (key.kind == SHAPE_LINE)
        add_line(&surface, (Vec3){0, -0.5, 0}, (Vec3){0, 0.5, 0});
    else
        add_primitive(&surface, primitives, key);

    const Vertex *vertices = surface.vertices;
    GlbGeometry geometry = {.normals = -1, .uv_sets = {-1, -1}};
    geometry.indices = glb_add_indices(file, surface.indices, arrlenu(surface.indices));
    geometry.positions = add_attribute(file, vertices, offsetof(Vertex, position), 3, 1);
    geometry.colors = add_colors(file, vertices);
    if (!key.edges) {
        normalize_normals(&surface);
        geometry.normals = add_attribute(file, vertices, offsetof(Vertex, normal), 3, 1);
    }
    int *uvs = geometry.uv_sets;
    if (key.periods != 0)
        *uvs++ = add_attribute(file, vertices, offsetof(Vertex, u), 2, key.periods);
    if (mesh && mesh->material.has_emission_image)
        *uvs = mesh->emission_uvs ? glb_add_floats(file, mesh->emission_uvs->raw, arrlenu(vertices),
                                                   2, GLB_VERTICES)
                                  : add_attribute(file, vertices, offsetof(Vertex, u), 2, 1);
    arrfree(surface.vertices);
    arrfree(surface.indices);
    return geometry;
}
