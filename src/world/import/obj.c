// Wavefront OBJ. Objects become nodes, their groups become nodes within them, and each material of
// a group becomes a mesh. Faces with no normals are flat, unless `s` makes them smooth.
#include "base/text.h"
#include "math/scalar.h"
#include "world/import/flat_faces.h"
#include "world/import/obj_parse.h"
#include "world/polygon.h"

// The search for an equal vertex gives up after this many at one position, as at a cone's tip.
enum { SEARCH_LIMIT = 8 };

typedef struct VertexKey {
    uint32_t uv, normal; // The file's indices.
    uint32_t previous;   // The serial number of the vertex before it at the same position.
} VertexKey;

// Vertices have serial numbers from 1, which run on from one mesh to the next.
typedef struct ObjBuilder {
    Importer *importer;
    ObjFile obj;
    Mesh mesh;             // The one that is being made.
    VertexKey *keys;       // An array, for its vertices.
    uint32_t first_serial; // Of its vertices.
    uint32_t *latest;      // For each of the file's positions, the last vertex made at it.
    uint32_t *corners;     // These two arrays are working memory for one face.
    double *scratch;
    bool is_flat; // Every face of the file is, so they share vertices until mesh_split_faces.
} ObjBuilder;

// A vertex with no normal gets the mean of those of the faces that share it.
static uint32_t find_vertex(ObjBuilder *builder, fastObjIndex index, bool smooth) {
    smooth |= index.n != 0;
    bool shared = smooth || builder->is_flat;
    uint32_t serial = shared ? builder->latest[index.p] : 0;
    for (int i = 0; i < SEARCH_LIMIT && serial >= builder->first_serial; i++) {
        VertexKey key = builder->keys[serial - builder->first_serial];
        if (key.uv == index.t && key.normal == index.n) return serial - builder->first_serial;
        serial = key.previous;
    }
    const fastObjMesh *data = builder->obj.data;
    const float *uv = data->texcoords + (size_t)2 * index.t;
    Vertex vertex = {.u = uv[0], .v = uv[1], .color = RGBA_WHITE};
    memcpy(&vertex.position, data->positions + (size_t)3 * index.p, sizeof(vec3s));
    if (index.n) memcpy(&vertex.normal, data->normals + (size_t)3 * index.n, sizeof(vec3s));
    if (index.p < data->color_count) {
        const float *rgb = data->colors + (size_t)3 * index.p;
        double full = fmaxf(rgb[0], fmaxf(rgb[1], rgb[2])) > 1.5 ? 255 : 1; // Both are in use.
        vertex.color = rgba_from_color((Color){
            clamp(rgb[0] / full, 0, 1), clamp(rgb[1] / full, 0, 1), clamp(rgb[2] / full, 0, 1), 1});
    }
    uint32_t made = (uint32_t)arrlen(builder->mesh.vertices);
    arrput(builder->mesh.vertices, vertex);
    arrput(builder->keys, ((VertexKey){index.t, index.n, builder->latest[index.p]}));
    if (shared) builder->latest[index.p] = builder->first_serial + made;
    builder->mesh.smooth |= smooth;
    return made;
}

static void add_faces(ObjBuilder *builder, const FaceRun *run) {
    const fastObjIndex *index = builder->obj.data->indices + run->first_corner;
    for (uint32_t face = run->first_face; face < run->first_face + run->face_count; face++) {
        uint32_t count = builder->obj.data->face_vertices[face];
        arrsetlen(builder->corners, count);
        arrsetlen(builder->scratch, polygon_scratch_size(count) / sizeof(double) + 1);
        for (uint32_t i = 0; i < count; i++)
            builder->corners[i] = find_vertex(builder, *index++, run->smooth);
        polygon_triangulate((FacePolygon){builder->mesh.vertices, builder->corners, count},
                            builder->scratch, arraddnptr(builder->mesh.triangles, count - 2));
    }
}

static bool finish_mesh(ObjBuilder *builder, const char *material_name) {
    Importer *importer = builder->importer;
    ModelMesh mesh = importer_plain_mesh();
    if (builder->obj.data->color_count > 0) mesh.color = RGBA_WHITE;
    mesh.mesh = builder->mesh;
    builder->mesh = (Mesh){0};
    builder->first_serial += (uint32_t)arrlen(builder->keys);
    arrclear(builder->keys);
    if (builder->is_flat) mesh_split_faces(&mesh.mesh);
    MtlLibrary *library = &builder->obj.library;
    if (!mtl_apply(library, importer, mtl_find(library, material_name), &mesh)) {
        mesh_free(&mesh.mesh);
        return false;
    }
    uint32_t index = (uint32_t)arrlen(importer->model->meshes);
    return importer_add_mesh(importer, mesh) &&
           importer_add_part(importer, index, &MATRIX_IDENTITY);
}

typedef enum MeshChange { OTHER_OBJECT, OTHER_GROUP, OTHER_MATERIAL, SAME_MESH } MeshChange;

// The first thing that two runs differ in. `order` is as from strcmp.
static MeshChange compare(const FaceRun *a, const FaceRun *b, int *order) {
    if ((*order = strcmp(a->object, b->object))) return OTHER_OBJECT;
    if ((*order = strcmp(a->group, b->group))) return OTHER_GROUP;
    if ((*order = strcmp(a->material, b->material))) return OTHER_MATERIAL;
    *order = (a->first_face > b->first_face) - (a->first_face < b->first_face);
    return SAME_MESH;
}

static int order_runs(const void *a, const void *b) {
    int order;
    compare(a, b, &order);
    return order;
}

static bool build(ObjBuilder *builder) {
    Importer *importer = builder->importer;
    FaceRun *runs = builder->obj.runs;
    qsort(runs, arrlenu(runs), sizeof *runs, order_runs);
    builder->latest = memory_new(builder->obj.data->position_count, sizeof(uint32_t));
    builder->is_flat = builder->obj.data->normal_count <= 1; // fast_obj adds a first one.
    for (const FaceRun *run = runs; run != arrend(runs); run++) builder->is_flat &= !run->smooth;
    ptrdiff_t object = -1, group = -1;
    MeshChange change = OTHER_OBJECT;
    for (const FaceRun *run = runs; run != arrend(runs); run++) {
        if (change <= OTHER_OBJECT)
            object = importer_begin_node(importer, run->object, &MATRIX_IDENTITY);
        if (change <= OTHER_GROUP)
            group = importer_begin_node(importer, run->group, &MATRIX_IDENTITY);
        add_faces(builder, run);
        change = run == &arrlast(runs) ? OTHER_OBJECT : compare(run, run + 1, &(int){0});
        if (change <= OTHER_MATERIAL && !finish_mesh(builder, run->material)) return false;
        importer_end_node(importer, group);
        importer_end_node(importer, object);
    }
    return true;
}

bool obj_import(Importer *importer) {
    ObjBuilder builder = {importer, .first_serial = 1};
    bool ok = obj_parse(&builder.obj, importer) && build(&builder);
    obj_file_free(&builder.obj);
    arrfree(builder.keys);
    arrfree(builder.corners);
    arrfree(builder.scratch);
    free(builder.latest);
    return ok;
}
