// Small files of each format, whose triangles, boxes and colours follow from their text.
#include "base/text.h"
#include "support/testing.h"
#include "world/import/import.h"
#include "world/world.h"

#include <meshoptimizer.h>
#include <stb_image_write.h>

typedef struct SideFile {
    const char *name;
    const void *bytes;
    size_t size;
} SideFile;

static bool read_side_file(void *files, const char *name, FileBytes *file, Error *error) {
    for (const SideFile *side = files; side && side->name; side++) {
        if (!text_equal(side->name, name)) continue;
        *file = (FileBytes){memory_copy(side->bytes, side->size), side->size};
        return true;
    }
    return error_set(error, "no '%s'", name);
}

static bool import(Model *model, SideFile own, const SideFile *others, Error *error) {
    ImportRequest request = {own.name,
                             {memory_copy(own.bytes, own.size), own.size},
                             read_side_file,
                             (void *)others,
                             .triangle_room = 1000,
                             .pixel_room = 1000};
    return model_import(model, &request, error);
}

#define TEXT(name, text) ((SideFile){name, text, strlen(text)})

static Model load(SideFile own, const SideFile *others) {
    Model model;
    Error error;
    assert_ok(import(&model, own, others, &error), &error);
    return model;
}

static void assert_refused(SideFile own, const SideFile *others, int line, const char *part) {
    Model model;
    Error error;
    assert_false(import(&model, own, others, &error));
    assert_string_equal(error.file, own.name);
    assert_int_equal(error.line, line);
    assert_contains(error.message, part);
}

static void assert_extent(const Model *model, int triangles, Vec3 min, Vec3 max) {
    assert_int_equal(model_count_triangles(model, model_all_parts(model)), triangles);
    Box bounds = model_bounds(model, model_all_parts(model));
    assert_vec3_near(box_min(bounds), min.x, min.y, min.z, 1e-4);
    assert_vec3_near(box_max(bounds), max.x, max.y, max.z, 1e-4);
}

// Both by its winding and by its normals, every triangle of every part must face that way.
static void assert_faces(const Model *model, Vec3 way) {
    for (ptrdiff_t part = 0; part < arrlen(model->parts); part++) {
        const Shape *shape = &model->parts[part].shape;
        const Mesh *mesh = &model->meshes[shape->mesh].mesh;
        for (ptrdiff_t i = 0; i < arrlen(mesh->triangles); i++) {
            Vec3 wound = triangle_normal(mesh->vertices, mesh->triangles[i]);
            Vec3 given = vec3_from_floats(mesh->vertices[mesh->triangles[i].corners[0]].normal);
            assert_near(vec3_dot(shape_turn(shape, wound), way), vec3_length(wound), 1e-4);
            assert_near(vec3_dot(shape_turn(shape, given), way), 1, 1e-4);
        }
    }
}

static const Vertex *vertex_at(const Mesh *mesh, Vec3 position) {
    ptrdiff_t i = 0;
    while (!vec3_equal(vec3_from_floats(mesh->vertices[i].position), position))
        assert_true(++i < arrlen(mesh->vertices));
    return &mesh->vertices[i];
}

static void append(void *file, void *bytes, int size) {
    arrappend(*(uint8_t **)file, bytes, (size_t)size);
}

// One pixel that is red and clear. Release it with arrfree.
static uint8_t *clear_red_png(void) {
    uint8_t *png = NULL;
    stbi_write_png_to_func(append, &png, 1, 1, 4, (uint8_t[]){255, 0, 0, 0}, 0);
    return png;
}

// ---- glTF

// A unit square in the x-y plane, in the order of a strip; some indices; and the square in bytes.
typedef struct Buffer {
    float square[12];
    uint16_t indices[6];
    uint8_t bytes[4][4];
} Buffer;

static const Buffer buffer = {
    {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}, {0, 1, 3, 2, 3, 9}, {{0}, {255}, {0, 255}, {255, 255}}};
static const SideFile buffer_file[] = {{"my data.bin", &buffer, sizeof buffer}, {0}};

// Accessor 0 is the square, 1 its corners as a fan, 2 the same square in interleaved bytes, and 3
// is `accessor`. JSON is written with ' for ".
static SideFile gltf(const char *accessor, const char *rest) {
    static char text[4096];
    text_format(text, sizeof text,
                "{'asset':{'version':'2.0'},'buffers':[{'uri':'my%%20data.bin','byteLength':76}],"
                "'bufferViews':[{'buffer':0,'byteLength':76},"
                "{'buffer':0,'byteOffset':60,'byteLength':16,'byteStride':4}],"
                "'accessors':[{'bufferView':0,'componentType':5126,'type':'VEC3','count':4},"
                "{'bufferView':0,'byteOffset':48,'componentType':5123,'type':'SCALAR','count':4},"
                "{'bufferView':1,'componentType':5121,'normalized':true,'type':'VEC3','count':4},"
                "{%s}],%s}",
                accessor, rest);
    for (char *quote = text; (quote = strchr(quote, '\''));) *quote = '"';
    return TEXT("a.gltf", text);
}

#define MESH(primitive) "'meshes':[{'primitives':[{" primitive "}]}],"
#define SQUARE MESH("'attributes':{'POSITION':0},'mode':5")
#define ONE_NODE "'nodes':[{'mesh':0}]"

TEST(strips_fans_and_quantised_data_give_the_same_square) {
    const char *const files[] = {SQUARE ONE_NODE,
                                 MESH("'attributes':{'POSITION':0},'indices':1,'mode':6") ONE_NODE,
                                 MESH("'attributes':{'POSITION':2},'mode':5") ONE_NODE};
    for (int i = 0; i < COUNT_OF(files); i++) {
        Model model = load(gltf("", files[i]), buffer_file);
        assert_extent(&model, 2, (Vec3){0}, (Vec3){1, 1, 0});
        assert_faces(&model, (Vec3){0, 0, 1});
        model_free(&model);
    }
}

TEST(mirrored_and_slanted_nodes_keep_their_fronts_and_share_meshes) {
    Model model =
        load(gltf("", SQUARE "'nodes':[{'name':'top','translation':[0,0,5],'children':[1,2,3]},"
                             "{'mesh':0},{'mesh':0,'scale':[-2,1,1]},"
                             "{'name':'caf\\u00e9','mesh':0,'scale':[1,-3,1]},"
                             "{'mesh':0,'matrix':[1,0,0,0,4,1,0,0,0,0,1,0,0,0,0,1]}]"),
             buffer_file);
    assert_extent(&model, 8, (Vec3){-2, -3, 0}, (Vec3){5, 1, 5});
    assert_faces(&model, (Vec3){0, 0, 1});
    assert_int_equal(arrlen(model.meshes), 3); // Plain, mirrored and slanted.
    Error error;
    assert_int_equal(model_count_triangles(&model, model_find_node(&model, "top", &error)->parts),
                     6);
    assert_near(model_find_node(&model, "café", &error)->at.z, 5, 0);
    model_free(&model);
}

TEST(the_box_of_a_turned_mesh_is_that_of_its_vertices) {
    Model model = load(gltf("'bufferView':0,'componentType':5126,'type':'VEC3','count':3",
                            MESH("'attributes':{'POSITION':3}") "'nodes':[{'mesh':0,'rotation':[0,"
                                                                "0,0.38268343,0.92387953]}]"),
                       buffer_file);
    assert_extent(&model, 1, (Vec3){-sqrt(0.5), 0, 0}, (Vec3){sqrt(0.5), sqrt(0.5), 0});
    model_free(&model);
}

TEST(a_sparse_morph_has_its_default_weight) {
    // Vertex 3 moves by (1, 0, 0).
    Model model = load(gltf("'componentType':5126,'type':'VEC3','count':4,'sparse':{'count':1,"
                            "'indices':{'bufferView':0,'byteOffset':52,'componentType':5123},"
                            "'values':{'bufferView':0,'byteOffset':12}}",
                            "'meshes':[{'weights':[0.5],'primitives':[{'attributes':{'POSITION':0},"
                            "'mode':5,'targets':[{'POSITION':3}]}]}]," ONE_NODE),
                       buffer_file);
    assert_extent(&model, 2, (Vec3){0}, (Vec3){1.5, 1, 0});
    model_free(&model);
}

TEST(a_skin_follows_its_joints_and_not_its_node) {
    Model model = load(gltf("'componentType':5121,'type':'VEC4','count':4",
                            MESH("'attributes':{'POSITION':0,'JOINTS_0':3,'WEIGHTS_0':2},'indices':"
                                 "1,'mode':6") "'skins':[{'joints':[1]}],'nodes':[{'mesh':0,'skin':"
                                               "0},{'translation':[0,0,2]}]"),
                       buffer_file);
    assert_extent(&model, 2, (Vec3){0}, (Vec3){1, 1, 2}); // The first vertex has no weight.
    model_free(&model);
}

TEST(instances_share_one_mesh) {
    Model model =
        load(gltf("", SQUARE "'nodes':[{'mesh':0,'scale':[2,2,2],'extensions':"
                             "{'EXT_mesh_gpu_instancing':{'attributes':{'TRANSLATION':0}}}}]"),
             buffer_file);
    assert_extent(&model, 8, (Vec3){0}, (Vec3){4, 4, 0});
    assert_int_equal(arrlen(model.meshes), 1);
    model_free(&model);
}

TEST(meshopt_data_is_decoded) {
    uint8_t packed[512];
    size_t size = meshopt_encodeVertexBuffer(packed, sizeof packed, buffer.square, 4, 12);
    char text[1024];
    text_format(
        text, sizeof text,
        "{\"asset\":{\"version\":\"2.0\"},\"buffers\":[{\"uri\":\"p\",\"byteLength\":%d},{"
        "\"byteLength\":48}],"
        "\"bufferViews\":[{\"buffer\":1,\"byteLength\":48,\"extensions\":{\"EXT_meshopt_"
        "compression\":"
        "{\"buffer\":0,\"byteLength\":%d,\"byteStride\":12,\"count\":4,\"mode\":\"ATTRIBUTES\"}}}],"
        "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"type\":\"VEC3\",\"count\":4}],"
        "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0},\"mode\":5}]}],\"nodes\":[{"
        "\"mesh\":0}]}",
        (int)size, (int)size);
    Model model = load(TEXT("a.gltf", text), (SideFile[]){{"p", packed, size}, {0}});
    assert_extent(&model, 2, (Vec3){0}, (Vec3){1, 1, 0});
    model_free(&model);
}

#define PAINTED(material)                                                                          \
    MESH("'attributes':{'POSITION':0,'COLOR_0':2,'TEXCOORD_1':0},'mode':5,'material':0")           \
    ONE_NODE                                                                                       \
    ",'images':[{'uri':'red.png'}],'samplers':[{'wrapS':33071,'wrapT':33648}],"                    \
    "'textures':[{'source':0,'sampler':0}],'materials':[{" material                                \
    "'pbrMetallicRoughness':{'baseColorFactor':[0.2159,1,0,0.4],'baseColorTexture':{'index':0,"    \
    "'texCoord':1,'extensions':{'KHR_texture_transform':{'offset':[5,0],'scale':[2,3]}}}}}]"

TEST(a_material_gives_colour_alpha_and_texture_coordinates) {
    uint8_t *png = clear_red_png();
    const SideFile files[] = {buffer_file[0], {"red.png", png, arrlenu(png)}, {0}};
    Model model = load(gltf("", PAINTED("'emissiveFactor':[0,0,0.5],")), files);
    const ModelMesh *mesh = model.meshes;
    assert_memory_equal(&mesh->color, ((uint8_t[]){128, 255, 0, 255}), 4);
    assert_memory_equal(model.images[0].pixels, ((uint8_t[]){255, 0, 0, 255}), 4);
    assert_true(mesh->mesh.material.one_sided && mesh->mesh.material.emission.z == 0.5f);
    assert_true(mesh->texture.sampler.wrap_u == WRAP_CLAMP &&
                mesh->texture.sampler.wrap_v == WRAP_MIRROR);
    const Vertex *corner = vertex_at(&mesh->mesh, (Vec3){1, 1, 0});
    assert_true(corner->u == 7 && corner->v == 3);
    assert_memory_equal(&corner->color, ((uint8_t[]){255, 255, 0, 255}), 4);
    model_free(&model);

    model =
        load(gltf("", PAINTED("'alphaMode':'MASK','alphaCutoff':0.25,'doubleSided':true,")), files);
    const Material *material = &model.meshes->mesh.material;
    assert_true(material->alpha_cutoff == 0.25f && !material->one_sided &&
                model.images->translucent);
    assert_int_equal(model.meshes->color.a, 102);
    model_free(&model);

    model = load(gltf("", PAINTED("")), buffer_file);
    assert_false(model.meshes->textured);
    assert_contains(model.warnings[0], "red.png");
    model_free(&model);
    assert_refused(gltf("", PAINTED("")), (SideFile[]){buffer_file[0], {"red.png", png, 30}, {0}},
                   0, "red.png");
    arrfree(png);
}

#define FLOATS "'bufferView':0,'componentType':5126,'type':'VEC3',"
#define FROM_3 MESH("'attributes':{'POSITION':3}") ONE_NODE

TEST(a_damaged_gltf_is_refused) {
    assert_refused(gltf(FLOATS "'count':7", FROM_3), buffer_file, 0, "outside its buffer view");
    assert_refused(gltf(FLOATS "'count':3,'byteOffset':9223372036854775807", FROM_3), buffer_file,
                   0, "outside");
    assert_refused(gltf(FLOATS "'count':3003", FROM_3), buffer_file, 0, "too many triangles");
    assert_refused(
        gltf("'bufferView':0,'byteOffset':54,'componentType':5123,'type':'SCALAR','count':3",
             MESH("'attributes':{'POSITION':0},'indices':3") ONE_NODE),
        buffer_file, 0, "index is out of range");
    assert_refused(gltf("", "'nodes':[{'children':[1]},{'children':[0]}]"), NULL, 0, "loop");
    assert_refused(gltf("", SQUARE ONE_NODE), NULL, 0, "my data.bin");
    assert_refused(gltf("", SQUARE ONE_NODE), (SideFile[]){{"my data.bin", &buffer, 70}, {0}}, 0,
                   "cut short");
    SideFile half = gltf("", SQUARE ONE_NODE);
    half.size /= 2;
    assert_refused(half, buffer_file, 0, "cut short or damaged");
}

TEST(other_formats_are_refused_by_name) {
    assert_refused(gltf("", "'extensionsRequired':['KHR_draco_mesh_compression']"), NULL, 0,
                   "Draco");
    assert_refused(gltf("", "'extensionsRequired':['ACME_fur']"), NULL, 0, "ACME_fur");
    assert_refused(TEXT("a.FBX", "x"), NULL, 0, "an FBX file");
    assert_refused(TEXT("a.obj", "ply\nformat ascii 1.0\n"), NULL, 0, "a PLY file");
    assert_refused(TEXT("a.glb", "version https://git-lfs.github.com/spec/v1\n"), NULL, 0,
                   "git lfs pull");
    assert_refused(TEXT("a.stl", ""), NULL, 0, "empty");
}

// ---- OBJ

TEST(an_obj_loads_however_it_was_saved) {
    // An L of area 3, from a corner that a fan would get wrong.
    const char *text =
        "\xEF\xBB\xBFv 2 1 0 1.0\r\nv 1 1 0 # inner\r\n\r\nv 1 2 0\rv 0 2 0\n\tv 0 0 0\n"
        "v 2e0 -0 .0\nl 1 2\nf 1 2 3 \\\r\n -3 -2 -1 # no newline";
    Model model = load(TEXT("A.OBJ", text), NULL);
    assert_extent(&model, 4, (Vec3){0}, (Vec3){2, 2, 0});
    assert_faces(&model, (Vec3){0, 0, 1});
    assert_false(model.meshes->has_color);
    model_free(&model);
}

TEST(an_obj_has_nodes_and_materials) {
    uint8_t *png = clear_red_png();
    const SideFile files[] = {
        TEXT("art/my paint.mtl", "newmtl wet glass\nKd 0 0.2 1\nd 0.6\nnewmtl leaf\nmap_Kd -s 2 2 "
                                 "-clamp on maps\\a leaf.png"),
        {"art/maps/a leaf.png", png, arrlenu(png)},
        {0}};
    Model model =
        load(TEXT("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 1 1\no tree\nusemtl leaf\nf 1/1 2/1 3/1\n"
                           "o pane\nusemtl wet glass\nf 1 2 3\no tree\nusemtl leaf\nf 1/1 2/1 3/1\n"
                           "mtllib lost.mtl art\\my paint.mtl\n"),
             files);
    assert_int_equal(arrlen(model.meshes), 2);
    assert_contains(model.warnings[0], "lost.mtl");
    Error error;
    const ModelMesh *pane =
        &model.meshes[model.parts[model_find_node(&model, "pane", &error)->parts.first].shape.mesh];
    const ModelMesh *tree =
        &model.meshes[model.parts[model_find_node(&model, "tree", &error)->parts.first].shape.mesh];
    assert_memory_equal(&pane->color, ((uint8_t[]){0, 51, 255, 153}), 4);
    assert_true(tree->textured && tree->texture.sampler.wrap_v == WRAP_CLAMP);
    assert_true(tree->mesh.vertices->u == 2 && tree->mesh.vertices->v == -1);
    model_free(&model);
    arrfree(png);
}

TEST(smoothing_shares_normals_across_an_edge) {
    Model model =
        load(TEXT("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\ns 1\nf 1 2 3\nf 1 4 2\n"), NULL);
    vec3s normal = vertex_at(&model.meshes->mesh, (Vec3){0})->normal;
    assert_near(vec3_distance(vec3_from_floats(normal), (Vec3){0, sqrt(0.5), sqrt(0.5)}), 0, 1e-6);
    model_free(&model);
}

TEST(a_mistake_in_an_obj_names_its_line) {
    assert_refused(TEXT("a.obj", "v 0 0 0\nv 1 0 0\n\nf 1 2 3\n"), NULL, 4, "number 3");
    assert_refused(TEXT("a.obj", "v 0 0 0\nf 1 1 -2\n"), NULL, 2, "vertex numbers");
    assert_refused(TEXT("a.obj", "v 0 0 0\nf 1 1"), NULL, 2, "three or more");
    assert_refused(TEXT("a.obj", "v 0 0 0\nv 1,5 0 nan\n"), NULL, 2, "three numbers");
    assert_refused(TEXT("a.obj", "v 0 0 0\n"), NULL, 0, "no faces");
    assert_refused(TEXT("a.obj", "mtllib a.mtl\n"), (SideFile[]){{"a.mtl", "\xFF\xFEn\0", 4}, {0}},
                   0, "UTF-16");
}

// ---- STL

TEST(both_forms_of_stl_give_the_same_triangle) {
    char binary[134] = "solid, as some binary files also begin";
    binary[80] = 1;
    memcpy(binary + 96, buffer.square, 36);
    const char *text = "SOLID vertex\r\n facet normal 0 0 0\r\n outer loop\r\n vertex 0 0 0\r\n"
                       "VERTEX 1.0E+00 0 0\r\n vertex 0 1 0\r\n endloop\r\n endfacet\r\nendsolid";
    const SideFile files[] = {{"a.stl", binary, sizeof binary}, TEXT("a.stl", text)};
    for (int i = 0; i < COUNT_OF(files); i++) {
        Model model = load(files[i], NULL);
        assert_extent(&model, 1, (Vec3){0}, (Vec3){1, 1, 0});
        assert_faces(&model, (Vec3){0, 0, 1});
        model_free(&model);
        assert_refused((SideFile){"a.stl", files[i].bytes, files[i].size - 9}, NULL, 0,
                       "cut short");
    }
    memcpy(binary + 96, &(float){NAN}, sizeof(float));
    assert_refused(files[0], NULL, 0, "not a number");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strips_fans_and_quantised_data_give_the_same_square),
        cmocka_unit_test(mirrored_and_slanted_nodes_keep_their_fronts_and_share_meshes),
        cmocka_unit_test(the_box_of_a_turned_mesh_is_that_of_its_vertices),
        cmocka_unit_test(a_sparse_morph_has_its_default_weight),
        cmocka_unit_test(a_skin_follows_its_joints_and_not_its_node),
        cmocka_unit_test(instances_share_one_mesh),
        cmocka_unit_test(meshopt_data_is_decoded),
        cmocka_unit_test(a_material_gives_colour_alpha_and_texture_coordinates),
        cmocka_unit_test(a_damaged_gltf_is_refused),
        cmocka_unit_test(other_formats_are_refused_by_name),
        cmocka_unit_test(an_obj_loads_however_it_was_saved),
        cmocka_unit_test(an_obj_has_nodes_and_materials),
        cmocka_unit_test(smoothing_shares_normals_across_an_edge),
        cmocka_unit_test(a_mistake_in_an_obj_names_its_line),
        cmocka_unit_test(both_forms_of_stl_give_the_same_triangle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
