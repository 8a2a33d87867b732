// A glTF primitive as a Mesh, with its morph weights, its skin's pose and its textures' transforms
// worked into the vertices. Points and lines are left out.
#include "base/text.h"
#include "world/import/flat_faces.h"
#include "world/import/gltf.h"

enum { MORPH_LIMIT = 256, JOINT_SET_LIMIT = 4 }; // Of targets with a weight; of JOINTS_n.

typedef struct GltfPrimitive {
    Gltf *gltf;
    const cgltf_node *node;
    const cgltf_primitive *source;
    Mesh *mesh;
    size_t source_count; // Of the file's vertices.

    // Each of the mesh's vertices is a copy of one of the file's: of those in `picked` or, if that
    // is NULL, of those from `first` on.
    uint32_t *picked;
    uint32_t first;
} GltfPrimitive;

static size_t source_of(const GltfPrimitive *primitive, size_t vertex) {
    return primitive->picked ? primitive->picked[vertex] : primitive->first + vertex;
}

static const cgltf_accessor *attribute(const cgltf_primitive *source, const char *name) {
    return gltf_attribute(source->attributes, source->attributes_count, name);
}

static bool open_set(const GltfPrimitive *primitive, const char *name, int set,
                     Elements *elements) {
    char full_name[32];
    text_format(full_name, sizeof full_name, "%s_%d", name, set);
    return gltf_elements(primitive->gltf, attribute(primitive->source, full_name),
                         primitive->source_count, elements);
}

// ---- Triangles

static size_t count_triangles(const cgltf_primitive *source) {
    const cgltf_accessor *positions = attribute(source, "POSITION");
    if (!positions || source->type < cgltf_primitive_type_triangles) return 0;
    size_t count = (source->indices ? source->indices : positions)->count;
    return source->type == cgltf_primitive_type_triangles ? count / 3 : count < 3 ? 0 : count - 2;
}

// Where a triangle's corner comes in the list of indices.
static size_t corner_place(cgltf_primitive_type type, size_t triangle, size_t corner) {
    if (type == cgltf_primitive_type_triangles) return 3 * triangle + corner;
    if (type == cgltf_primitive_type_triangle_fan) return corner == 0 ? 0 : triangle + corner;
    return triangle + (triangle % 2 && corner > 0 ? 3 - corner : corner);
}

// Also chooses the vertices. Each corner gets its own if that makes fewer, as it may when many
// primitives share one long accessor.
static bool read_triangles(GltfPrimitive *primitive, size_t count) {
    Mesh *mesh = primitive->mesh;
    Elements indices;
    if (!gltf_elements(primitive->gltf, primitive->source->indices, 0, &indices)) return false;
    arrsetlen(mesh->triangles, count);
    uint32_t lowest = UINT32_MAX, highest = 0;
    for (size_t i = 0; i < count; i++) {
        for (size_t corner = 0; corner < 3; corner++) {
            size_t place = corner_place(primitive->source->type, i, corner);
            uint32_t index = indices.bytes ? elements_read_index(&indices, place) : (uint32_t)place;
            mesh->triangles[i].corners[corner] = index;
            lowest = index < lowest ? index : lowest;
            highest = index > highest ? index : highest;
        }
    }
    if (highest >= primitive->source_count)
        return gltf_damaged(primitive->gltf, "an index is out of range");

    bool separate = highest - lowest >= 3 * count;
    if (separate) primitive->picked = memory_copy(mesh->triangles, count * sizeof(Triangle));
    primitive->first = lowest;
    for (uint32_t i = 0; (separate || lowest > 0) && i < count; i++) {
        uint32_t *corners = mesh->triangles[i].corners;
        for (uint32_t corner = 0; corner < 3; corner++)
            corners[corner] = separate ? 3 * i + corner : corners[corner] - lowest;
    }
    arrsetlen(mesh->vertices, separate ? 3 * count : highest - lowest + 1);
    return true;
}

// ---- Vertices

// Texture coordinates, with KHR_texture_transform.
typedef struct UvReader {
    Elements set;
    vec2s along_u, along_v, offset;
} UvReader;

static bool open_uvs(const GltfPrimitive *primitive, const cgltf_texture_view *map,
                     UvReader *reader) {
    *reader = (UvReader){.along_u = {{1, 0}}, .along_v = {{0, 1}}};
    int set = map ? map->texcoord : 0;
    if (map && map->has_transform) {
        const cgltf_texture_transform *change = &map->transform;
        float cosine = cosf(change->rotation), sine = sinf(change->rotation);
        reader->along_u = (vec2s){{cosine * change->scale[0], -sine * change->scale[0]}};
        reader->along_v = (vec2s){{sine * change->scale[1], cosine * change->scale[1]}};
        reader->offset = (vec2s){{change->offset[0], change->offset[1]}};
        if (change->has_texcoord) set = change->texcoord;
    }
    return open_set(primitive, "TEXCOORD", set, &reader->set);
}

static vec2s read_uv(const UvReader *reader, size_t index) {
    float uv[2] = {0};
    elements_read(&reader->set, index, uv, 2);
    return (vec2s){{reader->along_u.x * uv[0] + reader->along_v.x * uv[1] + reader->offset.x,
                    reader->along_u.y * uv[0] + reader->along_v.y * uv[1] + reader->offset.y}};
}

static bool read_vertices(const GltfPrimitive *primitive, VertexNeeds needs) {
    Gltf *gltf = primitive->gltf;
    Mesh *mesh = primitive->mesh;
    Elements positions, normals, colors;
    UvReader uvs, emission_uvs;
    size_t count = primitive->source_count;
    if (!gltf_elements(gltf, attribute(primitive->source, "POSITION"), count, &positions) ||
        !gltf_elements(gltf, attribute(primitive->source, "NORMAL"), count, &normals) ||
        !open_set(primitive, "COLOR", 0, &colors) || !open_uvs(primitive, needs.color_map, &uvs) ||
        !open_uvs(primitive, needs.emission_map, &emission_uvs))
        return false;
    for (size_t i = 0; i < arrlenu(mesh->vertices); i++) {
        size_t source = source_of(primitive, i);
        vec2s uv = read_uv(&uvs, source);
        Vertex *vertex = &mesh->vertices[i];
        *vertex = (Vertex){.u = uv.x, .v = uv.y, .color = RGBA_WHITE};
        elements_read(&positions, source, vertex->position.raw, 3);
        elements_read(&normals, source, vertex->normal.raw, 3);
        if (needs.emission_map) arrput(mesh->emission_uvs, read_uv(&emission_uvs, source));
        if (!colors.bytes) continue;
        float color[4] = {1, 1, 1, 1};
        elements_read(&colors, source, color, needs.has_alpha ? 4 : 3);
        vertex->color = gltf_color(gltf, color);
    }
    return true;
}

// ---- Morphs and skins

static bool add_morph(const GltfPrimitive *primitive, const cgltf_morph_target *target,
                      float weight) {
    for (int normals = 0; normals <= primitive->mesh->smooth; normals++) {
        const cgltf_accessor *accessor = gltf_attribute(
            target->attributes, target->attributes_count, normals ? "NORMAL" : "POSITION");
        Elements offsets;
        if (!gltf_elements(primitive->gltf, accessor, primitive->source_count, &offsets))
            return false;
        for (size_t i = 0; accessor && i < arrlenu(primitive->mesh->vertices); i++) {
            Vertex *vertex = &primitive->mesh->vertices[i];
            vec3s offset = GLMS_VEC3_ZERO, *value = normals ? &vertex->normal : &vertex->position;
            elements_read(&offsets, source_of(primitive, i), offset.raw, 3);
            *value = glms_vec3_add(*value, glms_vec3_scale(offset, weight));
        }
    }
    return true;
}

static bool apply_morphs(const GltfPrimitive *primitive) {
    const cgltf_node *node = primitive->node;
    const float *weights = node->weights_count ? node->weights : node->mesh->weights;
    size_t count = node->weights_count ? node->weights_count : node->mesh->weights_count;
    for (size_t i = 0, applied = 0; i < count && i < primitive->source->targets_count; i++) {
        if (weights[i] == 0) continue;
        if (++applied > MORPH_LIMIT)
            return importer_fail(primitive->gltf->importer, 0,
                                 "too many morph targets with a weight: the limit is %d",
                                 MORPH_LIMIT);
        if (!add_morph(primitive, &primitive->source->targets[i], weights[i])) return false;
    }
    return true;
}

typedef struct Skin {
    const cgltf_skin *source;
    Elements inverse_binds, joints[JOINT_SET_LIMIT], weights[JOINT_SET_LIMIT];
} Skin;

// The weighted mean of the matrices of a vertex's joints; the node's own if it has none.
static Matrix skin_matrix(const GltfPrimitive *primitive, const Skin *skin, size_t vertex) {
    const Gltf *gltf = primitive->gltf;
    Matrix sum = {{0}};
    double total = 0;
    for (int set = 0; set < JOINT_SET_LIMIT; set++) {
        float joints[4] = {0}, weights[4] = {0};
        elements_read(&skin->joints[set], vertex, joints, 4);
        elements_read(&skin->weights[set], vertex, weights, 4);
        for (int i = 0; i < 4; i++) {
            if (!(weights[i] > 0 && joints[i] >= 0 &&
                  (double)joints[i] < (double)skin->source->joints_count))
                continue;
            size_t joint = (size_t)joints[i];
            float floats[16] = {[0] = 1, [5] = 1, [10] = 1, [15] = 1};
            elements_read(&skin->inverse_binds, joint, floats, 16);
            Matrix matrix = gltf_matrix(floats);
            matrix = matrix_multiply(gltf_node_matrix(gltf, skin->source->joints[joint]), &matrix);
            for (int at = 0; at < 16; at++) sum.at[at] += weights[i] * matrix.at[at];
            total += weights[i];
        }
    }
    if (total == 0) return *gltf_node_matrix(gltf, primitive->node);
    for (int at = 0; at < 16; at++) sum.at[at] /= total;
    return sum;
}

static bool apply_skin(const GltfPrimitive *primitive) {
    Skin skin = {.source = primitive->node->skin};
    if (!skin.source) return true;
    if (!gltf_elements(primitive->gltf, skin.source->inverse_bind_matrices,
                       skin.source->joints_count, &skin.inverse_binds))
        return false;
    for (int set = 0; set < JOINT_SET_LIMIT; set++)
        if (!open_set(primitive, "JOINTS", set, &skin.joints[set]) ||
            !open_set(primitive, "WEIGHTS", set, &skin.weights[set]))
            return false;
    Mesh *mesh = primitive->mesh;
    for (size_t i = 0; i < arrlenu(mesh->vertices); i++) {
        Matrix matrix = skin_matrix(primitive, &skin, source_of(primitive, i));
        vertex_transform(&mesh->vertices[i], &matrix);
    }
    if (matrix_is_mirrored(gltf_node_matrix(primitive->gltf, primitive->node)))
        mesh_reverse_winding(mesh);
    return true;
}

// ---- Whole meshes

static bool add_primitive(Gltf *gltf, const cgltf_node *node, const cgltf_primitive *source) {
    size_t count = count_triangles(source);
    if (count == 0) return true;
    const cgltf_accessor *positions = attribute(source, "POSITION");
    if (source->has_draco_mesh_compression && !positions->buffer_view)
        return gltf_refuse_extension(gltf, "KHR_draco_mesh_compression");
    ModelMesh mesh = {.mesh.smooth = attribute(source, "NORMAL") != NULL};
    GltfPrimitive primitive = {gltf, node, source, &mesh.mesh, .source_count = positions->count};
    VertexNeeds needs;
    bool ok = importer_reserve(gltf->importer, count) &&
              gltf_elements(gltf, positions, 0, &(Elements){0}) &&
              gltf_material(gltf, source->material, &mesh, &needs) &&
              read_triangles(&primitive, count) && read_vertices(&primitive, needs) &&
              apply_morphs(&primitive) && apply_skin(&primitive);
    free(primitive.picked);
    if (ok && !mesh.mesh.smooth) mesh_split_faces(&mesh.mesh);
    if (!ok) mesh_free(&mesh.mesh);
    return ok && importer_add_mesh(gltf->importer, mesh);
}

bool gltf_meshes(Gltf *gltf, const cgltf_node *node, MeshRange *range) {
    MeshRange *shared = node->skin || node->weights_count
                            ? &(MeshRange){0}
                            : &gltf->meshes[cgltf_mesh_index(gltf->data, node->mesh)];
    const Model *model = gltf->importer->model;
    if (!shared->made) {
        uint32_t first = (uint32_t)arrlen(model->meshes);
        for (size_t i = 0; i < node->mesh->primitives_count; i++)
            if (!add_primitive(gltf, node, &node->mesh->primitives[i])) return false;
        *shared = (MeshRange){first, (uint32_t)arrlen(model->meshes) - first, true};
    }
    *range = *shared;
    return true;
}
