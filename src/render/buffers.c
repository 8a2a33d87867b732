#include "render/buffers.h"

#include "render/programs.h"

enum { RECORD_TEXELS = 3 };
_Static_assert(sizeof(Record) == RECORD_TEXELS * 16, "shaders/record.glsl reads three texels");

static void describe_attribute(GLuint location, int count, GLenum type, size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, type, type != GL_FLOAT, sizeof(Vertex),
                          buffer_offset(offset));
}

void geometry_fill(Geometry *geometry, const Vertex *vertices, size_t vertex_count,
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

void geometry_free(Geometry *geometry) {
    glDeleteVertexArrays(1, &geometry->array);
    glDeleteBuffers(1, &geometry->vertices);
    glDeleteBuffers(1, &geometry->indices);
    *geometry = (Geometry){0};
}

static bool grow(RecordBuffer *records, size_t count) {
    GLint texel_limit;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &texel_limit);
    size_t limit = (size_t)texel_limit / RECORD_TEXELS;
    if (count > limit) return false;
    size_t doubled = 2 * records->capacity < limit ? 2 * records->capacity : limit;
    records->capacity = count > doubled ? count : doubled;
    glBufferData(GL_TEXTURE_BUFFER, (GLsizeiptr)(records->capacity * sizeof(Record)), NULL,
                 GL_DYNAMIC_DRAW);
    glActiveTexture(GL_TEXTURE0 + UNIT_RECORDS);
    glBindTexture(GL_TEXTURE_BUFFER, records->texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32UI, records->buffer);
    return true;
}

Record *record_buffer_open(RecordBuffer *records, size_t count) {
    if (!records->buffer) {
        glGenBuffers(1, &records->buffer);
        glGenTextures(1, &records->texture);
    }
    if (count == 0) count = 1; // GL maps no empty range.
    glBindBuffer(GL_TEXTURE_BUFFER, records->buffer);
    if (count > records->capacity && !grow(records, count)) return NULL;
    return glMapBufferRange(GL_TEXTURE_BUFFER, 0, (GLsizeiptr)(count * sizeof(Record)),
                            GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT);
}

void record_buffer_close(const RecordBuffer *records) {
    glBindBuffer(GL_TEXTURE_BUFFER, records->buffer);
    glUnmapBuffer(GL_TEXTURE_BUFFER);
}

void record_buffer_free(RecordBuffer *records) {
    glDeleteTextures(1, &records->texture);
    glDeleteBuffers(1, &records->buffer);
    *records = (RecordBuffer){0};
}
