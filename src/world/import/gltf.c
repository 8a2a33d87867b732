// glTF 2.0, as .gltf or .glb: parsing, required extensions, and the walk through the default scene.
#include "world/import/gltf.h"

#include "base/text.h"
#include "math/scalar.h"
#include "world/transform.h"

#include <cglm/vec4.h>

enum { UNPACKED_BYTE_LIMIT = 1 << 30 };

// A file may require these. Those from "KHR_lights_punctual" on only refine its lighting.
static const char *const known_extensions[] = {
    "EXT_mesh_gpu_instancing",
    "EXT_meshopt_compression",
    "EXT_texture_webp",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
    "KHR_materials_unlit",
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_transmission",
    "KHR_lights_punctual",
    "KHR_materials_anisotropy",
    "KHR_materials_clearcoat",
    "KHR_materials_dispersion",
    "KHR_materials_ior",
    "KHR_materials_iridescence",
    "KHR_materials_sheen",
    "KHR_materials_specular",
    "KHR_materials_variants",
    "KHR_materials_volume",
};

static bool check_extensions(Gltf *gltf) {
    for (size_t i = 0; i < gltf->data->extensions_required_count; i++) {
        const char *name = gltf->data->extensions_required[i];
        bool known = false;
        for (int k = 0; k < COUNT_OF(known_extensions); k++)
            known |= text_equal(name, known_extensions[k]);
        if (!known) return gltf_refuse_extension(gltf, name);
    }
    return true;
}

static void *allocate(void *gltf, cgltf_size size) {
    return gltf_allocate(gltf, size, 1);
}

// cgltf leaves JSON's escapes in strings.
static void unescape(char *text) {
    if (text) cgltf_decode_string(text);
}

static bool parse(Gltf *gltf) {
    FileBytes file = gltf->importer->file;
    size_t bom = text_bom_size(file.bytes, file.size);
    cgltf_options options = {.memory = gltf->memory};
    switch (cgltf_parse(&options, file.bytes + bom, file.size - bom, &gltf->data)) {
    case cgltf_result_success: break;
    case cgltf_result_out_of_memory: return gltf_allocate(gltf, SIZE_MAX, 1) != NULL;
    case cgltf_result_legacy_gltf:
        return importer_fail(gltf->importer, 0,
                             "this is glTF 1.0: convert it to 2.0 with gltf-pipeline");
    case cgltf_result_data_too_short: return gltf_damaged(gltf, "it ends early");
    case cgltf_result_invalid_gltf:
        return gltf_damaged(gltf, "it refers to something that it lacks");
    default: return gltf_damaged(gltf, "bad header or JSON");
    }
    cgltf_data *data = gltf->data;
    if (!data->asset.version) return gltf_damaged(gltf, "it has no asset.version");
    if (data->asset.version[0] != '2')
        return importer_fail(gltf->importer, 0, "this is glTF %s: export it as 2.0",
                             data->asset.version);
    if (data->nodes_count > MODEL_PART_LIMIT)
        return importer_fail(gltf->importer, 0, "too many nodes: the limit is 1 million");
    for (size_t i = 0; i < data->nodes_count; i++) unescape(data->nodes[i].name);
    for (size_t i = 0; i < data->cameras_count; i++) unescape(data->cameras[i].name);
    for (size_t i = 0; i < data->buffers_count; i++) unescape(data->buffers[i].uri);
    for (size_t i = 0; i < data->images_count; i++) unescape(data->images[i].uri);
    return true;
}

// ---- Transforms

static Matrix local_matrix(cgltf_node node) {
    // A rotation that was written with few digits would slant its meshes a little.
    float length = glm_vec4_norm(node.rotation);
    if (fabsf(length - 1) < 0.01f) glm_vec4_divs(node.rotation, length, node.rotation);
    float floats[16];
    cgltf_node_transform_local(&node, floats);
    return gltf_matrix(floats);
}

// cgltf has checked that no node has two parents, so a node that no root leads to is in a loop.
static bool find_matrices(Gltf *gltf) {
    const cgltf_data *data = gltf->data;
    const cgltf_node **queue = NULL;
    for (size_t i = 0; i < data->nodes_count; i++)
        if (!data->nodes[i].parent) arrput(queue, &data->nodes[i]);
    for (size_t i = 0; i < arrlenu(queue); i++) {
        const cgltf_node *node = queue[i];
        Matrix matrix = local_matrix(*node);
        if (node->parent) matrix = matrix_multiply(gltf_node_matrix(gltf, node->parent), &matrix);
        gltf->matrices[cgltf_node_index(data, node)] = matrix;
        arrappend(queue, node->children, node->children_count);
    }
    size_t reached = arrlenu(queue);
    arrfree(queue);
    if (reached != data->nodes_count) return gltf_damaged(gltf, "its nodes form a loop");
    for (size_t i = 0; i < 16 * reached; i++)
        if (!isfinite(gltf->matrices[i / 16].at[i % 16]))
            return gltf_damaged(gltf, "a node's transform is not finite");
    return true;
}

// ---- Nodes

static bool add_parts(Gltf *gltf, MeshRange meshes, const Matrix *matrix) {
    for (uint32_t i = 0; i < meshes.count; i++)
        if (!importer_add_part(gltf->importer, meshes.first + i, matrix)) return false;
    return true;
}

// EXT_mesh_gpu_instancing
static bool add_instances(Gltf *gltf, const cgltf_node *node, MeshRange meshes) {
    static const char *const names[] = {"TRANSLATION", "ROTATION", "SCALE"};
    const cgltf_mesh_gpu_instancing *copies = &node->mesh_gpu_instancing;
    size_t count = copies->attributes[0].data->count;
    Elements lists[COUNT_OF(names)];
    for (int i = 0; i < COUNT_OF(names); i++)
        if (!gltf_elements(gltf,
                           gltf_attribute(copies->attributes, copies->attributes_count, names[i]),
                           count, &lists[i]))
            return false;
    for (size_t i = 0; meshes.count > 0 && i < count; i++) {
        cgltf_node copy = {.rotation = {0, 0, 0, 1}, .scale = {1, 1, 1}};
        elements_read(&lists[0], i, copy.translation, 3);
        elements_read(&lists[1], i, copy.rotation, 4);
        elements_read(&lists[2], i, copy.scale, 3);
        Matrix matrix = local_matrix(copy);
        matrix = matrix_multiply(gltf_node_matrix(gltf, node), &matrix);
        if (!add_parts(gltf, meshes, &matrix)) return false;
    }
    return true;
}

static bool add_meshes(Gltf *gltf, const cgltf_node *node) {
    MeshRange meshes;
    if (!gltf_meshes(gltf, node, &meshes)) return false;
    if (node->skin) return add_parts(gltf, meshes, &MATRIX_IDENTITY);
    if (node->mesh_gpu_instancing.attributes_count > 0) return add_instances(gltf, node, meshes);
    return add_parts(gltf, meshes, gltf_node_matrix(gltf, node));
}

static void add_camera(Gltf *gltf, const cgltf_node *node) {
    const cgltf_camera *source = node->camera;
    Model *model = gltf->importer->model;
    char number[32];
    text_format(number, sizeof number, "camera%d", (int)arrlen(model->cameras) + 1);
    const char *name = node->name && node->name[0]       ? node->name
                       : source->name && source->name[0] ? source->name
                                                         : number;
    const Matrix *matrix = gltf_node_matrix(gltf, node);
    ModelCamera camera = {importer_clone_name(name), matrix_column(matrix, 3),
                          .rotation = matrix_rotation(matrix)};
    if (source->type == cgltf_camera_type_orthographic) {
        const cgltf_camera_orthographic *lens = &source->data.orthographic;
        camera.height = 2 * fabsf(lens->ymag);
        camera.near = lens->znear;
        camera.far = lens->zfar;
    } else {
        const cgltf_camera_perspective *lens = &source->data.perspective;
        camera.fov = clamp(degrees(lens->yfov), 1, 179);
        camera.near = lens->znear;
        camera.far = lens->zfar;
    }
    arrput(model->cameras, camera);
}

// A step of the walk, which keeps its own stack, since a file may nest nodes to any depth.
typedef struct Visit {
    const cgltf_node *node; // The node to enter, or NULL.
    ptrdiff_t to_end;       // With no `node`, the model's node to leave.
} Visit;

// Of the default scene, or else the first, or else of all the nodes. The first is put last.
static Visit *list_roots(const cgltf_data *data) {
    const cgltf_scene *scene = data->scene ? data->scene : data->scenes_count ? data->scenes : NULL;
    Visit *stack = NULL;
    for (size_t i = scene ? scene->nodes_count : data->nodes_count; i-- > 0;) {
        const cgltf_node *node = scene ? scene->nodes[i] : &data->nodes[i];
        if (!node->parent) arrput(stack, ((Visit){.node = node}));
    }
    return stack;
}

static bool add_scene(Gltf *gltf) {
    Visit *stack = list_roots(gltf->data);
    bool *visited = memory_new(gltf->data->nodes_count, sizeof *visited), ok = true;
    while (ok && arrlen(stack) > 0) {
        Visit visit = arrpop(stack);
        const cgltf_node *node = visit.node;
        if (!node) importer_end_node(gltf->importer, visit.to_end);
        if (!node || visited[cgltf_node_index(gltf->data, node)]) continue;
        visited[cgltf_node_index(gltf->data, node)] = true;
        ptrdiff_t added =
            importer_begin_node(gltf->importer, node->name, gltf_node_matrix(gltf, node));
        arrput(stack, ((Visit){NULL, added}));
        for (size_t i = node->children_count; i-- > 0;)
            arrput(stack, ((Visit){.node = node->children[i]}));
        if (node->camera) add_camera(gltf, node);
        ok = !node->mesh || add_meshes(gltf, node);
    }
    arrfree(stack);
    free(visited);
    return ok;
}

static bool build(Gltf *gltf) {
    const cgltf_data *data = gltf->data;
    gltf->expanded = memory_new(data->accessors_count, sizeof *gltf->expanded);
    gltf->matrices = memory_new(data->nodes_count, sizeof *gltf->matrices);
    gltf->meshes = memory_new(data->meshes_count, sizeof *gltf->meshes);
    gltf->images = memory_new(data->images_count, sizeof *gltf->images);
    for (int step = 0, byte = 0; byte <= 255; byte++)
        for (double end = color_to_linear((byte + 0.5) / 255) * SRGB_STEPS;
             step < end && step <= SRGB_STEPS; step++)
            gltf->srgb[step] = (uint8_t)byte;

    bool ok = find_matrices(gltf) && add_scene(gltf);
    for (size_t i = 0; i < data->accessors_count; i++) free(gltf->expanded[i]);
    free(gltf->expanded);
    free(gltf->matrices);
    free(gltf->meshes);
    free(gltf->images);
    return ok;
}

bool gltf_import(Importer *importer) {
    Gltf gltf = {importer, .room = UNPACKED_BYTE_LIMIT};
    gltf.memory = (cgltf_memory_options){allocate, .user_data = &gltf};
    bool ok = parse(&gltf) && check_extensions(&gltf) && build(&gltf);
    cgltf_free(gltf.data);
    return ok;
}
