// fast_obj has a reader for these files too, but it drops any texture that has options, and looks
// for textures beside the model instead of beside the .mtl.
#include "world/import/mtl.h"

#include "base/text.h"
#include "math/scalar.h"
#include "world/import/words.h"

enum { MATERIAL_LIMIT = 10000, FILE_LIMIT = 1000 };

// Reads "-s 2 2 -clamp on my wall.png". `library` is the name of the file that says so.
static void read_map(MtlMap *map, char *line, const char *library) {
    free(map->file);
    *map = (MtlMap){.scale = {{1, 1}}};
    for (line = words_rest(&line); line[0] == '-' && strpbrk(line, " \t");
         line += strspn(line, " \t")) {
        const char *option = words_next(&line);
        bool is_scale = text_equal(option, "-s");
        float numbers[3] = {is_scale, is_scale};
        const char *word = words_read_floats(&line, numbers, 3) ? NULL : words_next(&line);
        if (is_scale) map->scale = (vec2s){{numbers[0], numbers[1]}};
        if (text_equal(option, "-o")) map->offset = (vec2s){{numbers[0], numbers[1]}};
        if (text_equal(option, "-clamp") && word && text_equal(word, "on"))
            map->sampler = (Sampler){.wrap_u = WRAP_CLAMP, .wrap_v = WRAP_CLAMP};
    }
    if (!line[0]) return;
    char path[PATH_CAPACITY];
    int folder = (int)strlen(library);
    while (folder > 0 && !strchr("/\\", library[folder - 1])) folder--;
    text_format(path, sizeof path, "%.*s%s", line[0] == '/' ? 0 : folder, library, line);
    map->file = text_clone(path);
}

// One number stands for grey.
static void read_color(vec3s *color, char *line) {
    if (words_read_floats(&line, color->raw, 3) == 1) color->y = color->z = color->x;
}

static void read_property(MtlMaterial *material, const char *key, char *line, const char *library) {
    float number;
    if (text_equal_any_case(key, "Kd")) read_color(&material->color, line);
    if (text_equal_any_case(key, "Ke")) read_color(&material->emission, line);
    if (text_equal_any_case(key, "map_Kd")) read_map(&material->color_map, line, library);
    if (text_equal_any_case(key, "map_Ke")) read_map(&material->emission_map, line, library);
    if (text_equal(key, "d") && words_read_floats(&line, &number, 1)) material->opacity = number;
    // Exporters disagree about Tr, so `d` wins, and a Tr that would hide the surface is ignored.
    if (text_equal_any_case(key, "Tr") && isnan(material->opacity) &&
        words_read_floats(&line, &number, 1) && number < 1)
        material->opacity = 1 - number;
}

static bool read_file(MtlLibrary *library, Importer *importer, const char *name) {
    for (ptrdiff_t i = 0; i < arrlen(library->files); i++)
        if (text_equal(library->files[i], name)) return true;
    if (arrlen(library->files) == FILE_LIMIT)
        return importer_fail(importer, 0, "too many .mtl files: the limit is 1,000");
    arrput(library->files, text_clone(name));
    FileBytes file;
    importer_read(importer, name, false, &file);
    if (!file.bytes) return true;

    if (text_starts_with(file.bytes, "\xFF\xFE") || text_starts_with(file.bytes, "\xFE\xFF")) {
        free(file.bytes);
        return importer_fail(importer, 0, "'%s' is UTF-16 text: save it as UTF-8", name);
    }
    Lines lines = lines_of(file);
    ptrdiff_t before = arrlen(library->materials);
    for (char *line; arrlen(library->materials) <= MATERIAL_LIMIT && (line = lines_next(&lines));) {
        const char *key = words_next(&line);
        if (key && text_equal(key, "newmtl")) {
            MtlMaterial material = {text_clone(words_rest(&line)),
                                    {{1, 1, 1}},
                                    .opacity = NAN,
                                    .order = (int)arrlen(library->materials)};
            arrput(library->materials, material);
        } else if (key && arrlen(library->materials) > before) {
            read_property(&arrlast(library->materials), key, line, name);
        }
    }
    free(file.bytes);
    return arrlen(library->materials) <= MATERIAL_LIMIT ||
           importer_fail(importer, 0, "too many materials: the limit is 10,000");
}

// Spaces both separate names and occur in them, so a name runs up to ".mtl ".
bool mtl_read(MtlLibrary *library, Importer *importer, char *names) {
    for (char *end; (end = strstr(names, ".mtl "));) {
        end[strlen(".mtl")] = '\0';
        if (!read_file(library, importer, words_rest(&names))) return false;
        names = end + strlen(".mtl ");
    }
    const char *last = words_rest(&names);
    return !last[0] || read_file(library, importer, last);
}

// Of materials with one name, the first in the files comes first.
static int compare_materials(const void *a, const void *b) {
    const MtlMaterial *first = a, *second = b;
    int order = strcmp(first->name, second->name);
    return order ? order : first->order - second->order;
}

void mtl_sort(MtlLibrary *library) {
    if (library->materials)
        qsort(library->materials, arrlenu(library->materials), sizeof(MtlMaterial),
              compare_materials);
}

const MtlMaterial *mtl_find(const MtlLibrary *library, const char *name) {
    ptrdiff_t low = 0, count = arrlen(library->materials);
    for (ptrdiff_t high = count; low < high;) {
        ptrdiff_t middle = (low + high) / 2;
        if (strcmp(library->materials[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low < count && text_equal(library->materials[low].name, name) ? &library->materials[low]
                                                                         : NULL;
}

static bool find_image(MtlLibrary *library, Importer *importer, const MtlMap *map, bool opaque,
                       int *index) {
    *index = NO_IMAGE;
    if (!map->file) return true;
    for (ptrdiff_t i = 0; i < arrlen(library->images); i++) {
        const MtlImage *image = &library->images[i];
        if (image->opaque != opaque || !text_equal(image->file, map->file)) continue;
        *index = image->index;
        return true;
    }
    if (!importer_read_image(importer, map->file, opaque, index)) return false;
    arrput(library->images, ((MtlImage){map->file, opaque, *index}));
    return true;
}

// In these files v runs upwards.
static vec2s map_uv(const MtlMap *map, const Vertex *vertex) {
    return (vec2s){
        {vertex->u * map->scale.x + map->offset.x, 1 - (vertex->v * map->scale.y + map->offset.y)}};
}

static void apply_emission(const MtlMaterial *material, int image, Mesh *mesh) {
    bool has_factor = glms_vec3_max(material->emission) > 0;
    for (int i = 0; i < 3; i++)
        mesh->material.emission.raw[i] =
            has_factor ? (float)color_to_linear(clamp(material->emission.raw[i], 0, 100))
                       : (float)(image != NO_IMAGE);
    if (image == NO_IMAGE) return;
    mesh->material.has_emission_image = true;
    mesh->material.emission_image = (uint32_t)image;
    mesh->material.emission_sampler = material->emission_map.sampler;
    for (size_t i = 0; i < arrlenu(mesh->vertices); i++)
        arrput(mesh->emission_uvs, map_uv(&material->emission_map, &mesh->vertices[i]));
}

bool mtl_apply(MtlLibrary *library, Importer *importer, const MtlMaterial *material,
               ModelMesh *mesh) {
    int image = NO_IMAGE, emission_image = NO_IMAGE;
    if (material &&
        !(find_image(library, importer, &material->color_map, false, &image) &&
          find_image(library, importer, &material->emission_map, true, &emission_image)))
        return false;
    if (material) apply_emission(material, emission_image, &mesh->mesh);
    const MtlMap *map = image == NO_IMAGE ? &(MtlMap){.scale = {{1, 1}}} : &material->color_map;
    for (size_t i = 0; i < arrlenu(mesh->mesh.vertices); i++) {
        Vertex *vertex = &mesh->mesh.vertices[i];
        vec2s uv = map_uv(map, vertex);
        vertex->u = uv.x;
        vertex->v = uv.y;
    }
    if (!material) return true;

    // Some exporters write a black Kd beside a texture that is meant to replace it.
    bool replaced = material->color_map.file && glms_vec3_max(material->color) <= 0;
    vec3s color = replaced ? GLMS_VEC3_ONE : glms_vec3_clamp(material->color, 0, 1);
    double opacity = isnan(material->opacity) ? 1 : clamp(material->opacity, 0, 1);
    mesh->color = rgba_from_color((Color){color.x, color.y, color.z, opacity});
    mesh->has_color = true;
    if (image == NO_IMAGE) return true;
    mesh->textured = true;
    mesh->texture = (Texture){TEXTURE_IMAGE, 1, .image = (uint32_t)image, .sampler = map->sampler};
    if (opacity == 1 && importer->model->images[image].translucent)
        mesh->mesh.material.alpha_cutoff = 0.5f;
    return true;
}

void mtl_free(MtlLibrary *library) {
    for (ptrdiff_t i = 0; i < arrlen(library->materials); i++) {
        free(library->materials[i].name);
        free(library->materials[i].color_map.file);
        free(library->materials[i].emission_map.file);
    }
    arrfree(library->materials);
    text_list_free(library->files);
    arrfree(library->images);
}
