// The two kinds of GL storage that shapes are drawn from. A zeroed one is empty, and its GL objects
// are made when it is first filled.
#pragma once

#include "render/collect/batch.h"

#include <glad/gl.h>

// Vertices and 32-bit indices.
typedef struct GeometryBuffers {
    GLuint array, vertices, indices;
} GeometryBuffers;

enum { INSTANCES_PER_ROW = 1024 };

// Instances for the vertex shader, in a 2D integer texture since WebGL 2 has no buffer textures.
typedef struct InstanceTexture {
    GLuint name;
    size_t rows;   // That it has room for.
    size_t count;  // Appended so far.
    Instance *row; // The row that is being filled.
} InstanceTexture;

// Leaves it bound. With no vertices, the shader is to generate them from the indices.
void geometry_fill(GeometryBuffers *geometry, const Vertex *vertices, size_t vertex_count,
                   const void *indices, size_t index_count);
void geometry_free(GeometryBuffers *geometry);

// To refill it: begin, append up to `count` instances, end. `begin` fails if the driver has no
// room, and `append` is an InstanceSink whose context is the texture.
bool instance_texture_begin(InstanceTexture *texture, size_t count);
void instance_texture_append(void *context, const Instance *instances, size_t count);
void instance_texture_end(const InstanceTexture *texture);
void instance_texture_bind(const InstanceTexture *texture);
void instance_texture_free(InstanceTexture *texture);

// An offset into the bound buffer, in the form that GL takes it.
static inline const void *buffer_offset(size_t bytes) {
    return (const void *)(uintptr_t)bytes;
}
