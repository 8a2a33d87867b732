// From a glTF file's buffers, through its buffer views, to the values of its accessors. Every range
// is checked with arithmetic that cannot overflow.
#include "base/text.h"
#include "world/import/gltf.h"

#include <meshoptimizer.h>

bool gltf_damaged(Gltf *gltf, const char *reason) {
    importer_fail(gltf->importer, 0, "this glTF file is cut short or damaged (%s): export it again",
                  reason);
    return false;
}

bool gltf_refuse_extension(Gltf *gltf, const char *name) {
    const char *advice = "export it again without that, or convert it with Blender";
    if (text_equal(name, "KHR_draco_mesh_compression"))
        advice = "export it with Draco compression off, or convert it with Blender or with "
                 "gltf-transform copy IN OUT";
    if (text_equal(name, "KHR_texture_basisu"))
        advice = "export it with PNG, JPEG or WebP textures instead of KTX2";
    return importer_fail(gltf->importer, 0, "it requires %s, which Vantage does not read: %s", name,
                         advice);
}

void *gltf_allocate(Gltf *gltf, size_t count, size_t size) {
    if (size > 0 && count > gltf->room / size) {
        importer_fail(gltf->importer, 0, "too much data: the limit is 1 GiB once unpacked");
        return NULL;
    }
    gltf->room -= count * size;
    return memory_new(count * size + 1, 1);
}

// Whether `count` items of `size` bytes, `stride` apart from `offset` on, lie within `total` bytes.
static bool fits(size_t offset, size_t count, size_t stride, size_t size, size_t total) {
    if (offset > total || count == 0) return offset <= total;
    return size <= total - offset && stride > 0 && count - 1 <= (total - offset - size) / stride;
}

// ---- Buffers

const char *gltf_file_name(char *uri) {
    cgltf_decode_uri(uri);
    return uri;
}

bool gltf_decode_data(Gltf *gltf, const char *uri, FileBytes *file) {
    const char *mark = strstr(uri, ";base64,");
    if (!mark) return gltf_damaged(gltf, "a data URI is not base64");
    const char *text = mark + strlen(";base64,");
    size_t length = strcspn(text, "=");
    file->size = length / 4 * 3 + length % 4 * 3 / 4;
    void *bytes = NULL;
    cgltf_options options = {.memory = gltf->memory};
    if (cgltf_load_buffer_base64(&options, file->size, text, &bytes) != cgltf_result_success)
        return gltf_damaged(gltf, "bad base64");
    file->bytes = bytes;
    return true;
}

static bool load_buffer(Gltf *gltf, cgltf_buffer *buffer) {
    if (buffer->data) return true;
    const cgltf_data *data = gltf->data;
    FileBytes file = {0};
    if (!buffer->uri) {
        if (buffer != data->buffers || !data->bin)
            return gltf_damaged(gltf, "a buffer has no data");
        file = (FileBytes){(char *)data->bin, data->bin_size};
    } else if (text_starts_with(buffer->uri, "data:")) {
        if (!gltf_decode_data(gltf, buffer->uri, &file)) return false;
    } else if (!importer_read(gltf->importer, gltf_file_name(buffer->uri), true, &file)) {
        return false;
    }
    buffer->data = file.bytes;
    if (buffer->uri) buffer->data_free_method = cgltf_data_free_method_memory_free;
    if (file.size >= buffer->size) return true;
    if (!buffer->uri || text_starts_with(buffer->uri, "data:"))
        return gltf_damaged(gltf, "a buffer is too short");
    return importer_fail(gltf->importer, 0, "'%s' is cut short: export it again", buffer->uri);
}

static const uint8_t *buffer_range(Gltf *gltf, cgltf_buffer *buffer, size_t offset, size_t size) {
    if (!load_buffer(gltf, buffer)) return NULL;
    if (fits(offset, size, 1, 1, buffer->size)) return (const uint8_t *)buffer->data + offset;
    gltf_damaged(gltf, "a buffer view reaches outside its buffer");
    return NULL;
}

// ---- EXT_meshopt_compression

// The decoders assert these rules instead of checking them.
static bool is_decodable(const cgltf_meshopt_compression *packed, size_t size) {
    size_t stride = packed->stride;
    if (stride == 0 || size % stride != 0 || packed->count != size / stride) return false;
    if (packed->mode != cgltf_meshopt_compression_mode_attributes)
        return (stride == 2 || stride == 4) && !packed->filter &&
               (packed->mode == cgltf_meshopt_compression_mode_indices ||
                (packed->mode == cgltf_meshopt_compression_mode_triangles &&
                 packed->count % 3 == 0));
    if (packed->filter == cgltf_meshopt_compression_filter_octahedral)
        return stride == 4 || stride == 8;
    if (packed->filter == cgltf_meshopt_compression_filter_quaternion) return stride == 8;
    return stride % 4 == 0 && stride <= 256;
}

static bool decompress(Gltf *gltf, cgltf_buffer_view *view) {
    const cgltf_meshopt_compression *packed = &view->meshopt_compression;
    if (!is_decodable(packed, view->size)) return gltf_damaged(gltf, "bad meshopt settings");
    const uint8_t *bytes = buffer_range(gltf, packed->buffer, packed->offset, packed->size);
    if (!bytes || !(view->data = gltf_allocate(gltf, view->size, 1))) return false;
    int (*decode)(void *, size_t, size_t, const unsigned char *, size_t) =
        packed->mode == cgltf_meshopt_compression_mode_attributes  ? meshopt_decodeVertexBuffer
        : packed->mode == cgltf_meshopt_compression_mode_triangles ? meshopt_decodeIndexBuffer
                                                                   : meshopt_decodeIndexSequence;
    if (decode(view->data, packed->count, packed->stride, bytes, packed->size) != 0)
        return gltf_damaged(gltf, "bad meshopt data");
    if (packed->filter == cgltf_meshopt_compression_filter_octahedral)
        meshopt_decodeFilterOct(view->data, packed->count, packed->stride);
    if (packed->filter == cgltf_meshopt_compression_filter_quaternion)
        meshopt_decodeFilterQuat(view->data, packed->count, packed->stride);
    if (packed->filter == cgltf_meshopt_compression_filter_exponential)
        meshopt_decodeFilterExp(view->data, packed->count, packed->stride);
    return true;
}

const uint8_t *gltf_view(Gltf *gltf, cgltf_buffer_view *view) {
    if (!view->has_meshopt_compression)
        return buffer_range(gltf, view->buffer, view->offset, view->size);
    return view->data || decompress(gltf, view) ? view->data : NULL;
}

// ---- Accessors

static size_t element_size(const Elements *elements) {
    return (size_t)elements->width * cgltf_component_size(elements->type);
}

static bool locate(Gltf *gltf, cgltf_buffer_view *view, size_t offset, Elements *elements) {
    const uint8_t *bytes = gltf_view(gltf, view);
    if (!bytes) return false;
    size_t size = element_size(elements);
    if (size == 0 || !fits(offset, elements->count, elements->stride, size, view->size))
        return gltf_damaged(gltf, "an accessor reaches outside its buffer view");
    elements->bytes = bytes + offset;
    return true;
}

// Writes out a sparse accessor, or one of zeros that has no buffer view.
static bool expand(Gltf *gltf, const cgltf_accessor *accessor, Elements base, uint8_t **expanded) {
    size_t size = element_size(&base);
    if (!(*expanded = gltf_allocate(gltf, base.count, size))) return false;
    for (size_t i = 0; base.bytes && i < base.count; i++)
        memcpy(*expanded + i * size, base.bytes + i * base.stride, size);
    if (!accessor->is_sparse) return true;

    const cgltf_accessor_sparse *sparse = &accessor->sparse;
    Elements values = {NULL, sparse->count, size, base.width, .type = base.type};
    Elements indices = {NULL, sparse->count, cgltf_component_size(sparse->indices_component_type),
                        1, .type = sparse->indices_component_type};
    if (!locate(gltf, sparse->values_buffer_view, sparse->values_byte_offset, &values) ||
        !locate(gltf, sparse->indices_buffer_view, sparse->indices_byte_offset, &indices))
        return false;
    for (size_t i = 0; i < sparse->count; i++) {
        size_t index = elements_read_index(&indices, i);
        if (index >= base.count) return gltf_damaged(gltf, "a sparse index is out of range");
        memcpy(*expanded + index * size, values.bytes + i * size, size);
    }
    return true;
}

bool gltf_elements(Gltf *gltf, const cgltf_accessor *accessor, size_t least, Elements *elements) {
    *elements = (Elements){0};
    if (!accessor) return true;
    *elements = (Elements){NULL,
                           accessor->count,
                           accessor->stride,
                           (int)cgltf_num_components(accessor->type),
                           accessor->component_type,
                           accessor->normalized};
    if (accessor->count < least) return gltf_damaged(gltf, "an accessor has too few elements");
    if (!accessor->type || !accessor->component_type)
        return gltf_damaged(gltf, "an accessor has no valid type");
    if (accessor->buffer_view && !locate(gltf, accessor->buffer_view, accessor->offset, elements))
        return false;
    if (accessor->buffer_view && !accessor->is_sparse) return true;
    uint8_t **expanded = &gltf->expanded[cgltf_accessor_index(gltf->data, accessor)];
    if (!*expanded && !expand(gltf, accessor, *elements, expanded)) return false;
    elements->bytes = *expanded;
    elements->stride = element_size(elements);
    return true;
}

const cgltf_accessor *gltf_attribute(const cgltf_attribute *attributes, size_t count,
                                     const char *name) {
    for (size_t i = 0; i < count; i++)
        if (text_equal(attributes[i].name, name)) return attributes[i].data;
    return NULL;
}

// Buffers need not be aligned, so values are copied out.
#define READ_AS(Type, highest)                                                                     \
    for (int i = 0; i < count; i++) {                                                              \
        Type value;                                                                                \
        memcpy(&value, bytes + i * sizeof value, sizeof value);                                    \
        values[i] = elements->normalized ? glm_max((float)value / (highest), -1) : (float)value;   \
    }

void elements_read(const Elements *elements, size_t index, float *values, int capacity) {
    if (!elements->bytes) return;
    const uint8_t *bytes = elements->bytes + index * elements->stride;
    int count = elements->width < capacity ? elements->width : capacity;
    switch (elements->type) {
    case cgltf_component_type_r_8: READ_AS(int8_t, INT8_MAX) break;
    case cgltf_component_type_r_8u: READ_AS(uint8_t, UINT8_MAX) break;
    case cgltf_component_type_r_16: READ_AS(int16_t, INT16_MAX) break;
    case cgltf_component_type_r_16u: READ_AS(uint16_t, UINT16_MAX) break;
    case cgltf_component_type_r_32u: READ_AS(uint32_t, (float)UINT32_MAX) break;
    default:
        for (int i = 0; i < count; i++)
            memcpy(&values[i], bytes + i * sizeof(float), sizeof(float));
    }
}

uint32_t elements_read_index(const Elements *elements, size_t index) {
    const uint8_t *bytes = elements->bytes + index * elements->stride;
    uint32_t value = bytes[0];
    if (elements->type >= cgltf_component_type_r_16) value |= (uint32_t)bytes[1] << 8;
    if (elements->type >= cgltf_component_type_r_32u)
        value |= (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    return value;
}
