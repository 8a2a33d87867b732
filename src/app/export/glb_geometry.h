// The vertices of one shape before it is sized and placed, as accessors of a GlbFile.
#pragma once

#include "app/export/glb_file.h"
#include "render/gl/primitives.h"
#include "world/world.h"

// Shapes with equal keys share their vertices. It has no padding, so its bytes can be compared.
typedef struct GeometryKey {
    uint32_t kind;  // A ShapeKind.
    uint32_t index; // Of a mesh; of a round shape, its level of detail.
    uint32_t edges; // Whether it is made of lines.
    float periods;  // How often its texture repeats; 0 with no texture.
    float cells[2]; // Of a grid, along x and z.
} GeometryKey;

// Accessors; -1 where there is none.
typedef struct GlbGeometry {
    int indices, positions, normals, colors;
    int uv_sets[2]; // Those that it needs, of its texture's and then its emission image's.
} GlbGeometry;

GeometryKey glb_geometry_key(const Shape *shape, const Texture *texture);

// A line runs along y, from -0.5 to 0.5.
GlbGeometry glb_add_geometry(GlbFile *file, const World *world, const Primitives *primitives,
                             GeometryKey key);
