#include "world/import/importer.h"

#include "base/text.h"
#include "math/hash.h"
#include "world/transform.h"

enum { WARNING_LIMIT = 20 };

bool importer_fail(Importer *importer, int line, const char *format, ...) {
    char message[sizeof importer->error->message];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(message, sizeof message, format, arguments);
    va_end(arguments);
    text_blank_controls(message, strlen(message));
    text_repair_utf8(message);
    return error_at(importer->error, importer->request->name, line, "%s", message);
}

void importer_drop_file(Importer *importer) {
    free(importer->file.bytes);
    importer->file = (FileBytes){0};
}

char *importer_clone_name(const char *name) {
    char *copy = text_clone(name);
    text_blank_controls(copy, strlen(copy));
    text_repair_utf8(copy);
    return copy;
}

// ---- Side files

// Reports a side file's error as the model's own, or else as a warning. Returns whether to go on.
static bool report(Importer *importer, const Error *cause, bool required) {
    char line[ERROR_LINE_CAPACITY];
    importer_fail(importer, 0, "%s", cause->file[0] ? error_format(cause, line) : cause->message);
    if (required) return false;
    char **warnings = importer->model->warnings;
    error_format(importer->error, line);
    for (ptrdiff_t i = 0; i < arrlen(warnings); i++)
        if (text_equal(warnings[i], line)) return true;
    if (arrlen(warnings) < WARNING_LIMIT) arrput(importer->model->warnings, text_clone(line));
    return true;
}

bool importer_read(Importer *importer, const char *name, bool required, FileBytes *file) {
    const ImportRequest *request = importer->request;
    char path[PATH_CAPACITY];
    text_copy(path, sizeof path, name);
    for (char *slash = path; (slash = strchr(slash, '\\'));) *slash = '/';
    Error cause;
    *file = (FileBytes){0};
    if (request->read(request->context, path, file, &cause)) return true;
    bool is_absolute = path[0] == '/' || (path[0] && path[1] == ':');
    const char *last = text_after_last(path, '/');
    if ((is_absolute || !required) && last != path &&
        request->read(request->context, last, file, IGNORE_ERROR))
        return true;
    return report(importer, &cause, required);
}

bool importer_decode_image(Importer *importer, ImageFile file, bool opaque, int *index) {
    const ImportRequest *request = importer->request;
    Image image;
    Error cause;
    *index = NO_IMAGE;
    file.opaque = opaque;
    size_t room = request->pixel_room - importer->pixel_count;
    if (!image_open(&image, file, request->known_images, room, &cause))
        return report(importer, &cause, file.size == 0 || image_has_known_format(file));
    importer->pixel_count += (size_t)image.width * image.height;
    *index = (int)arrlen(importer->model->images);
    arrput(importer->model->images, image);
    return true;
}

bool importer_read_image(Importer *importer, const char *name, bool opaque, int *index) {
    FileBytes file;
    *index = NO_IMAGE;
    importer_read(importer, name, false, &file);
    if (!file.bytes) return true;
    ImageFile image = {name, (const uint8_t *)file.bytes, .size = file.size};
    bool ok = importer_decode_image(importer, image, opaque, index);
    free(file.bytes);
    return ok;
}

// ---- Meshes

bool importer_reserve(Importer *importer, size_t triangle_count) {
    if (triangle_count > importer->request->triangle_room - importer->triangle_count)
        return importer_fail(importer, 0,
                             "too many triangles: the limit for a scene's different meshes is %d "
                             "million",
                             WORLD_TRIANGLE_LIMIT / 1000000);
    importer->triangle_count += triangle_count;
    return true;
}

ModelMesh importer_plain_mesh(void) {
    return (ModelMesh){.color = {204, 204, 204, 255}};
}

static bool is_within_extent(const Mesh *mesh) {
    bool within = true;
    for (size_t i = 0; i < arrlenu(mesh->vertices); i++)
        for (int axis = 0; axis < 3; axis++)
            within &= fabsf(mesh->vertices[i].position.raw[axis]) <= (float)VERTEX_EXTENT;
    return within;
}

bool importer_add_mesh(Importer *importer, ModelMesh mesh) {
    // A serial number tells meshes apart as a hash would, and takes no time on a large one.
    static atomic_uint_fast64_t meshes_made;
    arrput(importer->model->meshes, mesh);
    arrput(importer->mirrors, 0);
    Mesh *added = &arrlast(importer->model->meshes).mesh;
    if (!is_within_extent(added))
        return importer_fail(importer, 0, "a vertex is not a number, or is beyond %g",
                             VERTEX_EXTENT);
    mesh_finish(added);
    added->revision = hash_word(0, ++meshes_made) | 1;
    return true;
}

// ---- Parts

// Raises `farthest` to the greatest dot product of `direction` with a vertex below a BVH node.
static void find_farthest(const Mesh *mesh, uint32_t index, Vec3 direction, double *farthest) {
    const BvhNode *nodes = mesh->bvh.nodes, *node = &nodes[index];
    for (uint32_t i = 0; !node->second && i < 3 * node->count; i++) {
        vec3s point = mesh->vertices[mesh->triangles[node->first + i / 3].corners[i % 3]].position;
        double reach = vec3_dot(direction, vec3_from_floats(point));
        if (reach > *farthest) *farthest = reach;
    }
    if (!node->second) return;
    uint32_t children[2] = {index + 1, node->second};
    double reach[2];
    for (int i = 0; i < 2; i++) {
        const Box *box = &nodes[children[i]].bounds;
        reach[i] = direction.x * (direction.x > 0 ? box->max : box->min)[0] +
                   direction.y * (direction.y > 0 ? box->max : box->min)[1] +
                   direction.z * (direction.z > 0 ? box->max : box->min)[2];
    }
    for (int i = 0; i < 2; i++) {
        int child = i ^ (reach[1] > reach[0]);
        if (reach[child] > *farthest) find_farthest(mesh, children[child], direction, farthest);
    }
}

static Box exact_bounds(const Mesh *mesh, const Matrix *matrix) {
    Box bounds;
    for (int axis = 0; axis < 3; axis++) {
        const double *row = matrix->at + axis;
        Vec3 direction = {row[0], row[4], row[8]};
        double ahead = -INFINITY, behind = -INFINITY;
        find_farthest(mesh, 0, direction, &ahead);
        find_farthest(mesh, 0, vec3_scale(direction, -1), &behind);
        bounds.min[axis] = (float)(row[12] - behind);
        bounds.max[axis] = (float)(row[12] + ahead);
    }
    return bounds;
}

// Replaces `mesh` with a copy that has the distortion in its vertices. Mirror images are shared.
static bool distort(Importer *importer, uint32_t *mesh, const Distortion *distortion) {
    uint32_t original = *mesh;
    if (distortion->kind == DISTORTION_MIRROR && importer->mirrors[original]) {
        *mesh = importer->mirrors[original];
        return true;
    }
    const ModelMesh *from = &importer->model->meshes[original];
    if (!importer_reserve(importer, arrlenu(from->mesh.triangles))) return false;
    ModelMesh copy = *from;
    copy.mesh = (Mesh){0};
    mesh_distort(&copy.mesh, &from->mesh, &distortion->matrix);
    *mesh = (uint32_t)arrlen(importer->model->meshes);
    if (distortion->kind == DISTORTION_MIRROR) importer->mirrors[original] = *mesh;
    return importer_add_mesh(importer, copy);
}

bool importer_add_part(Importer *importer, uint32_t mesh, const Matrix *matrix) {
    Model *model = importer->model;
    if (arrlen(model->parts) == MODEL_PART_LIMIT)
        return importer_fail(importer, 0, "too many copies of meshes: the limit is 1 million");
    for (int i = 0; i < 16; i++)
        if (!(fabs(matrix->at[i]) <= VERTEX_EXTENT))
            return importer_fail(importer, 0, "a node's transform is not a number, or is beyond %g",
                                 VERTEX_EXTENT);
    ModelPart part = {.shape = {.kind = SHAPE_MESH, .mesh = mesh},
                      .bounds = exact_bounds(&model->meshes[mesh].mesh, matrix)};
    Distortion distortion = shape_set_matrix(&part.shape, matrix);
    if (distortion.kind != DISTORTION_NONE && !distort(importer, &part.shape.mesh, &distortion))
        return false;
    arrput(model->parts, part);
    return true;
}

ptrdiff_t importer_begin_node(Importer *importer, const char *name, const Matrix *matrix) {
    if (!name || !name[0]) return -1;
    Model *model = importer->model;
    uint32_t first = (uint32_t)arrlen(model->parts);

    arrput(model->nodes, ((ModelNode){importer_clone_name(name),
                                      matrix_column(matrix, 3),
                                      matrix_rotation(matrix),
                                      {first, first}}));
    return arrlen(model->nodes) - 1;
}

void importer_end_node(Importer *importer, ptrdiff_t node) {
    if (node >= 0)
        importer->model->nodes[node].parts.end = (uint32_t)arrlen(importer->model->parts);
}
