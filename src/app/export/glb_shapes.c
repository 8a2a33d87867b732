#include "app/export/glb_shapes.h"

#include "app/export/glb_geometry.h"
#include "base/text.h"
#include "render/png_file.h"

// glTF's numbers.
enum {
    MODE_LINES = 1,
    FILTER_NEAREST = 9728,
    FILTER_LINEAR = 9729,
    FILTER_NEAREST_MIPMAPS = 9986,
    FILTER_LINEAR_MIPMAPS = 9987
};

enum { CHECKER_SIDE = 64 }; // In pixels: enough to look right where a viewer ignores the sampler.

static const char *const kind_names[SHAPE_KIND_COUNT] = {
    [SHAPE_PLANE] = "plane",       [SHAPE_GRID] = "grid", [SHAPE_CUBE] = "cube",
    [SHAPE_CYLINDER] = "cylinder", [SHAPE_CONE] = "cone", [SHAPE_SPHERE] = "sphere",
    [SHAPE_LINE] = "line",         [SHAPE_MESH] = "mesh"};

// All that a glTF mesh says of a shape. It has no padding, so its bytes can be compared.
typedef struct Look {
    GeometryKey geometry;
    uint32_t texture; // As in Shape.
    Rgba color;
    uint32_t lit;
} Look;

typedef struct SortedShape {
    Look look;
    uint32_t id, index;
} SortedShape;

// Its arrays hold an index in the file plus 1, and 0 for what is not there yet.
typedef struct ShapeWriter {
    GlbFile *file;
    const World *world;
    int *images;   // For each of the world's images.
    int *textures; // For each texture of the static shapes.
} ShapeWriter;

static int add_image(GlbFile *file, const Image *image) {
    size_t size;
    void *png = png_encode(image, &size);
    Json *json = glb_begin(file, GLB_IMAGES);
    json_string(json, "mimeType", "image/png");
    json_number(json, "bufferView", glb_add_view(file, png, size, GLB_OTHER));
    free(png);
    return glb_end(file, GLB_IMAGES);
}

static int add_texture(GlbFile *file, int image, Sampler sampler) {
    static const int wraps[] = {[WRAP_REPEAT] = 10497, [WRAP_CLAMP] = 33071, [WRAP_MIRROR] = 33648};
    Json *json = glb_begin(file, GLB_SAMPLERS);
    json_number(json, "magFilter", sampler.nearest ? FILTER_NEAREST : FILTER_LINEAR);
    // Blender keeps pixels sharp only if both filters are nearest.
    json_number(json, "minFilter",
                sampler.nearest ? FILTER_NEAREST_MIPMAPS : FILTER_LINEAR_MIPMAPS);
    json_number(json, "wrapS", wraps[sampler.wrap_u]);
    json_number(json, "wrapT", wraps[sampler.wrap_v]);
    json = glb_begin(file, GLB_TEXTURES);
    json_number(json, "source", image);
    json_number(json, "sampler", glb_end(file, GLB_SAMPLERS));
    return glb_end(file, GLB_TEXTURES);
}

static int add_image_texture(ShapeWriter *writer, uint32_t image, Sampler sampler) {
    int *known = &writer->images[image];
    if (!*known) *known = 1 + add_image(writer->file, &writer->world->images[image]);
    return add_texture(writer->file, *known - 1, sampler);
}

static bool texture_is_translucent(const World *world, const Texture *texture) {
    if (texture->kind == TEXTURE_IMAGE) return world->images[texture->image].translucent;
    return texture->colors[0].a < 255 || texture->colors[1].a < 255;
}

// A checker is an image of two squares by two, which repeats.
static int add_checker_texture(ShapeWriter *writer, const Texture *checker) {
    Rgba pixels[CHECKER_SIDE][CHECKER_SIDE];
    for (int y = 0; y < CHECKER_SIDE; y++)
        for (int x = 0; x < CHECKER_SIDE; x++)
            pixels[y][x] = checker->colors[(x < CHECKER_SIDE / 2) != (y < CHECKER_SIDE / 2)];
    Image image = {CHECKER_SIDE, CHECKER_SIDE, (uint8_t *)pixels,
                   .translucent = texture_is_translucent(writer->world, checker)};
    return add_texture(writer->file, add_image(writer->file, &image), (Sampler){.nearest = true});
}

static int shape_texture(ShapeWriter *writer, uint32_t number) {
    int *known = &writer->textures[number];
    const Texture *texture = shapes_texture(&writer->world->statics, number);
    if (!*known)
        *known = 1 + (texture->kind == TEXTURE_IMAGE
                          ? add_image_texture(writer, texture->image, texture->sampler)
                          : add_checker_texture(writer, texture));
    return *known - 1;
}

static void write_texture_use(Json *json, const char *key, int texture, int uv_set) {
    json_begin_object(json, key);
    json_number(json, "index", texture);
    json_number(json, "texCoord", uv_set);
    json_end_object(json);
}

static void write_base_color(ShapeWriter *writer, Json *json, const Look *look) {
    Rgba c = look->color;
    float factor[] = {(float)color_to_linear(c.r / 255.0), (float)color_to_linear(c.g / 255.0),
                      (float)color_to_linear(c.b / 255.0), (float)c.a / 255};
    json_begin_object(json, "pbrMetallicRoughness");
    json_floats(json, "baseColorFactor", factor, 4);
    if (look->texture)
        write_texture_use(json, "baseColorTexture", shape_texture(writer, look->texture), 0);
    json_number(json, "metallicFactor", 0);
    json_end_object(json);
}

// glTF's emission goes up to 1, and an extension multiplies it.
static void write_emission(ShapeWriter *writer, Json *json, const Look *look,
                           const Material *material) {
    float strength = glms_vec3_max(material->emission);
    if (strength <= 0) return;
    json_floats(json, "emissiveFactor", glms_vec3_divs(material->emission, fmaxf(strength, 1)).raw,
                3);
    if (material->has_emission_image)
        write_texture_use(
            json, "emissiveTexture",
            add_image_texture(writer, material->emission_image, material->emission_sampler),
            look->texture ? 1 : 0);
    if (strength <= 1) return;
    json_begin_object(json, "extensions");
    glb_begin_extension(writer->file, json, GLB_EMISSIVE_STRENGTH);
    json_float(json, "emissiveStrength", strength);
    json_end_object(json);
    json_end_object(json);
}

static int add_material(ShapeWriter *writer, const Look *look) {
    const World *world = writer->world;
    ShapeKind kind = look->geometry.kind;
    const Mesh *mesh = kind == SHAPE_MESH ? &world->meshes[look->geometry.index] : NULL;
    Material material = mesh ? mesh->material : (Material){.one_sided = kind != SHAPE_PLANE};
    const Texture *texture = shapes_texture(&world->statics, look->texture);

    Json *json = glb_begin(writer->file, GLB_MATERIALS);
    char name[16];
    text_format(name, sizeof name, "#%02x%02x%02x", look->color.r, look->color.g, look->color.b);
    json_string(json, "name", name);
    write_base_color(writer, json, look);
    if (!material.one_sided) json_boolean(json, "doubleSided", true);
    if (material.alpha_cutoff > 0) {
        json_string(json, "alphaMode", "MASK");
        json_float(json, "alphaCutoff", material.alpha_cutoff);
    } else if (look->color.a < 255 || (mesh && mesh->translucent) ||
               (texture && texture_is_translucent(world, texture))) {
        json_string(json, "alphaMode", "BLEND");
    }
    if (look->lit) {
        write_emission(writer, json, look, &material);
    } else {
        json_begin_object(json, "extensions");
        glb_begin_extension(writer->file, json, GLB_UNLIT);
        json_end_object(json);
        json_end_object(json);
    }
    return glb_end(writer->file, GLB_MATERIALS);
}

static int add_mesh(ShapeWriter *writer, const Look *look, GlbGeometry geometry) {
    static const char *const names[] = {"POSITION", "NORMAL", "COLOR_0", "TEXCOORD_0",
                                        "TEXCOORD_1"};
    const int attributes[] = {geometry.positions, geometry.normals, geometry.colors,
                              geometry.uv_sets[0], geometry.uv_sets[1]};
    Json *json = glb_begin(writer->file, GLB_MESHES);
    json_string(json, "name", kind_names[look->geometry.kind]);
    json_begin_array(json, "primitives");
    json_begin_object(json, NULL);
    json_begin_object(json, "attributes");
    for (int i = 0; i < COUNT_OF(names); i++)
        if (attributes[i] >= 0) json_number(json, names[i], attributes[i]);
    json_end_object(json);
    json_number(json, "indices", geometry.indices);
    json_number(json, "material", add_material(writer, look));
    if (look->geometry.edges) json_number(json, "mode", MODE_LINES);
    json_end_object(json);
    json_end_array(json);
    return glb_end(writer->file, GLB_MESHES);
}

static void add_node(GlbFile *file, Shape shape, int mesh) {
    if (shape.kind == SHAPE_LINE) {
        Vec3 span = vec3_from_floats(shape.size);
        shape_set_rotation(&shape, quat_between((Vec3){0, 1, 0}, span));
        shape.size = (vec3s){{1, (float)vec3_length(span), 1}};
    } else if (shape.kind == SHAPE_PLANE || shape.kind == SHAPE_GRID) {
        shape.size.y = 1; // A scale of 0 would spoil its normals.
    }
    char name[32];
    text_format(name, sizeof name, "%s %u", kind_names[shape.kind], (unsigned)shape.id);
    Vec3 at = shape.position;
    Json *json = glb_begin(file, GLB_NODES);
    json_string(json, "name", name);
    json_number(json, "mesh", mesh);
    json_numbers(json, "translation", (double[]){at.x, at.y, at.z}, 3);
    if (shape.flags & SHAPE_ROTATED)
        json_floats(json, "rotation", glms_quat_normalize(shape.rotation).raw, 4);
    json_floats(json, "scale", shape.size.raw, 3);
    glb_end(file, GLB_NODES);
}

// Orders any two values of a type that has no padding.
static int compare_bytes(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size);
}

static int compare_shapes(const void *a, const void *b) {
    const SortedShape *first = a, *second = b;
    int by_look = compare_bytes(&first->look, &second->look, sizeof(Look));
    if (by_look) return by_look;
    if (first->id != second->id) return first->id < second->id ? -1 : 1;
    return (first->index > second->index) - (first->index < second->index);
}

// Brings together the shapes that share their vertices, and among them those that share a look.
static SortedShape *sort_shapes(const ShapeList *list) {
    SortedShape *sorted = memory_new(arrlenu(list->shapes) + 1, sizeof *sorted);
    for (uint32_t i = 0; i < arrlenu(list->shapes); i++) {
        const Shape *shape = &list->shapes[i];
        GeometryKey key = glb_geometry_key(shape, shapes_texture(list, shape->texture));
        Look look = {key, key.periods != 0 ? shape->texture : 0, shape->color,
                     shape->flags & SHAPE_LIT && !key.edges};
        sorted[i] = (SortedShape){look, shape->id, i};
    }
    qsort(sorted, arrlenu(list->shapes), sizeof *sorted, compare_shapes);
    return sorted;
}

void glb_add_shapes(GlbFile *file, const World *world) {
    const ShapeList *list = &world->statics;
    ShapeWriter writer = {file, world, memory_new(arrlenu(world->images) + 1, sizeof(int)),
                          memory_new(arrlenu(list->textures) + 1, sizeof(int))};
    Primitives primitives = {0};
    primitives_build(&primitives);
    SortedShape *sorted = sort_shapes(list);
    GlbGeometry geometry = {0};
    int mesh = 0;
    for (ptrdiff_t i = 0; i < arrlen(list->shapes); i++) {
        const Look *look = &sorted[i].look;
        if (i == 0 ||
            compare_bytes(&look->geometry, &sorted[i - 1].look.geometry, sizeof(GeometryKey)))
            geometry = glb_add_geometry(file, world, &primitives, look->geometry);
        if (i == 0 || compare_bytes(look, &sorted[i - 1].look, sizeof(Look)))
            mesh = add_mesh(&writer, look, geometry);
        add_node(file, list->shapes[sorted[i].index], mesh);
    }
    free(sorted);
    primitives_free(&primitives);
    free(writer.images);
    free(writer.textures);
}
