#include "render/gl/buffers.h"

#include "render/gl/programs.h"

enum { INSTANCE_TEXELS = 3, ROW_TEXELS = INSTANCE_TEXELS * INSTANCES_PER_ROW };
_Static_assert(sizeof(Instance) == INSTANCE_TEXELS * 16,
               "shaders/instance.glsl reads three texels");

static void describe_attribute(GLuint location, int count, GLenum type, size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, type, type != GL_FLOAT, sizeof(Vertex),
                          buffer_offset(offset));
}

void geometry_fill(GeometryBuffers *geometry, const Vertex *vertices, size_t vertex_count,
                   const void *indices, size_t index_count) {
    if (!geometry->array) {
        glGenVertexArrays(1, &geometry->array);
        glGenBuffers(1, &geometry->vertices);
        glGenBuffers(1, &geometry->indices);
    }
    glBindVertexArray(geometry->array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, geometry->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(index_count * sizeof(uint32_t)), indices,
                 GL_STATIC_DRAW);
    glBindBuffer(GL_ARRAY_BUFFER, geometry->vertices);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(vertex_count * sizeof *vertices), vertices,
                 GL_STATIC_DRAW);
    if (vertex_count == 0) return;
    describe_attribute(0, 3, GL_FLOAT, offsetof(Vertex, position));
    describe_attribute(1, 3, GL_FLOAT, offsetof(Vertex, normal));
    describe_attribute(2, 2, GL_FLOAT, offsetof(Vertex, u));
    describe_attribute(3, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, color));
}

void geometry_free(GeometryBuffers *geometry) {
    glDeleteVertexArrays(1, &geometry->array);
    glDeleteBuffers(1, &geometry->vertices);
    glDeleteBuffers(1, &geometry->indices);
    *geometry = (GeometryBuffers){0};
}

void instance_texture_bind(const InstanceTexture *texture) {
    glActiveTexture(GL_TEXTURE0 + UNIT_INSTANCES);
    glBindTexture(GL_TEXTURE_2D, texture->name);
}

bool instance_texture_begin(InstanceTexture *texture, size_t count) {
    if (!texture->name) glGenTextures(1, &texture->name);
    if (!texture->row) texture->row = memory_new(INSTANCES_PER_ROW, sizeof(Instance));
    instance_texture_bind(texture);
    texture->count = 0;
    size_t rows = count / INSTANCES_PER_ROW + 1;
    if (rows <= texture->rows) return true;
    GLint limit;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    if (rows > (size_t)limit || ROW_TEXELS > limit) return false;
    texture->rows = (size_t)fmin(fmax((double)rows, 2.0 * (double)texture->rows), limit);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, ROW_TEXELS, (GLsizei)texture->rows, 0,
                 GL_RGBA_INTEGER, GL_UNSIGNED_INT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return true;
}

// Sends the row that holds the last instance.
static void send_row(const InstanceTexture *texture) {
    size_t last = texture->count - 1, texels = (last % INSTANCES_PER_ROW + 1) * INSTANCE_TEXELS;
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, (GLint)(last / INSTANCES_PER_ROW), (GLsizei)texels, 1,
                    GL_RGBA_INTEGER, GL_UNSIGNED_INT, texture->row);
}

void instance_texture_append(void *context, const Instance *instances, size_t count) {
    InstanceTexture *texture = context;
    for (size_t i = 0; i < count; i++) {
        texture->row[texture->count++ % INSTANCES_PER_ROW] = instances[i];
        if (texture->count % INSTANCES_PER_ROW == 0) send_row(texture);
    }
}

void instance_texture_end(const InstanceTexture *texture) {
    if (texture->count % INSTANCES_PER_ROW > 0) send_row(texture);
}

void instance_texture_free(InstanceTexture *texture) {
    glDeleteTextures(1, &texture->name);
    free(texture->row);
    *texture = (InstanceTexture){0};
}
