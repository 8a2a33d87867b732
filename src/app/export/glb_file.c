#include "app/export/glb_file.h"

#include "base/memory.h"

#include <math.h>

enum { COMPONENT_UINT32 = 5125, COMPONENT_FLOAT = 5126, HEADER_SIZE = 12, CHUNK_HEADER_SIZE = 8 };

static const char *const list_names[GLB_LIST_COUNT] = {
    "scenes",   "nodes",    "cameras", "animations", "meshes",     "materials",
    "textures", "samplers", "images",  "accessors",  "bufferViews"};

static const char *const extension_names[GLB_EXTENSION_COUNT] = {
    "KHR_materials_unlit", "KHR_materials_emissive_strength", "KHR_animation_pointer"};

Json *glb_begin(GlbFile *file, GlbList list) {
    json_begin_object(&file->lists[list], NULL);
    return &file->lists[list];
}

int glb_end(GlbFile *file, GlbList list) {
    json_end_object(&file->lists[list]);
    return file->counts[list]++;
}

void glb_begin_extension(GlbFile *file, Json *json, GlbExtension extension) {
    file->uses[extension] = true;
    json_begin_object(json, extension_names[extension]);
}

int glb_add_view(GlbFile *file, const void *bytes, size_t size, GlbTarget target) {
    Json *view = glb_begin(file, GLB_VIEWS);
    json_number(view, "buffer", 0);
    json_number(view, "byteOffset", (double)arrlen(file->buffer));
    json_number(view, "byteLength", (double)size);
    if (target != GLB_OTHER) json_number(view, "target", target);
    arrappend(file->buffer, bytes, size);
    while (arrlen(file->buffer) % 4) arrput(file->buffer, 0);
    return glb_end(file, GLB_VIEWS);
}

static Json *begin_accessor(GlbFile *file, int view, int component, size_t count, int width) {
    static const char *const types[] = {NULL, "SCALAR", "VEC2", "VEC3", "VEC4"};
    Json *accessor = glb_begin(file, GLB_ACCESSORS);
    json_number(accessor, "bufferView", view);
    json_number(accessor, "componentType", component);
    json_number(accessor, "count", (double)count);
    json_string(accessor, "type", types[width]);
    return accessor;
}

int glb_add_floats(GlbFile *file, const float *floats, size_t count, int width, GlbTarget target) {
    float low[4], high[4];
    for (int part = 0; part < width; part++) {
        low[part] = high[part] = floats[part];
        for (size_t i = 1; i < count; i++) {
            low[part] = fminf(low[part], floats[i * width + part]);
            high[part] = fmaxf(high[part], floats[i * width + part]);
        }
    }
    int view = glb_add_view(file, floats, count * width * sizeof *floats, target);
    Json *accessor = begin_accessor(file, view, COMPONENT_FLOAT, count, width);
    json_floats(accessor, "min", low, width);
    json_floats(accessor, "max", high, width);
    return glb_end(file, GLB_ACCESSORS);
}

int glb_add_indices(GlbFile *file, const uint32_t *indices, size_t count) {
    int view = glb_add_view(file, indices, count * sizeof *indices, GLB_INDICES);
    begin_accessor(file, view, COMPONENT_UINT32, count, 1);
    return glb_end(file, GLB_ACCESSORS);
}

// glTF allows no empty list.
static void write_document(Json *json, GlbFile *file) {
    json_begin_object(json, NULL);
    json_begin_object(json, "asset");
    json_string(json, "version", "2.0");
    json_string(json, "generator", "Vantage " VANTAGE_VERSION);
    json_end_object(json);
    int used = 0;
    for (int i = 0; i < GLB_EXTENSION_COUNT; i++) {
        if (!file->uses[i]) continue;
        if (used++ == 0) json_begin_array(json, "extensionsUsed");
        json_string(json, NULL, extension_names[i]);
    }
    if (used) json_end_array(json);
    json_number(json, "scene", 0);
    for (int i = 0; i < GLB_LIST_COUNT; i++) {
        if (file->counts[i] == 0) continue;
        json_begin_array(json, list_names[i]);
        arrappend(json->text, file->lists[i].text, arrlenu(file->lists[i].text));
        json_end_array(json);
        arrfree(file->lists[i].text);
    }
    json_begin_array(json, "buffers");
    json_begin_object(json, NULL);
    json_number(json, "byteLength", (double)arrlen(file->buffer));
    json_end_object(json);
    json_end_array(json);
    json_end_object(json);
    while (arrlen(json->text) % 4) arrput(json->text, ' ');
}

static void append_word(char **bytes, uint64_t word) {
    for (int i = 0; i < 4; i++) arrput(*bytes, (char)(word >> 8 * i));
}

static void append_chunk(char **bytes, const char type[4], const char *contents) {
    append_word(bytes, arrlenu(contents));
    arrappend(*bytes, type, 4);
    arrappend(*bytes, contents, arrlenu(contents));
}

char *glb_file_finish(GlbFile *file, Error *error) {
    Json json = {0};
    write_document(&json, file);
    uint64_t size = (uint64_t)arrlenu(json.text) + arrlenu(file->buffer) + HEADER_SIZE +
                    2 * (uint64_t)CHUNK_HEADER_SIZE;
    char *bytes = NULL;
    if (size <= UINT32_MAX) {
        arrsetcap(bytes, (size_t)size);
        arrappend(bytes, "glTF", 4);
        append_word(&bytes, 2);
        append_word(&bytes, size);
        append_chunk(&bytes, "JSON", json.text);
        append_chunk(&bytes, "BIN", file->buffer);
    } else {
        error_set(error, "the scene is larger than the 4 GiB that a .glb can hold");
    }
    arrfree(json.text);
    arrfree(file->buffer);
    return bytes;
}
