// One thing to draw or collide with, as a plain record. Its geometry is a unit shape that fills the
// cube from -0.5 to 0.5, scaled by `size`, turned by `rotation`, then moved to `position`. Metres.
#pragma once

#include "base/color.h"
#include "math/rotation.h"

#include <stdint.h>

// No shape is farther from the origin, or larger, than this many metres.
#define WORLD_EXTENT 1e12

typedef enum ShapeKind {
    SHAPE_PLANE,    // Across x and z, seen from both sides; size.y is 0.
    SHAPE_GRID,     // A plane of lines, `spacing` apart, two of which cross at its centre.
    SHAPE_CUBE,     //
    SHAPE_CYLINDER, // Along y.
    SHAPE_CONE,     // With its tip at +y.
    SHAPE_SPHERE,   //
    SHAPE_LINE,     // From position - size / 2 to position + size / 2; never rotated.
    SHAPE_MESH,     // Also a terrain. `size` scales the mesh's own vertices. Seen from both sides.
    SHAPE_KIND_COUNT,
} ShapeKind;

typedef enum ShapeFlag {
    SHAPE_LIT = 1 << 0,
    SHAPE_WIREFRAME = 1 << 1,
    SHAPE_SOLID = 1 << 2,
    SHAPE_ROTATED = 1 << 3,   // Clear when `rotation` is the identity, which saves applying it.
    SHAPE_MOVED = 1 << 4,     // A drawn solid that moved in the last frame; see motion.h.
    SHAPE_NO_SHADOW = 1 << 5, // It casts none, but others' still fall on it.
} ShapeFlag;

// A Color in bytes: sRGB, with alpha not premultiplied.
typedef struct Rgba {
    uint8_t r, g, b, a;
} Rgba;

typedef struct Shape {
    Vec3 position;
    Quat rotation;
    vec3s size;       // Never negative, except for a line.
    Rgba color;       // Multiplies its texture, and a mesh's vertex colours.
    uint32_t id;      // The number that the script got for it. An arrow's parts share one.
    uint32_t texture; // See shapes_texture; 0 for none.
    union {
        float spacing; // Of a grid, in metres.
        float width;   // Of a line, in pixels.
        uint32_t mesh; // An index into the world's meshes.
    };
    uint8_t kind;  // A ShapeKind.
    uint8_t flags; // ShapeFlags.
    uint8_t layer; // The one pane of a split window that shows it, from 1; 0 for every pane.
} Shape;

#define RGBA_WHITE ((Rgba){255, 255, 255, 255})

static inline Rgba rgba_from_color(Color color) {
    return (Rgba){(uint8_t)(color.r * 255 + 0.5), (uint8_t)(color.g * 255 + 0.5),
                  (uint8_t)(color.b * 255 + 0.5), (uint8_t)(color.a * 255 + 0.5)};
}

// Rotate a direction from the shape's own axes to the world's, and back, without scaling it.
static inline Vec3 shape_turn(const Shape *shape, Vec3 v) {
    return shape->flags & SHAPE_ROTATED ? quat_rotate(shape->rotation, v) : v;
}

static inline Vec3 shape_unturn(const Shape *shape, Vec3 v) {
    Quat q = shape->rotation;
    return shape->flags & SHAPE_ROTATED ? quat_rotate((Quat){{-q.x, -q.y, -q.z, q.w}}, v) : v;
}

static inline void shape_set_rotation(Shape *shape, Quat rotation) {
    bool rotated = rotation.x != 0 || rotation.y != 0 || rotation.z != 0;
    shape->rotation = rotation;
    shape->flags = (shape->flags & ~SHAPE_ROTATED) | (rotated ? SHAPE_ROTATED : 0);
}
