// The two kinds of GL storage that shapes are drawn from. A zeroed one holds nothing yet, and its
// GL objects are made when it is first filled.
#pragma once

#include "render/batch.h"
#include "world/mesh.h"

#include <glad/gl.h>

// Vertices and 32-bit indices.
typedef struct Geometry {
    GLuint array, vertices, indices;
} Geometry;

// Records, which the vertex shader reads as a texture.
typedef struct RecordBuffer {
    GLuint buffer, texture;
    size_t capacity;
} RecordBuffer;

// Leaves it bound. With no vertices, the shader is to make them up from the indices.
void geometry_fill(Geometry *geometry, const Vertex *vertices, size_t vertex_count,
                   const void *indices, size_t index_count);
void geometry_free(Geometry *geometry);

// Drops what it holds and gives room for `count` records, to be written until record_buffer_close.
// NULL if the driver has no room for so many.
Record *record_buffer_open(RecordBuffer *records, size_t count);
void record_buffer_close(const RecordBuffer *records);
void record_buffer_free(RecordBuffer *records);

// An offset into the bound buffer, in the form that GL takes it.
static inline const void *buffer_offset(size_t bytes) {
    return (const void *)(uintptr_t)bytes;
}
